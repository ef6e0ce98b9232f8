// The armoured trooper that every player appears as.
#pragma once

#include <cstdint>

#include "client/assets/exposure.h"
#include "client/assets/livery.h"
#include "client/assets/sprite.h"
#include "shared/math/angle.h"

namespace gridfire::assets {

enum class Pose : uint8_t { stand, walk_0, walk_1, walk_2, walk_3, fire, pain, die_0, die_1, die_2, die_3, dead };
constexpr int kPoseCount = 12;

/// Facing 0 looks at the viewer, 2 to the left of the screen, 4 away and 6 to the right.
constexpr int kFacingCount = 8;

/// The facing of a trooper who looks along `heading`, to a viewer who must look along `bearing` to see them.
constexpr int facing_seen(Angle heading, Angle bearing) {
  constexpr int kSector = Angle::kTurn / kFacingCount;
  return (heading - bearing - 180_deg + Angle::from_raw(kSector / 2)).raw / kSector;
}

/// One pose from one side, lit but not yet coloured. Painting it costs a small part of making it.
class Figure {
 public:
  Figure(Pose pose, int facing);

  [[nodiscard]] Sprite painted(Livery livery) const;

 private:
  Exposure exposure_;
};

[[nodiscard]] inline Sprite character(Livery livery, Pose pose, int facing) {
  return Figure(pose, facing).painted(livery);
}

}  // namespace gridfire::assets
