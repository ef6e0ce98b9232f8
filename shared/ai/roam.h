// A mind that walks from one random place to the next.
#pragma once

#include "shared/ai/follower.h"
#include "shared/ai/mind.h"
#include "shared/math/random.h"

namespace gridfire::ai {

/// Somewhere that a body at `position` can walk to: anywhere on the map, or nearer if its region is a small part of
/// it. It tries a few places, and may find none.
[[nodiscard]] std::optional<Vec2> random_destination(const Map& map, const Navigation& navigation, Vec2 position,
                                                     Random& random);

class Roam final : public Mind {
 public:
  Roam(const Map& map, const Navigation& navigation, uint64_t seed)
      : map_(map), navigation_(navigation), follower_(map, navigation), random_(seed) {}

  Command think(const View& view) override;

 private:
  Angle heading(Vec2 position);

  const Map& map_;
  const Navigation& navigation_;
  Follower follower_;
  Random random_;
  Angle groping_;  ///< The way that it feels along while it has no route.
  int groping_ticks_ = 0;
};

}  // namespace gridfire::ai
