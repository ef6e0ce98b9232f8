// Where the world is seen from, and how it falls on a frame.
#pragma once

#include <optional>

#include "shared/world/layout.h"
#include "shared/world/ray.h"

namespace gridfire::render {

constexpr float kMinFieldOfView = 1;
constexpr float kMaxFieldOfView = 170;
constexpr float kEyeHeight = 0.5F;  ///< Walls are one cell high.

struct Camera {
  Vec2 position;
  Direction facing{Direction::kOne, 0};    ///< Of length one: `direction(angle)`.
  float field_of_view = 90;                ///< Horizontal, in degrees.
  int rays = 0;                            ///< Zero is one for each column. Fewer make the walls chunky.
  Fixed view_distance = kMaxViewDistance;  ///< The map's own applies if that is less.
};

struct ScreenPoint {
  float x = 0;  ///< From the frame's left edge. The first pixel's centre is at 0.5.
  float y = 0;
  float depth = 0;  ///< In cells along the view direction.
  float scale = 0;  ///< Pixels to a cell at that depth.
};

/// A camera in front of a frame of a given size.
class Projection {
 public:
  /// Brings the field of view and the number of rays within their limits.
  explicit Projection(const Camera& camera = {}, int width = 1, int height = 1);

  const Camera& camera() const { return camera_; }
  int width() const { return width_; }
  int height() const { return height_; }

  /// Pixels to a cell at a depth of one.
  double focal() const { return focal_; }

  /// The ray through a place across the frame. Distance along it is depth.
  Ray ray_through(double x) const {
    const double side = (x - width_ * 0.5) * per_focal_;
    const Direction ahead = camera_.facing;
    return {camera_.position,
            {static_cast<int32_t>(ahead.x - ahead.y * side), static_cast<int32_t>(ahead.y + ahead.x * side)},
            camera_.view_distance};
  }

  /// The ray that finds a column's wall. With fewer rays than columns, neighbours share one.
  Ray ray_of(int column) const {
    if (camera_.rays == width_) return ray_through(column + 0.5);
    const int ray = column * camera_.rays / width_;
    return ray_through((ray + 0.5) * width_ / camera_.rays);
  }

  /// Where a point `height` cells above the floor appears, which may be outside the frame. Nothing if it is behind
  /// the camera or touches it.
  std::optional<ScreenPoint> project(Vec2 point, float height = kEyeHeight) const;

 private:
  Camera camera_;
  int width_;
  int height_;
  double focal_;
  double per_focal_;
};

}  // namespace gridfire::render
