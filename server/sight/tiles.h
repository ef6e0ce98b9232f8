// Sets of cells as 64-bit masks of 8x8 tiles, so that joining or intersecting them takes a word for each tile.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "shared/world/map.h"

namespace gridfire::server {

constexpr int kTileSide = 8;
constexpr int kTilesAcross = kMaxMapSide / kTileSide;

/// Numbered row by row, kTilesAcross to a row on every map.
using Tile = uint16_t;

// These take cells that are on the map.
constexpr Tile tile_of(CellPos cell) { return static_cast<Tile>((cell.y >> 3) * kTilesAcross + (cell.x >> 3)); }
constexpr int place_in_tile(CellPos cell) { return (cell.y & 7) * kTileSide + (cell.x & 7); }
constexpr CellPos first_cell(Tile tile) { return {tile % kTilesAcross * kTileSide, tile / kTilesAcross * kTileSide}; }

/// One more than the map's last tile.
inline size_t tile_count(const Map& map) { return size_t{tile_of({map.width() - 1, map.height() - 1})} + 1; }

// A large map has millions of these, and padding would add 60%.
#pragma pack(push, 2)
/// Some of the cells of one tile.
struct Patch {
  uint64_t cells = 0;  ///< A bit for each `place_in_tile`.
  Tile tile = 0;
};
#pragma pack(pop)

constexpr Patch patch_of(CellPos cell) { return {uint64_t{1} << place_in_tile(cell), tile_of(cell)}; }

/// Calls `visit(patch)` for the map's cells that touch the square which reaches `reach` each way from `centre`.
void for_each_patch_near(const Map& map, Vec2 centre, Fixed reach, auto&& visit) {
  const CellPos low = cell_of(centre - Vec2{reach, reach});
  const CellPos high = cell_of(centre + Vec2{reach, reach});
  const CellPos first{std::max(low.x, 0), std::max(low.y, 0)};
  const CellPos last{std::min(high.x, map.width() - 1), std::min(high.y, map.height() - 1)};
  constexpr uint64_t kAll = ~uint64_t{0};
  for (int y = first.y; y <= last.y; y = (y | 7) + 1) {
    const uint64_t rows = kAll << (y & 7) * 8 & kAll >> (7 - (std::min(last.y, y | 7) & 7)) * 8;
    for (int x = first.x; x <= last.x; x = (x | 7) + 1) {
      const uint64_t columns = 0xFFU << (x & 7) & 0xFFU >> (7 - (std::min(last.x, x | 7) & 7));
      visit(Patch{rows & columns * 0x0101010101010101, tile_of({x, y})});
    }
  }
}

/// A union that is being gathered. Reuse one: emptying it costs only the tiles that it holds.
class CellSet {
 public:
  void fit(const Map& map) { masks_.resize(tile_count(map)); }

  /// The patch is not empty.
  void add(Patch patch) {
    if (masks_[patch.tile] == 0) touched_.push_back(patch.tile);
    masks_[patch.tile] |= patch.cells;
  }

  /// Appends a patch for each tile, and leaves the set empty.
  void move_to(std::vector<Patch>& patches) {
    for (const Tile tile : touched_) patches.push_back({std::exchange(masks_[tile], 0), tile});
    touched_.clear();
  }

 private:
  std::vector<uint64_t> masks_;
  std::vector<Tile> touched_;
};

/// Numbered things, listed by the cells that they touch.
class Places {
 public:
  /// Empties it, to take things on `map`.
  void reset(const Map& map) {
    for (const Entry& entry : entries_) heads_[entry.patch.tile] = kNone;
    entries_.clear();
    heads_.resize(tile_count(map), kNone);
  }

  void add(const Map& map, uint32_t number, Vec2 centre, Fixed reach) {
    for_each_patch_near(map, centre, reach, [&](Patch patch) {
      entries_.push_back({patch, number, std::exchange(heads_[patch.tile], static_cast<uint32_t>(entries_.size()))});
    });
  }

  /// Calls `visit(number)` for each thing that touches the patch.
  void for_each_in(Patch patch, auto&& visit) const {
    for (uint32_t at = heads_[patch.tile]; at != kNone; at = entries_[at].next)
      if ((entries_[at].patch.cells & patch.cells) != 0) visit(entries_[at].number);
  }

 private:
  static constexpr uint32_t kNone = UINT32_MAX;

  struct Entry {
    Patch patch;
    uint32_t number;
    uint32_t next;  ///< In the same tile.
  };

  std::vector<uint32_t> heads_;
  std::vector<Entry> entries_;
};

}  // namespace gridfire::server
