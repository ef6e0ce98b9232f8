#include "server/match/referee.h"

#include <algorithm>

#include <fmt/core.h>

namespace gridfire::server {
namespace {

constexpr int kPlayersToStart = 2;

int usual_score_limit(Mode mode, int players) {
  if (mode == Mode::capture_the_flag) return 3;
  if (mode == Mode::team_deathmatch) return std::max(30, 6 * players);
  return players <= 16 ? 20 : 50;
}

int best_score(const Roster& roster, const Round& round) {
  if (round.has_teams()) return std::max(round.side(Team::orange).score, round.side(Team::blue).score);
  int best = 0;
  for (const PlayerId id : roster.ids()) best = std::max(best, roster[id].score.points);
  return best;
}

}  // namespace

bool referee(const Rules& rules, const Roster& roster, Tick now, Round& round) {
  if (round.phase == Phase::results) return false;
  // The limit grows as players join, and does not shrink under the leader as they leave.
  round.score_limit = rules.score_limit > 0 ? rules.score_limit
                                            : std::max(round.score_limit, usual_score_limit(round.mode, roster.size()));

  if (round.phase == Phase::warm_up) {
    if (roster.size() < kPlayersToStart)
      round.ends.reset();
    else if (!round.ends)
      round.ends = now + ticks_in(rules.warm_up);
    if (!round.ends || now < *round.ends) return false;
    round.phase = Phase::playing;
    round.ends = ticks_in(rules.time_limit) > 0 ? std::optional(now + ticks_in(rules.time_limit)) : std::nullopt;
    return true;
  }
  if (best_score(roster, round) < round.score_limit && (!round.ends || now < *round.ends)) return false;
  round.phase = Phase::results;
  round.ends = now + ticks_in(rules.results);
  return true;
}

std::string verdict(const Roster& roster, const Round& round) {
  if (round.has_teams()) {
    const int orange = round.side(Team::orange).score;
    const int blue = round.side(Team::blue).score;
    if (orange == blue) return fmt::format("A draw, {} all", orange);
    return fmt::format("{} wins {} to {}", orange > blue ? "Orange" : "Blue", std::max(orange, blue),
                       std::min(orange, blue));
  }
  const std::span<const PlayerId> ranking = roster.ranking();
  if (ranking.empty()) return "No one wins";
  const Player& best = roster[ranking[0]];
  if (ranking.size() > 1 && roster[ranking[1]].score.points == best.score.points)
    return fmt::format("A draw, at {}", best.score.points);
  return fmt::format("{} wins with {}", best.name, best.score.points);
}

}  // namespace gridfire::server
