// Pixels: a picture that owns them, and a frame that borrows them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "shared/world/grid.h"
#include "shared/world/layout.h"

namespace gridfire::render {

/// 0xAARRGGBB. In a frame the top byte means nothing.
using Pixel = uint32_t;

constexpr Pixel pixel(Rgb colour, uint8_t alpha = 255) {
  return Pixel{alpha} << 24 | Pixel{colour.r} << 16 | Pixel{colour.g} << 8 | colour.b;
}

constexpr Rgb colour_of(Pixel pixel) {
  return {static_cast<uint8_t>(pixel >> 16), static_cast<uint8_t>(pixel >> 8), static_cast<uint8_t>(pixel)};
}

constexpr uint8_t alpha_of(Pixel pixel) { return static_cast<uint8_t>(pixel >> 24); }

using Image = Grid<Pixel>;

inline Image image_of(const CustomTexture& texture) {
  Image image(texture.side, texture.side);
  std::ranges::transform(texture.texels, image.values().begin(), [](Rgb colour) { return pixel(colour); });
  return image;
}

/// Somewhere to draw, of any size and alignment.
struct Frame {
  Pixel* pixels = nullptr;
  int width = 0;
  int height = 0;
  ptrdiff_t pitch = 0;  ///< Pixels from the start of one row to the start of the next.

  Pixel* row(int y) const { return pixels + y * pitch; }

  /// The rectangle must lie within this frame.
  Frame part(int x, int y, int part_width, int part_height) const {
    return {row(y) + x, part_width, part_height, pitch};
  }
};

inline Frame frame_of(Image& image) { return {image.values().data(), image.width(), image.height(), image.width()}; }

}  // namespace gridfire::render
