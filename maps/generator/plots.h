// Rectangles of cells, a map divided into a lattice of them, and a maze that joins them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "shared/math/random.h"
#include "shared/world/grid.h"

namespace gridfire::maps {

/// Both corners are included.
struct Area {
  CellPos first;
  CellPos last;

  int width() const { return last.x - first.x + 1; }
  int height() const { return last.y - first.y + 1; }
  int shorter_side() const { return std::min(width(), height()); }
  Vec2 middle() const { return (centre_of(first) + centre_of(last)) / 2; }
  Area inset(int cells) const { return {first + CellPos{cells, cells}, last + CellPos{-cells, -cells}}; }
  bool contains(CellPos cell) const {
    return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
  }
  void for_each(auto&& visit) const { for_each_cell(first, last, visit); }

  /// The middle of one of the four corner cells, clockwise from the top left.
  Vec2 corner(int number) const {
    return centre_of({number == 1 || number == 2 ? last.x : first.x, number >= 2 ? last.y : first.y});
  }
};

/// At least one plot, with a line of cells between each and the next and all round the outside. They repeat every
/// `pitch` cells, or a little more so as to fill the map.
[[nodiscard]] Grid<Area> divide_into_plots(int width, int height, int pitch);

struct Joins {
  bool right = false;
  bool down = false;
};

/// A random maze that reaches every plot. Wherever there is room for a loop, it has no dead end, and
/// one plot in `plots_per_loop` gets one more way out besides.
[[nodiscard]] Grid<Joins> braided_maze(int width, int height, int plots_per_loop, Random& random);

}  // namespace gridfire::maps
