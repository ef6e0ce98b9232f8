// Where a fighting bot wants to be: at a flag, a pickup, an enemy's last place, or anywhere new.
#pragma once

#include <array>
#include <optional>

#include "shared/ai/follower.h"
#include "shared/game/view.h"
#include "shared/math/random.h"

namespace gridfire::ai {

class Errands {
 public:
  Errands(const Map& map, const Navigation& navigation)
      : map_(map), navigation_(navigation), follower_(map, navigation) {}

  /// The way to walk in this tick. Nothing for a moment between errands.
  std::optional<Angle> heading(const View& view, Random& random);

  /// Whether the errand matters more than a fight, so that the bot should shoot on the move.
  bool urgent() const { return purpose_ >= Purpose::first_aid; }

  /// The bot will go there if it has nothing better to do.
  void note_enemy(Vec2 position) { quarry_ = position; }

  /// Starts a new life.
  void reset(Random& random);

 private:
  /// From the least pressing.
  enum class Purpose : uint8_t { none, patrol, hunt, collect, first_aid, flag };

  void choose(const View& view, Random& random);
  std::optional<Vec2> flag_goal(const View& view) const;
  std::optional<uint32_t> best_pickup(const View& view, Fixed reach, Random& random) const;
  void go(Purpose purpose, Vec2 goal);
  void finish();

  const Map& map_;
  const Navigation& navigation_;
  Follower follower_;
  Purpose purpose_ = Purpose::none;
  Vec2 goal_;
  std::optional<Vec2> quarry_;
  uint32_t pickup_ = 0;
  std::array<std::optional<uint32_t>, 4> tried_;  ///< The last few pickups that it went for, which it will not again.
  bool attacker_ = true;
  int ticks_to_choose_ = 0;
};

}  // namespace gridfire::ai
