#include "shared/ai/noise.h"

#include "shared/ai/cell_graph.h"
#include "shared/math/random.h"

namespace gridfire::ai {
namespace {

/// The height at `at` of a plane through a lattice point, which slopes in one of eight directions.
Fixed slope(uint64_t seed, CellPos lattice, Vec2 at) {
  const CellPos gradient =
      Random(seed ^ (uint64_t{static_cast<uint32_t>(lattice.x)} << 32 | static_cast<uint32_t>(lattice.y))).pick(kSteps);
  const Vec2 offset = at - corner_of(lattice);
  return offset.x * gradient.x + offset.y * gradient.y;
}

Fixed blend(Fixed a, Fixed b, Fixed t) { return a + (b - a) * (t * t * (3_fx - t * 2)); }

}  // namespace

Fixed perlin_noise(uint64_t seed, Vec2 at) {
  const auto row = [&](CellPos left) {
    return blend(slope(seed, left, at), slope(seed, left + CellPos{1, 0}, at), at.x.fraction());
  };
  return blend(row(cell_of(at)), row(cell_of(at) + CellPos{0, 1}), at.y.fraction());
}

}  // namespace gridfire::ai
