// Draining: the server takes no new players, and stops when that cuts no round short.
#pragma once

#include "server/net/server.h"

namespace gridfire::server {

constexpr std::chrono::minutes kUsualDrain{15};

/// Tells the players.
void start_drain(Server& server, Time deadline);

/// Whether it is draining, and everyone has left, or the round's results have been shown, or the deadline has come.
[[nodiscard]] bool drained(const Server& server, Time now);

}  // namespace gridfire::server
