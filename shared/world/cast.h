// What a ray hits: a cell's face, a wall segment, a pillar or a door.
#pragma once

#include <optional>

#include "shared/world/doors.h"
#include "shared/world/map.h"
#include "shared/world/ray.h"

namespace gridfire {

struct Hit {
  Fixed distance;
  Vec2 point;
  Direction normal;  ///< Of length one, out of the surface on the ray's side.
  Fixed u;           ///< Across the texture, from 0 to 1, left to right as the ray sees it. A door's back is mirrored.
  Material material{};
};

/// The first wall within the ray's range. Outside the map counts as wall, and a ray from inside a solid cell or a
/// pillar hits it at once.
[[nodiscard]] std::optional<Hit> cast(const Map& map, const Doors& doors, const Ray& ray);

/// Whether no wall stands between two points.
[[nodiscard]] bool in_sight(const Map& map, const Doors& doors, Vec2 from, Vec2 to);

}  // namespace gridfire
