// The place and shape of a Tiled object.
#pragma once

#include "maps/formats/tiled/document.h"

namespace gridfire::maps::tiled {

/// Sets the object's centre, rotation, outline and radius. `offset` is its layer's and `cell` is a cell's size, both
/// in pixels. A tile object's `alignment` attribute is its tileset's.
void measure(const Element& element, Point offset, Point cell, Object& object);

}  // namespace gridfire::maps::tiled
