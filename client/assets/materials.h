// The pictures that cover walls, floors and ceilings, and the sky above them.
#pragma once

#include "client/render/image.h"
#include "shared/world/catalogue.h"

namespace gridfire::assets {

constexpr int kMaterialSize = 128;

/// An opaque square that covers one cell and tiles both ways. A door's leading edge is at the left.
/// Throws std::invalid_argument for the sky and for a map's own textures.
[[nodiscard]] render::Image material(Material kind);

/// A full turn from left to right, which wraps, and from the zenith down to the horizon in equal angles.
[[nodiscard]] render::Image sky();

}  // namespace gridfire::assets
