// All that one frame shows.
#pragma once

#include <span>

#include "client/render/camera.h"
#include "client/render/scenery.h"

namespace gridfire::render {

/// A picture that stands in the world and faces the camera.
struct Sprite {
  const Billboard* billboard = nullptr;
  Vec2 position;
  float lift = 0;            ///< Cells above the floor.
  float scale = 1;           ///< Of the billboard's own size.
  float opacity = 1;         ///< From 0 to 1.
  bool full_bright = false;  ///< It glows, so the map's light does not change it.
};

struct Scene {
  const Scenery& scenery;
  Camera camera;
  Doors doors;
  std::span<const Sprite> sprites;  ///< In any order. The map's props are not drawn unless they are here.
};

}  // namespace gridfire::render
