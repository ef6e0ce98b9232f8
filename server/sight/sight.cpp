#include "server/sight/sight.h"

#include <bit>

namespace gridfire::server {

Sight::Standpoints Sight::flood(const Map& map, Vec2 eye, Fixed reach) {
  const CellPos first = cell_of(eye - Vec2{reach, reach});
  const auto bit = [&](CellPos cell) { return uint64_t{1} << ((cell.y - first.y) * kTileSide + cell.x - first.x); };
  uint64_t open = 0;
  for_each_cell_near(eye, reach, [&](CellPos cell) {
    const Vec2 offset = centre_of(cell) - eye;
    const Vec2 gap{std::max(abs(offset.x) - 0.5_fx, 0_fx), std::max(abs(offset.y) - 0.5_fx, 0_fx)};
    open |= bit(cell) * (static_cast<uint64_t>(squared(gap) <= squared(reach)) & (map.is_solid(cell) ? 0U : 1U));
  });
  // The window's last column is never open, so a shift cannot carry a cell round to the next row.
  uint64_t reached = bit(cell_of(eye));
  for (uint64_t before = 0; reached != before;) {
    before = reached;
    reached = (reached | reached << 1 | reached >> 1 | reached << kTileSide | reached >> kTileSide) & open;
  }
  return {first, reached};
}

bool Sight::look(const Map& map, Sightlines& sightlines, Vec2 eye, Fixed reach, Tick now, CellSet& scratch) {
  const Standpoints standpoints = flood(map, eye, reach);
  if (std::exchange(standpoints_, standpoints) == standpoints) return false;
  for (uint64_t left = standpoints.cells; left != 0; left &= left - 1) {
    const int place = std::countr_zero(left);
    const auto field = sightlines.from(standpoints.first + CellPos{place % kTileSide, place / kTileSide}, now);
    if (!field) {
      for_each_patch_near(map, eye, map.layout().view_distance + reach, [&](Patch patch) { scratch.add(patch); });
      standpoints_ = {};
      break;
    }
    for (const Patch patch : *field) scratch.add(patch);
  }
  patches_.clear();
  scratch.move_to(patches_);
  sightlines.expect(eye, now);
  return true;
}

bool Sight::touches(const Map& map, Vec2 centre, Fixed reach) const {
  uint64_t shared = 0;
  for_each_patch_near(map, centre, reach, [&](Patch near) {
    for (const Patch seen : patches_) shared |= seen.tile == near.tile ? seen.cells & near.cells : 0;
  });
  return shared != 0;
}

}  // namespace gridfire::server
