// A checked layout, indexed so that rays and bodies find what is in a cell at once.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shared/world/layout.h"

namespace gridfire {

/// A piece of a wall, at most kMaxSegmentLength long, so that tests against it fit in 64 bits.
struct Segment {
  Vec2 from;
  Vec2 to;
  Fixed length;
  Fixed u;           ///< The texture's coordinate at `from`, in cells.
  Direction normal;  ///< To the right of someone who walks from `from` to `to`.
  Material material{};
};

constexpr Fixed kMaxSegmentLength = 2_fx;
constexpr size_t kMaxSegments = 1 << 21;
constexpr size_t kMaxShapesInCell = 255;

/// What a ray or a body must test in a cell. The bits combine.
enum Contents : uint8_t { empty_cell = 0, solid_cell = 1, door_cell = 2, shapes_cell = 4 };

class Map {
 public:
  /// Throws BadInput if the layout is past a limit.
  explicit Map(Layout layout);

  /// Replaces the places that the game uses, on which no index depends. Throws BadInput if they are past a limit.
  void set_places(std::vector<Spawn> spawns, std::vector<Pickup> pickups, std::vector<Flag> flags);

  const Layout& layout() const { return layout_; }
  int width() const { return layout_.cells.width(); }
  int height() const { return layout_.cells.height(); }
  bool has_doors() const { return has_doors_; }

  /// Outside the grid is solid.
  uint8_t contents(CellPos cell) const { return contents_.contains(cell) ? contents_[cell] : uint8_t{solid_cell}; }
  bool is_solid(CellPos cell) const { return (contents(cell) & solid_cell) != 0; }

  /// Outside the grid is a solid cell of the default material.
  Cell cell(CellPos cell) const { return layout_.cells.contains(cell) ? layout_.cells[cell] : Cell{CellKind::solid}; }

  std::span<const Segment> segments() const { return segments_; }

  /// Calls `visit` with each Segment and each Pillar that touches a cell.
  void for_each_shape(CellPos cell, auto&& visit) const {
    if ((contents(cell) & shapes_cell) == 0) return;
    const size_t index = contents_.index(cell);
    for (uint32_t i = first_shape_[index]; i < first_shape_[index + 1]; ++i) {
      const uint32_t shape = shapes_[i];
      if (shape < segments_.size())
        visit(segments_[shape]);
      else
        visit(layout_.pillars[shape - segments_.size()]);
    }
  }

 private:
  void index_shapes();

  Layout layout_;
  Grid<uint8_t> contents_;
  bool has_doors_ = false;
  std::vector<Segment> segments_;
  std::vector<uint32_t> first_shape_;  ///< Where each cell's run of `shapes_` starts.
  std::vector<uint32_t> shapes_;       ///< Segments by their index, then pillars.
};

}  // namespace gridfire
