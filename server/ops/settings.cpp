#include "server/ops/settings.h"

#include "program/state_file.h"
#include "protocol/messages/request.h"
#include "shared/text/bad_input.h"

namespace gridfire::server {
namespace {

program::Binding ip_address(std::optional<protocol::Ip>& value) {
  const auto set = [&value](const program::Texts& texts) {
    value = protocol::parse_ip(texts[0] == "localhost" ? "127.0.0.1" : texts[0]);
    if (!value && !texts[0].empty()) throw BadInput("must be an IP address of this machine, such as 0.0.0.0 or ::1");
  };
  return {"ADDRESS", set, [&value] { return value ? to_string(*value) : ""; }};
}

program::Binding subnets(std::vector<protocol::Subnet>& values) {
  const auto set = [&values](const program::Texts& texts) {
    values.clear();
    for (const std::string& text : texts) {
      const std::optional<protocol::Subnet> subnet = protocol::parse_subnet(text);
      if (!subnet) throw BadInput("must be addresses or ranges, such as 192.0.2.7 or 192.0.2.0/24");
      values.push_back(*subnet);
    }
  };
  const auto show = [&values] {
    std::string text;
    for (const protocol::Subnet& subnet : values) text += (text.empty() ? "" : ",") + to_string(subnet);
    return text;
  };
  return {"RANGE", set, show, true};
}

/// An empty one is a script's unset variable, and to take it for none could leave the server open.
program::Binding path(std::string& value, std::string form) {
  const auto set = [&value](const program::Texts& texts) {
    if (texts[0].empty()) throw BadInput("must be a path");
    value = texts[0];
  };
  return {std::move(form), set, [&value] { return value; }};
}

/// The same holds for a password.
program::Binding password(std::string& value) {
  program::Binding binding = program::secret(value, protocol::kMaxPasswordBytes);
  binding.set = [set = binding.set](const program::Texts& texts) {
    if (texts[0].empty()) throw BadInput("is empty; for an open server, leave it out");
    set(texts);
  };
  return binding;
}

program::Binding page_url(std::string& value) {
  const auto set = [&value](const program::Texts& texts) {
    value = texts[0];
    if (value.empty()) return;
    if ((!value.starts_with("http://") && !value.starts_with("https://")) ||
        value.find_first_of("#? ") != std::string::npos)
      throw BadInput("must be the page's address, such as https://example.org/gridfire/");
    if (!value.ends_with('/')) value += '/';
  };
  return {"URL", set, [&value] { return value; }};
}

program::Binding optional_port(std::optional<int>& value) {
  return {"N", [&value](const program::Texts& texts) { value = program::parse_integer(texts[0], 0, UINT16_MAX); },
          [&value] { return value ? std::to_string(*value) : ""; }};
}

}  // namespace

protocol::Address ops_address(const Settings& settings) {
  const int usual = settings.port == 0 ? 0 : (settings.port + 1) % (UINT16_MAX + 1);
  return {settings.ops_bind.value_or(*Settings{}.ops_bind), static_cast<uint16_t>(settings.ops_port.value_or(usual))};
}

std::string default_state_dir() { return program::user_folder("XDG_STATE_HOME", ".local/state").string(); }

std::vector<program::Option> declare(Settings& settings) {
  using namespace program;
  using namespace std::chrono_literals;
  Options& match = settings.match;
  Rules& rules = match.rules;
  return {
      {"config", path(settings.config, "FILE"), "A TOML file of these settings"},
      {"bind", ip_address(settings.bind), "The address to listen on. Without it, all, by IPv4 and IPv6"},
      {"port", integer(settings.port, 0, 65535),
       "The game's UDP port, and the browser client's TCP port. 0 picks a free one"},
      {"ops-bind", ip_address(settings.ops_bind), "The address of the ops port"},
      {"ops-port", optional_port(settings.ops_port),
       "The TCP port for health, metrics and admin. Without it, the one after the game's. 0 picks a free one"},
      {"state-dir", path(settings.state_dir, "DIR"), "Where the server keeps its key, its admin token and its bans"},
      {"key-file", path(settings.key_file, "FILE"), "A copy of a server.key to use, such as one that a fleet shares"},
      {"name", text(match.name), "The name that players see"},
      {"password", password(match.password), "What players must give to join"},
      {"password-file", path(settings.password_file, "FILE"), "A file whose one line is the password"},
      {"map", list(match.maps, "NAME|FILE"), "An arena, a map file or 'random'. Repeat it for a rotation"},
      {"map-dir", path(settings.map_dir, "DIR"), "A folder of maps. They join the rotation, and go by their names"},
      {"mode", choice(rules.mode, kModeNames), "The game"},
      {"max-players", integer(match.max_players, 1, kMaxPlayers), "The most who can play at once"},
      {"max-spectators", integer(match.max_spectators, 0, 256), "The most who can watch at once"},
      {"bots", integer(match.bots, 0, kMaxPlayers), "Bots fill the match up to this many players"},
      {"bot-skill", choice(match.bot_skill, ai::kSkillNames), "How well the bots play"},
      {"score-limit", integer(rules.score_limit, 0, 1'000'000),
       "The score that wins. 0 suits it to the mode and the players"},
      {"time-limit", duration(rules.time_limit, 24h), "The longest that a round lasts. 0 is no limit"},
      {"warm-up", duration(rules.warm_up, 1h), "How long the warm-up lasts once there are two players"},
      {"results-time", duration(rules.results, 1h), "How long the results and the vote last"},
      {"spectator-delay", duration(rules.spectator_delay, 60s), "How far behind spectators are while people play"},
      {"record", path(settings.record, "DIR"), "Write a replay of each round to this folder"},
      {"record-limit", integer(settings.record_limit_mib, 0, 1 << 30),
       "Remove the oldest replays to keep them within this many MiB. 0 removes none"},
      {"seed", seed(settings.seed), "For spawns, bots and random maps. 0 picks one"},
      {"connections-per-address", integer(match.limits.connections, 1, 4096),
       "The most people from one IPv4 address or IPv6 /64"},
      {"handshakes-per-address", integer(match.limits.handshakes_each_second, 1, 1000),
       "Handshakes a second from one address, after a burst of twice connections-per-address"},
      {"guesses-per-address", integer(match.limits.guesses_each_minute, 1, 1000),
       "Wrong passwords a minute from one address"},
      {"exempt", subnets(match.limits.exempt),
       "An address or a range with no limit on connections or handshakes. Loopback has no limits at all"},
      {"max-browsers", integer(settings.web.max_browsers, 0, 4096),
       "The most who can connect from browsers at once. 0 shuts the TCP port"},
      {"trusted-proxy", subnets(settings.web.proxies),
       "An address or a range whose X-Forwarded-For and X-Forwarded-Proto are believed"},
      {"public-url", page_url(settings.web.public_url), "Where players find the page, for the log and invite links"},
      {"log-format", choice(settings.log_format, kLogFormatNames), "How the log is written, to standard error"},
      {"agones-empty-time", duration(settings.agones_empty_time, 24h),
       "How long a server that Agones has allocated stays up with no one on it"},
      {"max-datagram", integer(match.max_datagram, protocol::kMinDatagram, protocol::kMaxDatagram),
       "The largest UDP payload to send, in bytes"},
      {"receive-buffer", integer(settings.receive_buffer, 4096, 1 << 30), "The socket buffer to ask for, in bytes"},
  };
}

}  // namespace gridfire::server
