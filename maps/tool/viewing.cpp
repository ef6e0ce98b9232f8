#include "maps/tool/viewing.h"

#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "maps/formats/load.h"
#include "shared/text/bad_input.h"

namespace gridfire::maps {
namespace {

constexpr int kMaxSide = 8192;

}  // namespace

Parameter size_parameter() { return {"--size", "WxH", "The frame's size in pixels", "1920x1080"}; }
Parameter field_of_view_parameter() { return {"--fov", "DEGREES", "The horizontal field of view", "90"}; }

Viewing::Viewing(const Arguments& arguments)
    : size_(arguments.size("--size", 1, kMaxSide)),
      field_of_view_(static_cast<float>(arguments.number("--fov", render::kMinFieldOfView, render::kMaxFieldOfView))),
      scenery_(std::make_shared<Map>(load_map(arguments.text("MAP"))), gallery_.artwork()) {}

Vec2 Viewing::place(const char* what, double x, double y) const {
  const Map& map = scenery_.map();
  if (x < 0 || y < 0 || x >= map.width() || y >= map.height())
    throw BadInput(
        fmt::format("the {} at ({:g}, {:g}) is outside the {}x{} map", what, x, y, map.width(), map.height()));
  return {Fixed::from_double(x), Fixed::from_double(y)};
}

render::Camera Viewing::camera(double x, double y, double degrees) const {
  const Vec2 position = place("camera", x, y);
  if (scenery_.map().is_solid(cell_of(position)))
    throw BadInput(fmt::format("the camera at ({:g}, {:g}) is inside a wall", x, y));
  // An Angle is too coarse to put every edge in the column that the degrees call for.
  const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
  const auto part = [](double share) { return static_cast<int32_t>(std::lround(share * Direction::kOne)); };
  return {position, {part(std::cos(radians)), part(std::sin(radians))}, field_of_view_};
}

void Viewing::add_player(double x, double y) { players_.push_back(place("sprite", x, y)); }

render::Scene Viewing::scene(const render::Camera& camera) {
  const Layout& layout = scenery_.map().layout();
  sprites_.clear();
  gallery_.add_props(layout, camera.position, sprites_);
  for (const Vec2 player : players_)
    if (squared(player - camera.position) < squared(layout.view_distance))
      sprites_.push_back(gallery_.character(assets::Livery::orange, assets::Pose::stand, player, {}, camera.position));
  return {scenery_, camera, {}, sprites_};
}

}  // namespace gridfire::maps
