// The cells that a viewer could see from anywhere that they could soon be.
#pragma once

#include "server/sight/sightlines.h"

namespace gridfire::server {

class Sight {
 public:
  static constexpr Fixed kMaxReach = 3_fx;

  /// Takes in the fields of view of all cells that can be walked to within `reach` of `eye`. Where one is not
  /// prepared, that is everything within the view distance. Returns false if nothing can have changed.
  /// `scratch` fits the map, and is empty before and after.
  bool look(const Map& map, Sightlines& sightlines, Vec2 eye, Fixed reach, Tick now, CellSet& scratch);

  std::span<const Patch> patches() const { return patches_; }

  /// Whether it has a cell that touches the square which reaches `reach` each way from `centre`.
  bool touches(const Map& map, Vec2 centre, Fixed reach) const;

 private:
  /// Cells in an 8x8 window, which need not be a tile.
  struct Standpoints {
    CellPos first;
    uint64_t cells = 0;

    friend bool operator==(Standpoints, Standpoints) = default;
  };

  static Standpoints flood(const Map& map, Vec2 eye, Fixed reach);

  Standpoints standpoints_;  ///< Empty until all of theirs are prepared.
  std::vector<Patch> patches_;
};

}  // namespace gridfire::server
