// What the server tells of itself to anyone who asks: by /status, or by a query on the game's port.
#pragma once

#include <string>
#include <vector>

#include "protocol/query/a2s.h"
#include "server/net/server.h"

namespace gridfire::server {

/// A copy that is quick to take on the tick thread, and is put into words elsewhere.
struct Status {
  query::Info info;
  Phase phase{};
  int spectators = 0;
  bool draining = false;
  std::vector<Player> players;
};

[[nodiscard]] Status status_of(const Server& server);
[[nodiscard]] std::string to_json(const Status& status);

/// The players come best first.
[[nodiscard]] query::Answer describe(const Server& server, query::Topic topic, Time now);

}  // namespace gridfire::server
