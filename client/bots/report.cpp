#include "client/bots/report.h"

#include <fmt/core.h>

namespace gridfire::bots {

Report::Outcome Report::outcome() const {
  if (!capacity) return verdict.passed() ? Outcome::passed : Outcome::failed;
  if (capacity->conclusive()) return Outcome::passed;
  const Limit limit = capacity->obstacle.limit;
  return limit == Limit::server || limit == Limit::fault ? Outcome::failed : Outcome::inconclusive;
}

std::string_view Report::outcome_name() const {
  constexpr auto kNames = std::to_array<std::string_view>({"passed", "failed", "inconclusive"});
  return kNames[static_cast<size_t>(outcome())];
}

std::string Report::headline() const {
  if (!capacity)
    return fmt::format("{} of {} bots joined, and were measured for {:.1f} s{}.",
                       trial.measured.tally.attendance.connected, trial.requested, to_seconds(trial.measured.span),
                       trial.interrupted ? ", until interrupted" : "");
  constexpr auto kLimits = std::to_array<std::string_view>({"the server was the limit",
                                                            "a setting was the limit, so the server may hold more",
                                                            "the tester was the limit, so the server may hold more",
                                                            "the search did not finish", "the search could not go on"});
  return fmt::format("{} held, and {}.", capacity->count > 0 ? fmt::format("{} bots", capacity->count) : "No level",
                     kLimits[static_cast<size_t>(capacity->obstacle.limit)]);
}

std::vector<Report::ServerShare> Report::servers() const {
  const Tally& tally = trial.measured.tally;
  std::vector<ServerShare> shares;
  shares.reserve(plan.servers.size());
  for (const auto& server : plan.servers) shares.push_back({server->label()});
  for (const auto& [server, venue] : tally.attendance.venues) shares[server].venue = venue;
  for (size_t seat = 0; seat < tally.clients.size(); ++seat) {
    ServerShare& share = shares[plan.server_of(seat)];
    share.bots += mean_ms(tally.clients[seat], Timing::join) ? 1 : 0;
    share.counts += tally.clients[seat];
  }
  return shares;
}

}  // namespace gridfire::bots
