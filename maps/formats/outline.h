// The smooth outlines of the dark parts of a picture.
#pragma once

#include <cstdint>
#include <functional>

#include "maps/formats/curves.h"

namespace gridfire::maps {

enum class Ink : uint8_t { light, dark, margin };

/// Calls `visit` with each closed outline, in pixels, with the dark side on its right. Outside the picture is dark.
/// Square corners stay sharp and the steps of slanted lines go, but no point moves past the middle of a pixel.
void trace_outlines(const Grid<Ink>& picture, const std::function<void(const Polyline&)>& visit);

}  // namespace gridfire::maps
