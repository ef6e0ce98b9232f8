// What a ray hits, found without the grid or fixed point.
#pragma once

#include <algorithm>
#include <cmath>

#include "shared/world/map.h"
#include "shared/world/ray.h"

namespace gridfire::test {

/// The nearest hit in doubles, testing everything in the map.
class BruteForce {
 public:
  BruteForce(const Map& map, const Ray& ray)
      : x_(ray.origin.x.to_double()),
        y_(ray.origin.y.to_double()),
        dx_(ray.direction.x / double{Direction::kOne}),
        dy_(ray.direction.y / double{Direction::kOne}) {
    for_each_cell({-1, -1}, {map.width(), map.height()}, [&](CellPos cell) {
      const Vec2 low = corner_of(cell);
      const Vec2 high = corner_of(cell + CellPos{1, 1});
      const Vec2 middle = centre_of(cell);
      const CellKind kind = map.cell(cell).kind;
      if (kind == CellKind::door_x) line({low.x, middle.y}, {high.x, middle.y});
      if (kind == CellKind::door_y) line({middle.x, low.y}, {middle.x, high.y});
      if (kind != CellKind::solid) return;
      for (const Vec2 end : {low, high})
        for (const Vec2 corner : {Vec2{low.x, high.y}, Vec2{high.x, low.y}}) line(end, corner);
    });
    for (const Wall& wall : map.layout().walls)
      for (size_t i = 1; i < wall.points.size(); ++i) line(wall.points[i - 1], wall.points[i]);
    for (const Pillar& pillar : map.layout().pillars) circle(pillar);
  }

  double nearest = 1e9;

 private:
  void line(Vec2 a, Vec2 b) {
    const double ax = a.x.to_double() - x_;
    const double ay = a.y.to_double() - y_;
    const double ex = (b.x - a.x).to_double();
    const double ey = (b.y - a.y).to_double();
    const double along = (ax * dy_ - ay * dx_) / (dx_ * ey - dy_ * ex);
    if (along >= 0 && along <= 1) keep((ax * ey - ay * ex) / (dx_ * ey - dy_ * ex));
  }

  void circle(Pillar pillar) {
    const double cx = pillar.centre.x.to_double() - x_;
    const double cy = pillar.centre.y.to_double() - y_;
    const double pace = std::hypot(dx_, dy_);
    const double aside = (cx * dy_ - cy * dx_) / pace;
    const double ahead = (cx * dx_ + cy * dy_) / pace;
    const double radius = pillar.radius.to_double();
    if (std::abs(aside) < radius) keep((ahead - std::sqrt(radius * radius - aside * aside)) / pace);
  }

  void keep(double found) {
    if (found >= 0) nearest = std::min(nearest, found);
  }

  double x_, y_, dx_, dy_;
};

}  // namespace gridfire::test
