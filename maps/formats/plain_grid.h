// Grids with no header, as raycaster tutorials have them: rows of characters, or a table of numbers.
#pragma once

#include <string_view>

#include "maps/formats/source.h"

namespace gridfire::maps {

[[nodiscard]] Reading read_plain_grid(const Source& source);

/// Whether one character, in UTF-8, has a meaning in a plain grid.
[[nodiscard]] bool is_grid_character(std::string_view character);

}  // namespace gridfire::maps
