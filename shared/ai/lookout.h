// Picks the enemy to fight from those that a player would have on screen. A View also holds players who are behind
// the viewer or just round a corner, and a bot must not act on those.
#pragma once

#include <optional>

#include "shared/game/view.h"
#include "shared/math/random.h"

namespace gridfire::ai {

class Lookout {
 public:
  /// The enemy in sight, or null. It stays with one for as long as it can, and looks for another a few times a second.
  const SeenPlayer* target(const Map& map, const View& view, Random& random);

  /// How long it has been watching this one.
  int ticks_on_target() const { return ticks_on_target_; }

 private:
  std::optional<PlayerId> target_;
  int ticks_on_target_ = 0;
  int ticks_to_scan_ = 0;
};

}  // namespace gridfire::ai
