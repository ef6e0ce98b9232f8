// Reads a map of any format from memory.
#pragma once

#include "maps/formats/source.h"

namespace gridfire::maps {

/// What the file says, with nothing moved or furnished. The format is told from the content and the extension.
/// Throws BadInput, which names the file, and the line and column where there are any.
[[nodiscard]] Reading read_map(const Source& source);

}  // namespace gridfire::maps
