#include "server/ops/remote.h"

#include <algorithm>
#include <cerrno>
#include <iostream>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "program/secret_file.h"
#include "protocol/http/client.h"
#include "server/ops/identity.h"
#include "server/ops/ops_port.h"
#include "server/ops/state_folder.h"
#include "shared/text/bad_input.h"

namespace gridfire::server {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kFinding =
    "It reads the same settings as the server, and finds it by state-dir, or by ops-port or port if they are given.";

/// The state folder knows of a server that was given its port by a flag, or picked one.
protocol::Address find_server(const Settings& settings) {
  protocol::Address address = ops_address(settings);
  const bool chosen = address.port != 0 && (settings.ops_port || settings.port != Settings{}.port);
  const std::vector<protocol::Address> running = running_servers(settings.state_dir);
  if (const auto same = std::ranges::find(running, address.port, &protocol::Address::port); same != running.end())
    address = std::ranges::count(running, address) != 0 ? address : *same;
  else if (!chosen && running.size() > 1)
    throw BadInput(
        fmt::format("{} servers use {}; choose one with --port or --ops-port", running.size(), settings.state_dir));
  else if (!chosen && !running.empty())
    address = running[0];
  // The default port may be another folder's server's. Another user's folder tells nothing either way.
  const bool is_others = access(settings.state_dir.c_str(), W_OK) != 0 && errno == EACCES;
  if (address.port == 0 || (!chosen && running.empty() && !is_others && settings.state_dir != default_state_dir()))
    throw std::runtime_error(fmt::format("no server is running with the state-dir {}", settings.state_dir));
  if (address.ip == protocol::Ip{} || address.ip == protocol::Ip::from_v4({})) address.ip = *Settings{}.ops_bind;
  return address;
}

std::optional<Settings> read_whereabouts(const program::Usage& usage, const program::Texts& arguments) {
  return read_sources(usage, {"config", "state-dir", "port", "ops-port", "ops-bind"}, arguments, environment());
}

/// Takes the order out of `arguments`, and leaves the flags. Names and passwords such as -=x=- and [x] must arrive as
/// they were typed, which the parser of flags would not let them.
Order take_order(program::Texts& arguments) {
  Order order;
  bool flags_over = false;
  bool is_value = false;
  for (std::string& word : std::exchange(arguments, {})) {
    if (std::exchange(is_value, false)) {
      arguments.push_back(std::move(word));
    } else if (flags_over || !(word.starts_with("--") || word == "-h")) {
      order.words.push_back(std::move(word));
    } else if (word == "--") {
      flags_over = true;
    } else if (word == "--force") {
      order.force = true;
    } else {
      is_value = word.find('=') == std::string::npos;
      arguments.push_back(std::move(word));
    }
  }
  return order;
}

void print(const http::Response& response) {
  if (response.status == 400) throw BadInput(response.body);
  if (response.status != 200) throw std::runtime_error(response.body);
  std::cout << response.body;
}

}  // namespace

void run_health(const program::Texts& arguments) {
  const program::Usage usage{"gridfire-server health", "Exits with 0 if a running server keeps time.",
                             std::string(kFinding)};
  if (const std::optional<Settings> settings = read_whereabouts(usage, arguments))
    print(http::fetch(find_server(*settings), {.target = "/healthz"}, 3s));
}

void run_admin(program::Texts arguments) {
  Order order = take_order(arguments);
  const std::optional<Settings> settings =
      read_whereabouts({"gridfire-server admin", "Gives a command to a running server.",
                        fmt::format("Commands:\n{}\nA ban that covers several people, or a proxy, needs --force.\n{}",
                                    admin_help(), kFinding)},
                       arguments);
  if (!settings) return;
  if (order.words.empty()) throw BadInput("admin needs a command; see admin --help");
  if (order.words == program::Texts{"password", "-"})
    order.words[1] = program::secret_in(std::string(std::istreambuf_iterator(std::cin), {}),
                                        protocol::kMaxPasswordBytes, "standard input");
  const std::optional<std::string> token = read_token(settings->state_dir);
  if (!token)
    throw BadInput(
        fmt::format("there is no admin token in {}; give the server's --state-dir or --config", settings->state_dir));
  print(http::fetch(find_server(*settings), admin_request(order, *token), 100s));
}

}  // namespace gridfire::server
