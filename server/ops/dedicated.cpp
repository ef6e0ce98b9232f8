#include "server/ops/dedicated.h"

#include <csignal>
#include <cstdlib>

#include <fmt/core.h>

#include "protocol/http/client.h"
#include "protocol/http/server.h"
#include "server/ops/agones.h"
#include "server/ops/arenas.h"
#include "server/ops/bans.h"
#include "server/ops/gateways.h"
#include "server/ops/identity.h"
#include "server/ops/invites.h"
#include "server/ops/ops_port.h"
#include "server/ops/state_folder.h"
#include "server/record/recorder.h"
#include "server/web/page.h"
#include "shared/text/bad_input.h"

namespace gridfire::server {
namespace {

/// Short enough that a call in flight and the last one still let the server stop within a second.
constexpr std::chrono::milliseconds kAgonesPatience{400};

protocol::KeyPair identity_for(const Settings& settings) {
  if (settings.key_file.empty()) return load_identity(settings.state_dir);
  if (const std::optional<protocol::KeyPair> pair = read_identity(settings.key_file)) return *pair;
  throw BadInput(fmt::format("key-file: there is no file {}", settings.key_file));
}

http::Server open_ops_port(const Settings& settings, const OpsPort& port) {
  const protocol::Address address = ops_address(settings);
  try {
    return {address.ip, address.port, [&port](const http::Request& request) { return port.answer(request); }};
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string(error.what()) + "; see the settings ops-port and ops-bind");
  }
}

/// Nothing outside a fleet.
Agones::Fetch agones_sdk() {
  constexpr const char* kVariable = "AGONES_SDK_HTTP_PORT";
  const char* text = std::getenv(kVariable);
  if (text == nullptr || *text == '\0') return {};
  int port = 0;
  program::Option{"", program::integer(port, 1, UINT16_MAX)}.set({text}, kVariable);
  const protocol::Address sdk{protocol::Ip::from_v4({127, 0, 0, 1}), static_cast<uint16_t>(port)};
  return [sdk](const http::Request& request) { return http::fetch(sdk, request, kAgonesPatience); };
}

void log_settings(Settings settings, const Journal& journal) {
  const std::vector<program::Option> options = declare(settings);
  Event event{"settings", {{"version", GRIDFIRE_VERSION}}};
  for (const program::Option& option : options) event.fields.emplace_back(option.name, option.binding.show());
  journal(event);
}

/// As far as the server can know it.
std::string address_to_join(const Settings& settings) {
  const bool anywhere =
      !settings.bind || *settings.bind == protocol::Ip{} || *settings.bind == protocol::Ip::from_v4({});
  const auto port = static_cast<uint16_t>(settings.port);
  return anywhere ? fmt::format("THIS_HOST:{}", port) : to_string(protocol::Address{*settings.bind, port});
}

/// Empty if the web port is shut.
std::string page_url(const Settings& settings) {
  if (settings.web.max_browsers == 0) return "";
  return settings.web.public_url.empty() ? "http://" + address_to_join(settings) + '/' : settings.web.public_url;
}

void log_how_to_join(const Settings& settings, const std::string& fingerprint, const Journal& journal) {
  Event event{"how_to_join",
              {{"command", fmt::format("gridfire {}#{}", address_to_join(settings), fingerprint)},
               {"password", settings.match.password.empty() ? "none: anyone may join" : "needed"}}};
  if (const std::string url = page_url(settings); !url.empty())
    event.fields.emplace_back("browser", built_in_page().empty() ? "not built: see ./run web" : url);
  journal(event);
}

}  // namespace

void host(Settings settings) {
  std::signal(SIGPIPE, SIG_IGN);  // Losing the log's reader must not end the match.
  std::signal(SIGXFSZ, SIG_IGN);  // Nor must a recording that reaches the limit on a file's size.
  // As PID 1 it would ignore these while its maps load. There is no one to tell yet, and nothing to flush.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { std::_Exit(0); });
  const Agones::Fetch sdk = agones_sdk();
  const Journal journal = open_log(settings.log_format);
  const protocol::KeyPair identity = identity_for(settings);
  const std::string fingerprint = protocol::fingerprint(identity.public_key);
  settings.match.limits.gateways = gateways();

  const std::filesystem::path invites = invites_file(settings.state_dir, settings.port);
  Service service(settings, identity, journal);
  // If the system picks the game's port it picks this too, as the next one up may be taken.
  settings.ops_port = ops_address(settings).port;
  settings.port = service.port();
  service.stop_on_signals();
  enforce(read_bans(settings.state_dir, today()), today(), service.server(), Clock::now());
  honour(read_invites(invites, today()), today(), service.server(), Clock::now());

  std::optional<Recorder> recorder;
  if (!settings.record.empty()) {
    recorder.emplace(Archive(settings.record, static_cast<uint64_t>(settings.record_limit_mib) << 20),
                     settings.match.name, journal);
    service.after_each_tick([&](const Match& match) { recorder->record(match); });
  }

  const auto load = [folder = settings.map_dir](const std::string& name) {
    return load_arena(resolve_map(name, maps_in(folder)), protocol::random_number());
  };
  const OpsPort port{service,
                     {service.desk(), settings.state_dir, load, journal, page_url(settings), invites},
                     load_token(settings.state_dir)};
  const http::Server ops = open_ops_port(settings, port);
  const FileLock running = announce_server(settings.state_dir, ops.local_address());

  settings.ops_port = ops.local_address().port;
  log_settings(settings, journal);
  journal({"ops", {{"url", "http://" + to_string(ops.local_address())}}});
  log_how_to_join(settings, fingerprint, journal);

  std::optional<AgonesThread> fleet;
  if (sdk) fleet.emplace(Agones::Plan{sdk, service.desk(), journal, fingerprint, settings.agones_empty_time});
  service.run();
}

}  // namespace gridfire::server
