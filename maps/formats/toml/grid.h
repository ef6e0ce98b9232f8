// The grid of our format, and the legend that gives its characters their meaning.
#pragma once

#include "maps/formats/toml/value.h"

namespace gridfire::maps {

/// Makes the layout's cells and the things that characters place. `plain` has the map's default materials.
void read_toml_grid(TomlValue map, Cell plain, Reading& reading);

}  // namespace gridfire::maps
