// Finds the parts of a grid that are joined, such as what lies outside a drawing.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "shared/world/grid.h"

namespace gridfire::maps {

/// Calls `visit` with each position on the grid's edge, and twice with some.
template <class Value>
void for_each_on_edge(const Grid<Value>& grid, auto&& visit) {
  for (const int y : {0, grid.height() - 1}) for_each_cell({0, y}, {grid.width() - 1, y}, visit);
  for (const int x : {0, grid.width() - 1}) for_each_cell({x, 0}, {x, grid.height() - 1}, visit);
}

void for_each_side(CellPos at, auto&& visit) {
  for (const CellPos step : {CellPos{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) visit(at + step);
}

/// Changes each `from` that is joined to a start, side to side, into `to`. Returns how many there were.
template <class Value>
size_t flood(Grid<Value>& grid, Value from, Value to, auto&& for_each_start) {
  size_t count = 0;
  std::vector<CellPos> front;
  const auto reach = [&](CellPos at) {
    if (!grid.contains(at) || grid[at] != from) return;
    grid[at] = to;
    front.push_back(at);
    ++count;
  };
  for_each_start(reach);
  while (!front.empty())
    for (const CellPos at : std::exchange(front, {})) for_each_side(at, reach);
  return count;
}

template <class Value>
size_t flood_from_edge(Grid<Value>& grid, Value from, Value to) {
  return flood(grid, from, to, [&](auto&& start) { for_each_on_edge(grid, start); });
}

}  // namespace gridfire::maps
