// The .map files of the MovingAI pathfinding benchmarks.
#pragma once

#include "maps/formats/source.h"

namespace gridfire::maps {

[[nodiscard]] Reading read_moving_ai(const Source& source);

}  // namespace gridfire::maps
