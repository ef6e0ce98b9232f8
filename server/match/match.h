// The authoritative game: commands in, one World a tick out. It knows nothing of networks.
#pragma once

#include <vector>

#include "server/match/arena.h"
#include "server/match/combat.h"
#include "server/match/flags.h"
#include "server/match/history.h"
#include "server/match/pickups.h"
#include "server/match/roster.h"
#include "server/match/rules.h"
#include "shared/math/random.h"

namespace gridfire::server {

/// What happened in the last tick, beyond its World.
struct Happenings {
  std::vector<protocol::Kill> kills;
  std::vector<std::string> announcements;
  bool phase_changed = false;
};

class Match {
 public:
  Match(const Rules& rules, ArenaPtr arena, uint64_t seed, Tick first_tick);

  /// Starts the warm-up of a new round. On a map without flags, capture the flag becomes team deathmatch.
  void start_round(ArenaPtr arena, Mode mode);

  /// Seats a player on the team that they prefer if it has room, and else on the smaller.
  Player& join(const std::string& name, bool bot, Team preferred = Team::none);
  void leave(PlayerId id);

  /// The player falls, without a death, and comes back on the other side.
  void change_team(PlayerId id, Team team);

  /// Applies one command in the tick that is being built. The first puts the player in play.
  void play(PlayerId id, Command command);

  /// Settles the tick and records its World.
  const Happenings& finish_tick();

  /// The tick that is being built.
  Tick tick() const { return tick_; }
  /// Counts calls of `start_round`.
  int round_number() const { return round_number_; }
  const Happenings& happenings() const { return happenings_; }
  const Rules& rules() const { return rules_; }
  const ArenaPtr& arena() const { return arena_; }
  const Round& round() const { return round_; }
  const History& history() const { return history_; }
  const Roster& roster() const { return roster_; }
  Roster& roster() { return roster_; }

 private:
  void even_teams();
  void sideline(Player& player);
  void reset_scores_and_items();
  void settle_shots();
  void tend_players();
  void respawn(Player& player);
  void record();

  Rules rules_;
  Random random_;
  Tick tick_;
  ArenaPtr arena_;
  int round_number_ = 0;
  Round round_;
  Roster roster_;
  DoorSchedule doors_;
  Combat combat_;
  Pickups pickups_;
  Flags flags_;
  std::vector<Shot> shots_;
  std::vector<SeenPlayer> bodies_;  ///< The last World's seats, and those who have spawned since.
  History history_;
  Happenings happenings_;
};

}  // namespace gridfire::server
