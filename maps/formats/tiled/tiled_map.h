// Maps from the Tiled editor, in its XML (TMX) and JSON forms.
#pragma once

#include "maps/formats/source.h"

namespace gridfire::maps {

[[nodiscard]] Reading read_tiled_map(const Source& source);

}  // namespace gridfire::maps
