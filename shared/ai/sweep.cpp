#include "shared/ai/sweep.h"

#include <algorithm>
#include <cstdlib>

namespace gridfire::ai {
namespace {

bool touches(const Line& way, Fixed radius, const Segment& segment) {
  const Line wall{segment.from, segment.to, segment.length};
  const int64_t start = wall.side(way.from);
  const int64_t end = wall.side(way.to);
  const int64_t reach = int64_t{radius.raw} * wall.length.raw;
  if (std::min(start, end) > reach || std::max(start, end) < -reach) return false;
  return way.crosses(wall) || wall.passes_within(radius, way.from) || wall.passes_within(radius, way.to) ||
         way.passes_within(radius, wall.from) || way.passes_within(radius, wall.to);
}

bool touches(const Line& way, Fixed radius, const Pillar& pillar) {
  return way.passes_within(radius + pillar.radius, pillar.centre);
}

bool touches(const Line& way, Fixed radius, CellPos solid) {
  if (!way.passes_within(radius + 0.71_fx, centre_of(solid))) return false;
  const auto near_end = [&](Vec2 end) {
    const Vec2 offset = end - centre_of(solid);
    return squared(Vec2{std::max(abs(offset.x) - 0.5_fx, 0_fx), std::max(abs(offset.y) - 0.5_fx, 0_fx)}) <
           squared(radius);
  };
  // A line that goes right through a square crosses one of its diagonals.
  const auto meets_diagonal = [&](CellPos a, CellPos b) {
    const Line diagonal{corner_of(solid + a), corner_of(solid + b), {}};
    return way.crosses(diagonal) || way.passes_within(radius, diagonal.from) || way.passes_within(radius, diagonal.to);
  };
  return near_end(way.from) || near_end(way.to) || meets_diagonal({0, 0}, {1, 1}) || meets_diagonal({1, 0}, {0, 1});
}

}  // namespace

bool can_walk(const Map& map, Vec2 from, Vec2 to, Fixed radius) {
  const Line way{from, to, length(to - from)};
  const CellPos first = cell_of({std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius});
  const CellPos last = cell_of({std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius});
  bool blocked = false;
  for (CellPos cell = first; cell.y <= last.y; ++cell.y) {
    for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
      const uint8_t contents = map.contents(cell);
      if (contents == solid_cell) blocked = touches(way, radius, cell);
      map.for_each_shape(cell, [&](const auto& shape) { blocked = blocked || touches(way, radius, shape); });
      if (blocked) return false;
    }
  }
  return true;
}

}  // namespace gridfire::ai
