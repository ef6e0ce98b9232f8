// A map from above, with the game's own materials, light and pictures of things.
#pragma once

#include "maps/formats/png.h"
#include "shared/world/map.h"

namespace gridfire::maps {

/// `scale` is the pixels along a cell. Floor that no spawn leads to is dim.
[[nodiscard]] Picture plan_picture(const Map& map, int scale);

}  // namespace gridfire::maps
