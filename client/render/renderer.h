// Scene in, pixels out.
#pragma once

#include <span>
#include <vector>

#include "client/render/flats.h"
#include "client/render/kernels.h"
#include "client/render/scene.h"
#include "client/render/walls.h"
#include "client/render/workers.h"

namespace gridfire::render {

class Renderer {
 public:
  /// With one thread, all is drawn on the caller's.
  explicit Renderer(int threads = 1, Kernels kernels = available_kernels().front());

  /// Sets every pixel of a frame of up to kMaxFrameSide a side. It allocates only when the frame's width changes, or
  /// when thousands of sprites are in sight. It is fastest if each row starts at a multiple of 64 bytes.
  void draw(const Scene& scene, const Frame& frame);

  /// Of the last frame, with the view distance that applied.
  const Projection& projection() const { return projection_; }

  /// The depth of each column's wall in the last frame, or the view distance if it had none. The column's ray ended at
  /// `projection().ray_of(column).at(depth)`.
  std::span<const float> depths() const { return walls_.depths; }

  /// Whether a point is within the last frame's columns, and in front of their walls.
  bool shows(const ScreenPoint& point) const;

  /// The depth of each pixel of the last frame, which was of `scene`. The sky is at the view distance.
  Grid<float> pixel_depths(const Scene& scene) const;

 private:
  void resize(int width);

  void draw_band(const Shot& shot, const Band& band, Flats& flats) const;

  Kernels kernels_;
  Projection projection_;
  Walls walls_;
  SkyColumns sky_;
  std::vector<Patch> patches_;
  std::vector<Flats> flats_;  ///< By thread.
  Workers workers_;
};

}  // namespace gridfire::render
