// Decodes the tiles of a layer or a chunk, in each of Tiled's encodings.
#pragma once

#include "maps/formats/tiled/element.h"

namespace gridfire::maps::tiled {

/// A tile's id without the four bits that flip and turn it.
constexpr uint32_t unflipped(uint32_t id) { return id & 0x0fffffff; }

/// `holder` is `layer` or one of its chunks. Throws BadInput unless it has `width` times `height` tiles.
[[nodiscard]] Grid<uint32_t> decode_tiles(const Element& layer, const Element& holder, int width, int height);

}  // namespace gridfire::maps::tiled
