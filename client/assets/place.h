// Where a part of a model sits. As first seen, x is to the right, y is up and z is towards the viewer.
#pragma once

#include "client/assets/vector.h"

namespace gridfire::assets {

/// An origin and three axes. Each step is taken in the place's own frame, and angles are in degrees.
struct Place {
  Float3 origin;
  Float3 x{1, 0, 0};
  Float3 y{0, 1, 0};
  Float3 z{0, 0, 1};

  constexpr Float3 direction(Float3 local) const { return x * local.x + y * local.y + z * local.z; }
  constexpr Float3 point(Float3 local) const { return origin + direction(local); }

  constexpr Place at(Float3 local) const { return {point(local), x, y, z}; }
  constexpr Place carrying(const Place& local) const {
    return {point(local.origin), direction(local.x), direction(local.y), direction(local.z)};
  }
  constexpr Place scaled(float factor) const { return stretched({factor, factor, factor}); }

  /// A negative factor mirrors. After factors of unequal size the place must not be turned again.
  constexpr Place stretched(Float3 factors) const { return {origin, x * factors.x, y * factors.y, z * factors.z}; }

  /// Turns z towards x.
  Place yawed(float degrees) const {
    const auto [c, s] = on_circle(degrees / 360);
    return {origin, x * c - z * s, y, z * c + x * s};
  }

  /// Tips y towards z.
  Place pitched(float degrees) const {
    const auto [c, s] = on_circle(degrees / 360);
    return {origin, x, y * c + z * s, z * c - y * s};
  }

  /// Turns x towards y.
  Place rolled(float degrees) const {
    const auto [c, s] = on_circle(degrees / 360);
    return {origin, x * c + y * s, y * c - x * s, z};
  }

  /// A place at `from` whose y points at `to`, and whose z is as near to `front` as it can be.
  Place spanning(Float3 from, Float3 to, Float3 front = {0.01F, 0.02F, 1}) const {
    const Float3 along = unit(to - from);
    const Float3 side = unit(cross(along, front));
    return {point(from), direction(side), direction(along), direction(cross(side, along))};
  }
};

}  // namespace gridfire::assets
