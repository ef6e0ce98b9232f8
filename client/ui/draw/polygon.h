// Fills polygons with smooth edges. Every shape but a plain box is one.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "client/ui/draw/style.h"

namespace gridfire::ui {

/// Each edge adds the area that it sweeps to the pixels that it crosses, and a running sum along the row is then the
/// coverage. So the work between edges is only the blend.
class PolygonFiller {
 public:
  /// The corners are in pixels, in either order, and may lie outside the frame.
  void fill(const render::Frame& frame, std::span<const Point> corners, Colour colour);

 private:
  void add_edge(float from, float to, float rise, float width);
  void blend_row(const render::Frame& row, Colour colour);

  std::vector<float> changes_;  ///< Of coverage, from each pixel's left neighbour. All zero between rows.
  std::vector<std::pair<int, int>> touched_;
  std::vector<uint8_t> coverage_;
};

}  // namespace gridfire::ui
