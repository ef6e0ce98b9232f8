// A rectangle of values, one for each cell.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "shared/math/vec2.h"

namespace gridfire {

struct CellPos {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(CellPos, CellPos) = default;
  friend constexpr CellPos operator+(CellPos a, CellPos b) { return {a.x + b.x, a.y + b.y}; }
};

constexpr CellPos cell_of(Vec2 point) { return {point.x.floor(), point.y.floor()}; }
constexpr Vec2 corner_of(CellPos cell) { return {Fixed::from_int(cell.x), Fixed::from_int(cell.y)}; }
constexpr Vec2 centre_of(CellPos cell) { return corner_of(cell) + Vec2{0.5_fx, 0.5_fx}; }

/// Calls `visit(cell)` for each cell from `first` to `last`, both included, row by row.
constexpr void for_each_cell(CellPos first, CellPos last, auto&& visit) {
  for (int y = first.y; y <= last.y; ++y)
    for (int x = first.x; x <= last.x; ++x) visit(CellPos{x, y});
}

/// The same for the cells that touch the square which reaches `reach` each way from `centre`.
constexpr void for_each_cell_near(Vec2 centre, Fixed reach, auto&& visit) {
  for_each_cell(cell_of(centre - Vec2{reach, reach}), cell_of(centre + Vec2{reach, reach}), visit);
}

template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, Value fill = {})
      : width_(width), height_(height), values_(static_cast<size_t>(width) * height, fill) {}

  int width() const { return width_; }
  int height() const { return height_; }

  bool contains(CellPos cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height_);
  }

  /// The cell's place in `values()`.
  size_t index(CellPos cell) const { return static_cast<size_t>(cell.y) * width_ + cell.x; }

  Value& operator[](CellPos cell) { return values_[index(cell)]; }
  const Value& operator[](CellPos cell) const { return values_[index(cell)]; }

  std::span<Value> values() { return values_; }
  std::span<const Value> values() const { return values_; }

  void for_each_position(auto&& visit) const { for_each_cell({0, 0}, {width_ - 1, height_ - 1}, visit); }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Value> values_;
};

}  // namespace gridfire
