// Works out once how much light reaches each part of a map.
#pragma once

#include <algorithm>
#include <cstdint>

#include "shared/world/map.h"

namespace gridfire::render {

/// The corners of the box round two points.
constexpr Vec2 lowest(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
constexpr Vec2 highest(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

/// The light at one point as 0x00RRGGBB, where 128 shows a material as it is, with flags in the top byte.
using Node = uint32_t;

constexpr Node kBuried = 1 << 24;  ///< Inside a solid cell or a pillar.
constexpr Node kCut = 1 << 25;     ///< A thin wall or a door touches the square of which this is the top left corner.

/// Nodes at the centres of small squares, so that none lies on a cell's face, with a ring of them outside the map.
struct Lattice {
  int bits = 0;  ///< There are 2^bits nodes along a cell.
  Grid<Node> nodes;

  Fixed gap() const { return {Fixed::kOne >> bits}; }

  /// A point's coordinates among the nodes.
  Vec2 place_of(Vec2 point) const { return {point.x * (1 << bits) + 0.5_fx, point.y * (1 << bits) + 0.5_fx}; }

  Vec2 point_of(CellPos node) const {
    const int32_t half_gap = gap().raw / 2;
    return {{(2 * node.x - 1) * half_gap}, {(2 * node.y - 1) * half_gap}};
  }
};

/// Casts rays all round each light, with the doors shut. The lattice is as fine as a budget of memory and work allows.
[[nodiscard]] Lattice bake(const Map& map);

}  // namespace gridfire::render
