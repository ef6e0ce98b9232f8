// What `render` and `tour` have in common: how a view is asked for, and what stands in it.
#pragma once

#include <vector>

#include "client/assets/gallery.h"
#include "maps/tool/command.h"

namespace gridfire::maps {

Parameter size_parameter();
Parameter field_of_view_parameter();

/// A map, ready to be drawn at the size and field of view that the arguments give.
class Viewing {
 public:
  explicit Viewing(const Arguments& arguments);

  int width() const { return size_.first; }
  int height() const { return size_.second; }

  // These throw BadInput for a place outside the map, and `camera` for one in a solid cell.

  render::Camera camera(double x, double y, double degrees) const;
  void add_player(double x, double y);

  /// The props and the players, as the game would gather them for a frame. It is valid until the next call.
  render::Scene scene(const render::Camera& camera);

 private:
  Vec2 place(const char* what, double x, double y) const;

  std::pair<int, int> size_;
  float field_of_view_;
  assets::Gallery gallery_;
  render::Scenery scenery_;
  std::vector<Vec2> players_;
  std::vector<render::Sprite> sprites_;
};

}  // namespace gridfire::maps
