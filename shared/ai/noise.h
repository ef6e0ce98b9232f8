// Perlin's gradient noise, in integers.
#pragma once

#include <cstdint>

#include "shared/math/vec2.h"

namespace gridfire::ai {

/// A smooth random landscape between -1 and 1, with hills about one unit wide. It is zero at whole coordinates.
[[nodiscard]] Fixed perlin_noise(uint64_t seed, Vec2 at);

}  // namespace gridfire::ai
