// Our own format, which docs/maps.md describes.
#pragma once

#include <string>

#include "maps/formats/source.h"

namespace gridfire::maps {

constexpr int kTomlMapVersion = 1;

[[nodiscard]] Reading read_toml_map(const Source& source);

/// Text from which `read_toml_map` makes an equal layout. Textures are inside it, and their names must differ.
[[nodiscard]] std::string write_toml_map(const Layout& layout);

}  // namespace gridfire::maps
