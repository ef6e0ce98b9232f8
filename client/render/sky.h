// The sky, as a round wall too far away for walking to change it.
#pragma once

#include <vector>

#include "client/render/camera.h"
#include "client/render/plan.h"
#include "client/render/shade.h"

namespace gridfire::render {

class Sky {
 public:
  /// The panorama is of a full turn, from the zenith to the horizon. It is fogged as a ceiling would be, so the wall of
  /// fog at the view distance has no edge against it.
  Sky(const Image& panorama, const Fog& fog);

  /// For kernels whose vectors have so many lanes.
  void plan(const Projection& projection, int lanes, SkyColumns& columns) const;

 private:
  std::vector<Sheet> sheets_;  ///< From the widest, each a power of two wide.
};

}  // namespace gridfire::render
