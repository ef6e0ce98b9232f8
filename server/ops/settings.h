// Every setting of the server. settings.cpp declares each once, which gives its flag, variable, TOML key and help.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "program/command_line.h"
#include "protocol/secure/address.h"
#include "server/net/options.h"
#include "server/ops/log.h"
#include "server/web/options.h"

namespace gridfire::server {

[[nodiscard]] std::string default_state_dir();

struct Settings {
  std::string config;
  std::optional<protocol::Ip> bind;
  int port = protocol::kDefaultPort;
  std::optional<protocol::Ip> ops_bind = protocol::Ip::from_v4({127, 0, 0, 1});
  std::optional<int> ops_port;
  std::string state_dir = default_state_dir();
  std::string key_file;
  std::string password_file;
  std::string map_dir;
  std::string record;
  int record_limit_mib = 0;
  LogFormat log_format = LogFormat::text;
  std::chrono::nanoseconds agones_empty_time = std::chrono::minutes(2);
  int receive_buffer = 4 << 20;
  uint64_t seed = 0;
  Options match;
  WebOptions web;
};

/// Where the ops port is to be.
[[nodiscard]] protocol::Address ops_address(const Settings& settings);

/// The options refer to `settings`.
[[nodiscard]] std::vector<program::Option> declare(Settings& settings);

/// The process's NAME=VALUE entries.
[[nodiscard]] program::Texts environment();

/// Flags win, then the environment, then the file. Nothing if it has answered --help or --version.
/// Throws BadInput for a setting that is unknown or bad: the server never runs on a guess.
/// If `only_flags` has names, the other settings are not offered as flags.
[[nodiscard]] std::optional<Settings> read_sources(const program::Usage& usage, const program::Texts& only_flags,
                                                   const program::Texts& arguments, const program::Texts& environment);

/// The same for hosting: with the password read from its file, and the folder's maps in the rotation.
[[nodiscard]] std::optional<Settings> read_settings(const program::Texts& arguments, const program::Texts& environment);

}  // namespace gridfire::server
