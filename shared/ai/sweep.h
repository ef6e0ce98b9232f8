// Whether a body can go in a straight line.
#pragma once

#include <cstdlib>

#include "shared/world/collision.h"

namespace gridfire::ai {

/// Ways are planned for a slightly larger body, so that one which steers imperfectly still gets through.
constexpr Fixed kPlanningRadius = kBodyRadius + 0.03_fx;

struct Line {
  Vec2 from;
  Vec2 to;
  Fixed length;

  /// The distance of a point to the right of the endless line, times `length`.
  int64_t side(Vec2 point) const { return cross(to - from, point - from); }

  bool passes_within(Fixed reach, Vec2 point) const {
    if (dot(point - from, to - from) <= 0) return squared(point - from) < squared(reach);
    if (dot(point - to, to - from) >= 0) return squared(point - to) < squared(reach);
    return std::abs(side(point)) < int64_t{reach.raw} * length.raw;
  }

  bool separates(const Line& other) const { return (side(other.from) < 0) != (side(other.to) < 0); }
  bool crosses(const Line& other) const { return separates(other) && other.separates(*this); }
};

/// Whether a circle touches no wall on its way between two points. Doors count as open. It looks at every cell in
/// the rectangle that the points span, so it is for short distances.
[[nodiscard]] bool can_walk(const Map& map, Vec2 from, Vec2 to, Fixed radius);

}  // namespace gridfire::ai
