#include "client/render/camera.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridfire::render {
namespace {

constexpr float kNearestDepth = 0.05F;

Camera within_limits(Camera camera, int width) {
  camera.field_of_view = std::clamp(camera.field_of_view, kMinFieldOfView, kMaxFieldOfView);
  camera.view_distance = std::clamp(camera.view_distance, 0.25_fx, kMaxViewDistance);
  if (camera.rays <= 0 || camera.rays > width) camera.rays = width;
  return camera;
}

float in_cells(int64_t product) { return static_cast<float>(product) / Direction::kOne / Fixed::kOne; }

}  // namespace

Projection::Projection(const Camera& camera, int width, int height)
    : camera_(within_limits(camera, width)),
      width_(width),
      height_(height),
      focal_(width * 0.5 / std::tan(camera_.field_of_view * std::numbers::pi / 360)),
      per_focal_(1 / focal_) {}

std::optional<ScreenPoint> Projection::project(Vec2 point, float height) const {
  const Vec2 offset = point - camera_.position;
  const float depth = in_cells(dot(camera_.facing, offset));
  if (depth < kNearestDepth) return std::nullopt;
  const float scale = static_cast<float>(focal_) / depth;
  return ScreenPoint{static_cast<float>(width_) / 2 + in_cells(cross(camera_.facing, offset)) * scale,
                     static_cast<float>(height_) / 2 + (kEyeHeight - height) * scale, depth, scale};
}

}  // namespace gridfire::render
