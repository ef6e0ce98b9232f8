// The DDA: the one walk through the grid that every ray takes, for pictures, shots, light and sensors.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "shared/world/grid.h"

namespace gridfire {

/// Distances along a ray are multiples of its direction, whose parts may be up to 16 and are not both zero. So a
/// unit direction measures cells, and a camera's ray measures depth. The origin is within the grid's limits, and
/// the ray reaches no more than 8,192 cells.
struct Ray {
  Vec2 origin;
  Direction direction;
  Fixed range;

  constexpr Vec2 at(Fixed distance) const { return origin + direction * distance; }
};

/// A ray's entry into a cell.
struct Crossing {
  enum Line : uint8_t {
    none,  ///< The cell in which the ray starts.
    vertical,
    horizontal,
  };

  CellPos cell;
  Line line = none;

  /// Costs a division, which is why the walk leaves it to the visitors that want it.
  constexpr Fixed distance(const Ray& ray) const {
    if (line == none) return {};
    const int32_t pace = line == vertical ? ray.direction.x : ray.direction.y;
    const Fixed start = line == vertical ? ray.origin.x : ray.origin.y;
    const Fixed edge = Fixed::from_int((line == vertical ? cell.x : cell.y) + (pace < 0 ? 1 : 0));
    return Fixed::from_raw(int64_t{(edge - start).raw} * Direction::kOne / pace);
  }
};

namespace detail {

/// The cell that a ray is in just after `position`. From a grid line, that depends on which way it goes.
constexpr int cell_ahead(Fixed position, int32_t pace) { return Fixed{position.raw - (pace < 0 ? 1 : 0)}.floor(); }

constexpr int64_t gap_to_line(Fixed position, int cell, int32_t pace) {
  return (pace < 0 ? position - Fixed::from_int(cell) : Fixed::from_int(cell + 1) - position).raw;
}

}  // namespace detail

/// Calls `visit(crossing)` for each cell on the ray, in order, until it returns false or the range ends.
/// Each cell shares a side with the one before, even through an exact corner, so nothing passes between two cells
/// that touch diagonally.
[[gnu::always_inline]] constexpr void walk(const Ray& ray, auto&& visit) {
  const auto [dx, dy] = ray.direction;
  const CellPos stride{dx < 0 ? -1 : 1, dy < 0 ? -1 : 1};
  int x = detail::cell_ahead(ray.origin.x, dx);
  int y = detail::cell_ahead(ray.origin.y, dy);

  const Vec2 end = ray.at(ray.range);
  int crossings = (detail::cell_ahead(end.x, dx) - x) * stride.x + (detail::cell_ahead(end.y, dy) - y) * stride.y;

  // The distance to the next vertical line less that to the next horizontal one, times |dx| |dy|. Free of division,
  // it is exact however far the ray goes.
  const int64_t across = int64_t{dx} * stride.x;
  const int64_t down = int64_t{dy} * stride.y;
  int64_t lead = detail::gap_to_line(ray.origin.x, x, dx) * down - detail::gap_to_line(ray.origin.y, y, dy) * across;

  // Separate scalars stay in registers, where a whole Crossing would go through memory at each step.
  Crossing::Line line = Crossing::none;
  while (visit(Crossing{{x, y}, line}) && crossings-- > 0) {
    if (lead < 0) {
      x += stride.x;
      line = Crossing::vertical;
      lead += down * Fixed::kOne;
    } else {
      y += stride.y;
      line = Crossing::horizontal;
      lead -= across * Fixed::kOne;
    }
  }
}

}  // namespace gridfire
