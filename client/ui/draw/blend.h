// The loops that lay colour over a frame, compiled once for each instruction set.
#pragma once

#include "client/ui/draw/style.h"

namespace gridfire::ui {

/// Rows of values, one for each pixel of an area. With a pitch of zero, one row serves for all.
template <class Value>
struct Rows {
  const Value* first = nullptr;
  ptrdiff_t pitch = 0;
};

void blend_colour(const render::Frame& area, Colour colour);

/// Where `coverage` is 255, and less where it is less.
void blend_stencil(const render::Frame& area, Rows<uint8_t> coverage, Colour colour);

/// The image's alpha is straight. Each of its channels is multiplied by the tint's.
void blend_image(const render::Frame& area, Rows<Colour> image, Colour tint);

}  // namespace gridfire::ui
