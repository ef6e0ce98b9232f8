#include "maps/formats/tiled/object.h"

#include <algorithm>
#include <cmath>

namespace gridfire::maps::tiled {
namespace {

/// How far from round, in cells, an ellipse that was dragged by hand may be and still be a circle.
constexpr double kRoundness = 0.05;

/// Where in a tile object its position is, from (0, 0) at the top left to (1, 1).
Point anchor_for(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  const auto along = [&](std::string_view low, std::string_view high) {
    if (alignment.find(low) != std::string_view::npos) return 0.0;
    return alignment.find(high) != std::string_view::npos ? 1.0 : 0.5;
  };
  return {along("left", "right"), along("top", "bottom")};
}

/// In pixels from the object's position, before it is turned.
Polyline outline_of(const Element& element, Point size, double cell_side) {
  if (element.is("polyline") || element.is("polygon")) {
    Polyline line = element.points;
    if (element.is("polygon") && !line.empty()) line.push_back(line.front());
    return line;
  }
  if (size == Point{}) return {};
  if (!element.is("ellipse")) return {{0, 0}, {size.x, 0}, size, {0, size.y}, {0, 0}};
  // The arc is made in cells, to which its fineness is suited.
  const Point radii = size * (0.5 / cell_side);
  Polyline line = arc(radii, radii, 0, 360);
  for (Point& point : line) point = point * cell_side;
  return line;
}

}  // namespace

void measure(const Element& element, Point offset, Point cell, Object& object) {
  const Point position = offset + Point{element.number("x"), element.number("y")};
  const Point size{element.number("width"), element.number("height")};
  object.rotation = std::fmod(element.number("rotation"), 360);
  const auto in_cells = [&](Point local) {
    const Point pixels = position + rotated(local, object.rotation);
    return Point{pixels.x / cell.x, pixels.y / cell.y};
  };
  const Point anchor = element.is("gid") ? anchor_for(element.text("alignment")) : Point{};
  object.centre = in_cells({size.x * (0.5 - anchor.x), size.y * (0.5 - anchor.y)});
  // A tile object of no class is a decoration, where a rectangle of no class is a wall.
  if (!element.is("gid") || role_in(object.kind) != Role::unstated)
    object.outline = outline_of(element, size, std::min(cell.x, cell.y));
  for (Point& point : object.outline) point = in_cells(point - Point{size.x * anchor.x, size.y * anchor.y});
  if (element.is("ellipse") && size.x > 0 && std::abs(size.x / cell.x - size.y / cell.y) < kRoundness)
    object.radius = size.x / cell.x / 2;
}

}  // namespace gridfire::maps::tiled
