// What an operator does to the people on the server. These run on the tick thread, and return their reply.
//
// `who` is a number from the list of players, or a name. They throw BadInput unless it means exactly one person.
#pragma once

#include <string>

#include "server/net/server.h"

namespace gridfire::server {

[[nodiscard]] std::string list_players(const Server& server);

std::string kick(Server& server, const std::string& who, const std::string& reason, Time now);
std::string set_muted(Server& server, const std::string& who, bool muted);

struct BanTarget {
  protocol::Subnet subnet;
  int people = 0;
};

/// What a ban on `who`, which may also be an address or a range, would cover. Unless it is forced, it throws
/// BadInput for one that might shut out more people than were meant.
[[nodiscard]] BanTarget ban_target(const Server& server, const std::string& who, bool force);

}  // namespace gridfire::server
