// Lines and curves in floating point, on their way to becoming walls.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "shared/world/layout.h"

namespace gridfire::maps {

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double b) { return {a.x * b, a.y * b}; }
  friend double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
  friend double length(Point a) { return std::sqrt(dot(a, a)); }
};

using Polyline = std::vector<Point>;

inline Point point_of(Vec2 a) { return {a.x.to_double(), a.y.to_double()}; }

/// The point must be on the grid.
inline Vec2 vec2_of(Point a) { return {Fixed::from_double(a.x), Fixed::from_double(a.y)}; }

/// Turned about the origin, from +x toward +y.
[[nodiscard]] Point rotated(Point point, double degrees);

[[nodiscard]] double distance_to_segment(Point point, Point from, Point to);

/// Part of an ellipse, at most a whole turn, in pieces so short that it looks smooth.
[[nodiscard]] Polyline arc(Point centre, Point radii, double from_degrees, double to_degrees);

/// A smooth curve through two or more points, with no loop or cusp between them.
[[nodiscard]] Polyline spline(Polyline through, bool closed);

/// Fewer of the points, with none of the others farther than `tolerance` from the result.
[[nodiscard]] Polyline simplified(std::span<const Point> line, double tolerance);

/// Adds walls to a layout, and refuses as soon as they have too many points.
class WallBuilder {
 public:
  explicit WallBuilder(Layout& layout) : layout_(layout) {}

  /// Adds the parts of `line` that are on the grid. False if there are none.
  bool add(std::span<const Point> line, Material material);

 private:
  Layout& layout_;
  size_t points_ = 0;
};

}  // namespace gridfire::maps
