// The builder of each terrain. It is given a solid grid, and leaves one connected space with its lights and props.
#pragma once

#include "shared/math/random.h"
#include "shared/world/layout.h"

namespace gridfire::maps {

void build_rooms(Layout& layout, Random& random);
void build_maze(Layout& layout, Random& random);
void build_caves(Layout& layout, Random& random);
void build_field(Layout& layout, Random& random);

}  // namespace gridfire::maps
