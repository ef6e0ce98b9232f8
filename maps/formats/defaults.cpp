#include "maps/formats/defaults.h"

#include <algorithm>
#include <array>

#include "shared/math/random.h"

namespace gridfire::maps {
namespace {

constexpr int kDistrictSide = 12;
constexpr int kAccentSpacing = 6;

struct District {
  Material wall;
  Material accent;
  Material block;  ///< For a cell that stands alone.
};

constexpr auto kDistricts = std::to_array<District>({{Material::stone, Material::moss, Material::crate},
                                                     {Material::brick, Material::wood, Material::crate},
                                                     {Material::concrete, Material::steel, Material::hazard},
                                                     {Material::sandstone, Material::marble, Material::marble},
                                                     {Material::steel, Material::circuit, Material::crate}});

CellKind kind_at(const Grid<Cell>& cells, CellPos at) { return cells.contains(at) ? cells[at].kind : CellKind::solid; }

/// How well the two neighbours along `step` would hold a door's ends.
int support(const Grid<Cell>& cells, CellPos at, CellPos step) {
  int total = 0;
  for (const CellKind kind : {kind_at(cells, at + step), kind_at(cells, at + CellPos{-step.x, -step.y})}) {
    if (kind == CellKind::solid) total += 3;
    if (is_door(kind)) total += 2;
  }
  return total;
}

}  // namespace

CellKind door_across(const Grid<Cell>& cells, CellPos at) {
  return support(cells, at, {1, 0}) >= support(cells, at, {0, 1}) ? CellKind::door_x : CellKind::door_y;
}

void hang_doors(Grid<Cell>& cells) {
  cells.for_each_position([&](CellPos at) {
    if (is_door(cells[at].kind)) cells[at].kind = door_across(cells, at);
  });
}

Material WallPalette::material_for(int64_t kind) {
  using enum Material;
  static constexpr std::array kWalls{Cell{}.wall, brick, stone, wood,   steel,  moss, sandstone, circuit, marble,
                                     rock,        crate, panel, hazard, orange, blue, tile,      grate};
  const size_t index = std::ranges::find(kinds_, kind) - kinds_.begin();
  if (index == kWalls.size()) return kWalls[static_cast<uint64_t>(kind) % kWalls.size()];
  if (index == kinds_.size()) kinds_.push_back(kind);
  return kWalls[index];
}

void vary_walls(Grid<Cell>& cells) {
  cells.for_each_position([&](CellPos at) {
    Cell& cell = cells[at];
    if (cell.kind != CellKind::solid || cell.wall != Cell{}.wall) return;
    const District district = Random(at.y / kDistrictSide * kMaxMapSide + at.x / kDistrictSide).pick(kDistricts);
    if (support(cells, at, {1, 0}) + support(cells, at, {0, 1}) == 0)
      cell.wall = district.block;
    else
      cell.wall = (at.x + at.y) % kAccentSpacing == kAccentSpacing / 2 ? district.accent : district.wall;
  });
}

}  // namespace gridfire::maps
