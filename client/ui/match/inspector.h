// The ray inspector: the plan beside the picture, with the rays that make it.
#pragma once

#include "client/ui/match/instant.h"

namespace gridfire::ui {

class Inspector {
 public:
  /// Ignores actions that are not its own.
  void act(Action action);

  bool is_open() const { return open_; }
  bool shows_depth() const { return open_ && depth_; }

  /// Where the picture goes: all of the canvas unless it is open.
  Box picture_box(const Canvas& canvas) const;

  /// Applies the changes that have been asked for to a camera, for a picture of so many columns.
  void adjust(render::Camera& camera, const Map& map, int columns);

  /// The plan and the legend or, when it is shut, a line about any changes.
  void draw(const Canvas& canvas, const Instant& instant) const;

 private:
  void draw_plan(const Canvas& canvas, const Instant& instant) const;
  void draw_legend(const Canvas& canvas, const Instant& instant) const;

  bool open_ = false;
  bool crossings_ = false;
  bool all_round_ = false;
  bool depth_ = false;
  float widening_ = 0;  ///< Degrees.
  int halvings_ = 0;    ///< Of the number of rays.
  int shortenings_ = 0;
};

/// Replaces the picture that `renderer` has drawn with its depths: white is near, and black is the view distance.
void draw_depths(const render::Frame& frame, const render::Renderer& renderer, const render::Scene& scene);

}  // namespace gridfire::ui
