// The .cub scenes of cub3D, the raycaster that students of the 42 schools write.
#pragma once

#include "maps/formats/source.h"

namespace gridfire::maps {

[[nodiscard]] Reading read_cub(const Source& source);

}  // namespace gridfire::maps
