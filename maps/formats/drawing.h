// A PNG picture as a map: dark is wall, and its outlines become thin walls, so that a drawn curve plays as a curve.
#pragma once

#include "maps/formats/source.h"

namespace gridfire::maps {

[[nodiscard]] Reading read_drawing(const Source& source);

}  // namespace gridfire::maps
