// A picture that stands in the world and always faces the viewer.
#pragma once

#include "client/render/image.h"

namespace gridfire::assets {

/// Centred on the position of the thing that it shows. Lengths are in cells.
struct Sprite {
  render::Image image;  ///< Alpha is 0 or 255.
  float width = 0;
  float height = 0;
  float elevation = 0;  ///< Of the bottom edge above the floor. Slightly negative where a foot reaches forwards.
  bool glows = false;   ///< Drawn at full brightness, whatever the light around it.
};

}  // namespace gridfire::assets
