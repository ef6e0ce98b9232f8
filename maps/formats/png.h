// PNG files, to and from pixels.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "shared/world/layout.h"

namespace gridfire::maps {

using Picture = Grid<Rgb>;

constexpr int kMaxPictureSide = 8192;

/// Throws BadInput unless a picture of this size is allowed.
void check_picture_size(int64_t width, int64_t height);

[[nodiscard]] bool is_png(std::string_view bytes);

/// What is transparent becomes white, or black in `decode_png`. These throw BadInput.
[[nodiscard]] Grid<uint8_t> decode_grey_png(std::string_view bytes);
[[nodiscard]] Picture decode_png(std::string_view bytes);

/// The bytes of a PNG file, for `write_file`.
[[nodiscard]] std::string encode_png(const Picture& picture);

}  // namespace gridfire::maps
