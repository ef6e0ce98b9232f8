// The commands of `gridfire-server admin`. They run away from the tick thread, which they ask only for what is quick:
// loading a map or writing the bans holds up no one.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/ops/desk.h"

namespace gridfire::server {

struct Order {
  std::vector<std::string> words;  ///< The command and its arguments.
  bool force = false;
};

struct Admin {
  Desk desk;
  std::filesystem::path state_dir;
  std::function<ArenaPtr(const std::string& name_or_file)> load_arena;
  Journal journal;
  std::string page_url;  ///< Empty if the web port is shut.
  std::filesystem::path invites_file;
};

/// Returns the reply. Throws BadInput for an order that is wrong, or std::runtime_error if it failed.
std::string obey(const Admin& admin, const Order& order);

/// A line for each command.
[[nodiscard]] std::string admin_help();

}  // namespace gridfire::server
