// A lattice of four by four points in each cell, and at which of them a body fits. It finds the ways among shapes that
// a straight line between two cells would miss.
#pragma once

#include <cstdint>

#include "shared/world/map.h"

namespace gridfire::ai {

constexpr int kFootholdsAcross = 4;

/// A cell's footholds are numbered row by row.
constexpr Vec2 foothold(CellPos cell, int number) {
  return corner_of(cell) + Vec2{0.125_fx + 0.25_fx * (number % 4), 0.125_fx + 0.25_fx * (number / 4)};
}

/// The footholds of two by two cells, as one word: a byte for each row. They are so close that a body can step
/// between any two that are free and side by side.
struct Patch {
  CellPos first;  ///< The top left cell.
  uint64_t free = 0;

  /// The patch's bits for some of the footholds of one of its cells.
  uint64_t bits(CellPos cell, uint16_t footholds) const;

  /// The place of the lowest bit.
  Vec2 point(uint64_t bits) const;

  /// The free footholds within one step of `bits`, and within any number of steps.
  uint64_t step_from(uint64_t bits) const;
  uint64_t flood_from(uint64_t bits) const;
};

class Footholds {
 public:
  explicit Footholds(const Map& map);

  /// A bit for each free foothold. Only for a map that has shapes.
  uint16_t free_in(const Map& map, CellPos cell) const;
  Patch patch(const Map& map, CellPos first) const;

 private:
  void block_near(Vec2 from, Vec2 to, Fixed length, Fixed reach);

  Grid<uint16_t> blocked_;  ///< By shapes.
};

}  // namespace gridfire::ai
