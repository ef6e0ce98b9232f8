// The exact shortest path between two cells. It takes memory in proportion to the map, so bots use Route instead.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/ai/navigation.h"

namespace gridfire::ai {

/// A length along a path, in cells, with 32 fraction bits: enough that a million diagonals are off by under 0.001.
using PathLength = int64_t;

constexpr PathLength kStraightStep = PathLength{1} << 32;
constexpr PathLength kDiagonalStep = 6'074'001'000;

/// The length of the shortest eight-way path where nothing is in the way.
constexpr PathLength open_distance(CellPos a, CellPos b) {
  const int across = std::max(a.x - b.x, b.x - a.x);
  const int down = std::max(a.y - b.y, b.y - a.y);
  return std::max(across, down) * kStraightStep + std::min(across, down) * (kDiagonalStep - kStraightStep);
}

struct Path {
  std::vector<CellPos> cells;  ///< Both ends are included.
  PathLength length = 0;

  double length_in_cells() const { return static_cast<double>(length) / kStraightStep; }
};

/// Eight ways, without cutting corners. Nothing if a cell has no room for a body or there is no way between them.
[[nodiscard]] std::optional<Path> shortest_path(const Navigation& navigation, CellPos from, CellPos to);

}  // namespace gridfire::ai
