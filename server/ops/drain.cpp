#include "server/ops/drain.h"

namespace gridfire::server {

void start_drain(Server& server, Time deadline) {
  server.door().closes = deadline;
  broadcast(announcement("The server will shut down by the end of this round."), server.members());
}

bool drained(const Server& server, Time now) {
  const std::optional<Time> deadline = server.door().closes;
  const Round& round = server.match().round();
  return deadline && (server.members().empty() || now >= *deadline ||
                      (round.phase == Phase::results && server.match().tick() >= *round.ends));
}

}  // namespace gridfire::server
