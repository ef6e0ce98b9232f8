// Choices that are made for a map which does not make them itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "shared/world/layout.h"

namespace gridfire::maps {

constexpr Fixed kDefaultPillarRadius = 0.3_fx;
constexpr Fixed kDefaultLightRadius = 6_fx;
constexpr Rgb kDefaultLightColour{255, 224, 176};

/// Under this a map's lights stand out. A map with no lights is evenly lit.
constexpr Rgb kAmbientAmongLights{112, 112, 128};

constexpr Cell kDoorCell{CellKind::door_x, Material::door};

/// The kind of door that spans the gap between a cell's solid neighbours, or else continues a row of doors.
[[nodiscard]] CellKind door_across(const Grid<Cell>& cells, CellPos at);

/// Sets every door's axis from its neighbours.
void hang_doors(Grid<Cell>& cells);

/// Gives each kind of wall that a file has a material, unlike those of the kinds before it.
class WallPalette {
 public:
  Material material_for(int64_t kind);
  size_t kinds() const { return kinds_.size(); }

 private:
  std::vector<int64_t> kinds_;
};

/// Varies the solid cells of the default material, so that the parts of a map can be told apart.
void vary_walls(Grid<Cell>& cells);

}  // namespace gridfire::maps
