#include "shared/ai/footholds.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "shared/ai/sweep.h"

namespace gridfire::ai {
namespace {

/// The footholds that are too near a solid cell on each side or corner, or in it.
constexpr auto kBlockedBySolid = std::to_array<std::pair<CellPos, uint16_t>>({
    {{-1, -1}, 0x0001},
    {{0, -1}, 0x000f},
    {{1, -1}, 0x0008},  //
    {{-1, 0}, 0x1111},
    {{0, 0}, 0xffff},
    {{1, 0}, 0x8888},  //
    {{-1, 1}, 0x1000},
    {{0, 1}, 0xf000},
    {{1, 1}, 0x8000},
});

constexpr uint64_t kLeftColumn = 0x0101010101010101;
constexpr uint64_t kRightColumn = kLeftColumn << 7;

}  // namespace

uint64_t Patch::bits(CellPos cell, uint16_t footholds) const {
  uint64_t rows = 0;
  for (int row = 0; row < kFootholdsAcross; ++row) rows |= (uint64_t{footholds} >> 4 * row & 0xf) << 8 * row;
  return rows << ((cell.x - first.x) * 4 + (cell.y - first.y) * 32);
}

Vec2 Patch::point(uint64_t bits) const {
  const int index = std::countr_zero(bits);
  return foothold(first, 0) + corner_of({index % 8, index / 8}) / kFootholdsAcross;
}

uint64_t Patch::step_from(uint64_t bits) const {
  return (bits | bits << 8 | bits >> 8 | (bits & ~kRightColumn) << 1 | (bits & ~kLeftColumn) >> 1) & free;
}

uint64_t Patch::flood_from(uint64_t bits) const {
  for (uint64_t before = 0; bits != before;) before = std::exchange(bits, step_from(bits));
  return bits;
}

Footholds::Footholds(const Map& map) {
  if (map.segments().empty() && map.layout().pillars.empty()) return;
  blocked_ = {map.width(), map.height()};
  for (const Segment& segment : map.segments()) block_near(segment.from, segment.to, segment.length, kPlanningRadius);
  for (const Pillar& pillar : map.layout().pillars)
    block_near(pillar.centre, pillar.centre, {}, pillar.radius + kPlanningRadius);
}

void Footholds::block_near(Vec2 from, Vec2 to, Fixed length, Fixed reach) {
  const auto lattice = [](Fixed position, int cells) {
    return std::clamp((position * kFootholdsAcross).floor(), 0, cells * kFootholdsAcross - 1);
  };
  const CellPos first{lattice(std::min(from.x, to.x) - reach, blocked_.width()),
                      lattice(std::min(from.y, to.y) - reach, blocked_.height())};
  const CellPos last{lattice(std::max(from.x, to.x) + reach, blocked_.width()),
                     lattice(std::max(from.y, to.y) + reach, blocked_.height())};
  const Line line{from, to, length};
  for_each_cell(first, last, [&](CellPos at) {
    const CellPos cell{at.x >> 2, at.y >> 2};
    const int number = (at.y & 3) * kFootholdsAcross + (at.x & 3);
    if (line.passes_within(reach, foothold(cell, number))) blocked_[cell] |= static_cast<uint16_t>(1 << number);
  });
}

uint16_t Footholds::free_in(const Map& map, CellPos cell) const {
  if (!blocked_.contains(cell)) return 0;
  uint16_t blocked = blocked_[cell];
  for (const auto& [offset, footholds] : kBlockedBySolid)
    if (map.is_solid(cell + offset)) blocked |= footholds;
  return static_cast<uint16_t>(~blocked);
}

Patch Footholds::patch(const Map& map, CellPos first) const {
  Patch result{first};
  for_each_cell(first, first + CellPos{1, 1},
                [&](CellPos cell) { result.free |= result.bits(cell, free_in(map, cell)); });
  return result;
}

}  // namespace gridfire::ai
