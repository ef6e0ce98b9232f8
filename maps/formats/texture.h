// A map's own materials, from picture files of any size.
#pragma once

#include <string>
#include <string_view>

#include "maps/formats/png.h"

namespace gridfire::maps {

/// A PNG or XPM file. Throws BadInput.
[[nodiscard]] Picture decode_picture(std::string_view bytes);

/// Resamples `picture` to the nearest allowed size, adds it to the layout's textures and returns its material.
Material add_texture(Layout& layout, std::string name, const Picture& picture);

}  // namespace gridfire::maps
