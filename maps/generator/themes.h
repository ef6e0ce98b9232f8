// Materials, light and props that go together.
#pragma once

#include <array>

#include "shared/world/layout.h"

namespace gridfire::maps {

constexpr Rgb kFlame{215, 120, 45};
constexpr Rgb kLamplight{175, 140, 88};
constexpr Rgb kDaylight{110, 98, 90};
constexpr Rgb kColdLight{100, 128, 160};
constexpr Rgb kTealGlow{16, 140, 150};
constexpr Rgb kVioletGlow{140, 64, 230};

struct Theme {
  Material wall{};
  Material accent{};  ///< For trim, columns and cover.
  Material floor{};
  Material ceiling{};
  Material ground{};  ///< The floor under open sky.
  Rgb light;
  Rgb glow;  ///< Round the prop.
  PropKind prop{};

  Cell solid() const { return {CellKind::solid, wall, floor, ceiling}; }
  Cell indoors() const { return {CellKind::open, wall, floor, ceiling}; }
  Cell outdoors() const { return {CellKind::open, wall, ground, Material::sky}; }
};

constexpr auto kThemes = [] {
  using enum Material;
  return std::to_array<Theme>({
      {brick, stone, stone, wood, grass, kLamplight, kFlame, PropKind::torch},
      {steel, hazard, grate, steel, concrete, kColdLight, kFlame, PropKind::barrel},
      {panel, circuit, tile, grate, tile, kColdLight, kTealGlow, PropKind::terminal},
      {sandstone, marble, marble, wood, sand, kLamplight, kFlame, PropKind::torch},
      {moss, stone, stone, rock, grass, kDaylight, kTealGlow, PropKind::plant},
      {concrete, crate, grate, wood, concrete, kLamplight, kColdLight, PropKind::lamp},
  });
}();

}  // namespace gridfire::maps
