// A round body against cell faces, segments, pillars and doors.
#pragma once

#include "shared/world/doors.h"
#include "shared/world/map.h"

namespace gridfire {

constexpr Fixed kBodyRadius = 0.25_fx;

/// Whether a circle overlaps no wall.
[[nodiscard]] bool fits(const Map& map, const Doors& doors, Vec2 centre, Fixed radius = kBodyRadius);

/// Where a body ends when it tries to move by `motion`, sliding along what it meets. That is a place where it fits,
/// or `from`. The motion must be shorter than the body's radius, which is why it cannot jump a thin wall.
[[nodiscard]] Vec2 slide(const Map& map, const Doors& doors, Vec2 from, Vec2 motion);

}  // namespace gridfire
