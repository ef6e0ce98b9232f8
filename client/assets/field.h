// Rectangles of numbers whose opposite edges meet: noise and blur that tile.
#pragma once

#include <cstdint>

#include "shared/world/grid.h"

namespace gridfire::assets {

using Field = Grid<float>;

struct Noise {
  int across = 4;  ///< Lumps in the first octave.
  int down = 4;
  int octaves = 1;  ///< Each has twice the lumps of the last.
  uint64_t seed = 0;
  float falloff = 0.55F;  ///< The strength of each octave against the last.
};

/// Perlin noise, mostly between -1 and 1.
[[nodiscard]] Field noise(int width, int height, Noise kind);

/// Each value becomes the mean of the square that reaches `radius` each way, which must be less than either side.
[[nodiscard]] Field blurred(Field field, int radius);

}  // namespace gridfire::assets
