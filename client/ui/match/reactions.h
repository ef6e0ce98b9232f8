// What has just happened to the player whose eyes these are, found by comparing each view with the last.
#pragma once

#include <array>
#include <string>

#include "client/ui/match/cue.h"
#include "protocol/messages/notice.h"

namespace gridfire::ui {

class Reactions {
 public:
  struct Hurt {
    Cue cue;
    Angle from;
  };

  void follow(const View& view, Angle facing, Time now);

  /// Returns whether the player was the killer.
  bool on_kill(const protocol::Kill& kill, Time now);

  void on_shot(Weapon weapon, Time now);

  Cue hit;
  std::array<Hurt, 4> hurts;  ///< The latest first.
  Cue died;
  Cue spawned;
  Cue round_began;
  Cue switched;

  Cue fired;
  Weapon fired_with{};

  Cue picked_up;
  std::string gain;  ///< Such as "+25 HEALTH".
  Colour gain_colour = kWhite;

  Cue killed;
  std::string victim;
  int spree = 0;  ///< Kills in quick succession.
  std::optional<protocol::Kill> own_death;

  float stride = 0;  ///< Cells walked, less whole cycles of the weapon's bob.
  float pace = 0;    ///< From 0 at rest to 1 at a run, smoothed.
  float sway = 0;    ///< How far the weapon lags a turn, in radians.

 private:
  struct Last {
    PlayerState self;
    Vitals vitals;
    Phase phase{};
    Angle facing;
    Time at;
  };

  void note_motion(const View& view, Angle facing, Time now);
  void note_gains(const View& view, Time now);

  std::optional<Last> last_;
};

/// Cells in one cycle of the bob: two steps.
constexpr float kStrideLength = 2.85F;

}  // namespace gridfire::ui
