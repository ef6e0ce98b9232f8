// Judges shots against the world as each shooter saw it.
#pragma once

#include <vector>

#include "server/match/history.h"
#include "server/match/roster.h"
#include "shared/game/hitscan.h"

namespace gridfire::server {

struct Wound {
  PlayerId shooter{};
  PlayerId victim{};
  Weapon weapon{};
  int damage = 0;
  Vec2 from;
};

class Combat {
 public:
  /// Notes the wounds that a shot gives. `seen` is already within the limit of rewind.
  void judge(const Map& map, const Doors& doors, const History& history, const Player& shooter, Discharge shot,
             Moment seen);

  /// Deals the tick's wounds together, so that a low seat number wins no duel. Appends who was killed.
  void settle(Roster& roster, std::vector<protocol::Kill>& kills);

  /// Drops the wounds to and from a player who is leaving.
  void forget(PlayerId id);

 private:
  void find_targets(const World& earlier, const World& later, const Player& shooter, Discharge shot, Fixed range,
                    Moment seen);

  std::vector<SeenPlayer> targets_;
  std::vector<Impact> impacts_;
  std::vector<Wound> wounds_;
};

}  // namespace gridfire::server
