// Where a body can stand in each cell, and to which of the eight neighbours it can walk from there.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/ai/footholds.h"

namespace gridfire::ai {

/// Clockwise from +x, so odd steps are diagonal and a step's opposite is four further on.
constexpr std::array<CellPos, 8> kSteps{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// Doors count as open. A diagonal step never cuts the corner of a solid cell. Among shapes, a gap one cell wide is
/// found wherever it lies, and nearly always one of 0.9.
class CellGraph {
 public:
  explicit CellGraph(const Map& map);

  int width() const { return exits_.width(); }
  int height() const { return exits_.height(); }

  /// Whether a body fits somewhere in the cell. Outside the grid it does not.
  bool has_room(CellPos cell) const { return stands_.contains(cell) && stands_[cell] != kNoRoom; }

  /// Where a body stands in a cell that has room: the centre, unless a shape is in the way.
  Vec2 stand(CellPos cell) const;

  /// A bit for each of kSteps that a body can take.
  uint8_t exits(CellPos cell) const { return exits_[cell]; }

  void for_each_neighbour(CellPos cell, auto&& visit) const {
    for (unsigned left = exits_[cell]; left != 0; left &= left - 1) visit(cell + kSteps[std::countr_zero(left)]);
  }

  /// Appends the points by which a body takes an exit, walking straight between them. The stand of `to`, where it
  /// ends, comes first, and is usually all.
  void append_passage(const Map& map, CellPos from, CellPos to, std::vector<Vec2>& points) const;

 private:
  static constexpr uint8_t kCentre = 254;
  static constexpr uint8_t kNoRoom = 255;

  uint8_t find_stand(const Map& map, CellPos cell) const;
  void link(CellPos cell, int step);
  bool link_straight(const Map& map, CellPos cell);
  void link_winding(const Map& map, CellPos cell);
  std::optional<Patch> patch_joining(const Map& map, CellPos a, CellPos b) const;
  uint64_t stand_in(const Patch& patch, CellPos cell) const;

  Footholds footholds_;
  Grid<uint8_t> stands_;  ///< kCentre, kNoRoom or the number of a foothold.
  Grid<uint8_t> exits_;
};

}  // namespace gridfire::ai
