// Overlapping discs hollow out chambers and the tunnels between them, so the caves are connected by construction.
// The walls are the contour at which the depth of that hollow is zero, traced by marching squares.
#include <array>

#include "maps/generator/plots.h"
#include "maps/generator/terrains.h"
#include "maps/generator/themes.h"

namespace gridfire::maps {
namespace {

constexpr int kPitch = 11;

/// Clockwise. Side i of a cell runs from corner i to the next.
constexpr std::array<CellPos, 5> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
constexpr std::array<CellPos, 4> kAcross{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// How far each corner of the grid is inside the hollow. Zero or less is rock, as the map's edge always is.
using Depths = Grid<Fixed>;

void hollow(Depths& depths, Vec2 centre, Fixed radius) {
  const Area inside = Area{{0, 0}, {depths.width() - 1, depths.height() - 1}}.inset(1);
  for_each_cell_near(centre + Vec2{0.5_fx, 0.5_fx}, radius + 0.5_fx, [&](CellPos corner) {
    if (!depths.contains(corner)) return;
    const Fixed depth = radius - length(corner_of(corner) - centre);
    depths[corner] = std::max(depths[corner], inside.contains(corner) ? depth : std::min(depth, 0_fx));
  });
}

/// A tunnel bows to one side, as far as a narrow map allows, and narrows in the middle.
void dig_tunnel(Depths& depths, Vec2 from, Vec2 to, Random& random) {
  const Fixed leeway = std::min(Fixed::from_int(std::min(depths.width(), depths.height()) - 4) / 4, 1.8_fx);
  const Vec2 bow = to_the_right(unit(to - from)) * random.between(-leeway, leeway);
  const Fixed narrowing = random.between(0.1_fx, 0.8_fx);
  const int steps = length(to - from).floor();
  for (int i = 1; i < steps; ++i) {
    const Fixed arch = Fixed::from_int(4 * i * (steps - i)) / (steps * steps);
    hollow(depths, lerp(from, to, i, steps) + bow * arch, 2_fx - narrowing * arch);
  }
}

struct Grotto {
  Material floor{};
  Material ceiling{};
  Material column{};
  PropKind prop{};
  Rgb light;
};

constexpr auto kGrottoes = [] {
  using enum Material;
  return std::to_array<Grotto>({
      {grass, sky, moss, PropKind::plant, kLamplight},
      {sand, sky, sandstone, PropKind::torch, kFlame},
      {rock, rock, rock, PropKind::torch, kFlame},
      {moss, rock, moss, PropKind::plant, kTealGlow},
      {stone, rock, stone, PropKind::statue, kVioletGlow},
  });
}();

/// Everything stands well inside the chamber's disc, so it blocks no tunnel.
void dress_chamber(Layout& layout, Vec2 centre, Fixed radius, Random& random) {
  const Grotto& grotto = random.pick(kGrottoes);
  for_each_cell_near(centre, radius, [&](CellPos cell) {
    if (!layout.cells.contains(cell) || squared(centre_of(cell) - centre) > squared(radius)) return;
    layout.cells[cell].floor = grotto.floor;
    layout.cells[cell].ceiling = grotto.ceiling;
  });
  const Angle turn = random.angle();
  const auto halfway = [&](Angle angle) { return centre + direction(turn + angle) * (radius / 2); };
  layout.props.push_back({halfway(0_deg), grotto.prop});
  layout.lights.push_back({halfway(0_deg), radius + 3.5_fx, grotto.light});
  if (radius < 2.4_fx) return;
  layout.pillars.push_back({halfway(130_deg), radius * random.between(0.1_fx, 0.2_fx), grotto.column});
  layout.pillars.push_back({halfway(250_deg), random.between(0.12_fx, 0.3_fx), grotto.column});
}

void dig(Layout& layout, Depths& depths, Random& random) {
  const Grid<Area> plots = divide_into_plots(layout.cells.width(), layout.cells.height(), kPitch);
  const Grid<Joins> joins = braided_maze(plots.width(), plots.height(), 2, random);
  Grid<Vec2> centres(plots.width(), plots.height());
  plots.for_each_position([&](CellPos plot) {
    const Fixed room = Fixed::from_int(plots[plot].shorter_side()) / 2;
    const Fixed radius = std::max(room * random.between(0.45_fx, 0.85_fx), 1.6_fx);
    const Direction astray = direction(random.angle());
    centres[plot] = plots[plot].middle() + astray * std::clamp(room - radius, 0_fx, 2_fx);
    hollow(depths, centres[plot], radius);
    for (int lobe = 0; lobe < 3; ++lobe)
      hollow(depths, centres[plot] + direction(random.angle()) * (radius * 0.65_fx), radius * 0.6_fx);
    dress_chamber(layout, centres[plot], radius, random);
  });
  plots.for_each_position([&](CellPos plot) {
    if (joins[plot].right) dig_tunnel(depths, centres[plot], centres[plot + CellPos{1, 0}], random);
    if (joins[plot].down) dig_tunnel(depths, centres[plot], centres[plot + CellPos{0, 1}], random);
  });
}

bool is_hollow(const Depths& depths, CellPos cell, int corner) { return depths[cell + kCorners[corner]] > 0_fx; }

/// Follows the contour that enters a cell by a side, all the way round, and marks each side that it enters by.
Wall trace_outline(const Depths& depths, Grid<uint8_t>& entered, CellPos cell, int side) {
  Wall wall{{}, Material::rock};
  while ((entered[cell] >> side & 1) == 0) {
    entered[cell] |= static_cast<uint8_t>(1 << side);
    const CellPos rock = cell + kCorners[side];
    const CellPos air = cell + kCorners[side + 1];
    const Fixed share = std::clamp(depths[rock] / (depths[rock] - depths[air]), 0.05_fx, 0.95_fx);
    wall.points.push_back(corner_of(rock) + (corner_of(air) - corner_of(rock)) * share);
    while (is_hollow(depths, cell, side + 1)) side = (side + 1) % 4;
    cell = cell + kAcross[side];
    side = (side + 2) % 4;
  }
  wall.points.push_back(wall.points.front());
  return wall;
}

}  // namespace

void build_caves(Layout& layout, Random& random) {
  layout.ambient = {128, 128, 156};
  layout.fog = {12, 16, 26};
  std::ranges::fill(layout.cells.values(), Cell{CellKind::solid, Material::rock, Material::sand, Material::rock});
  Depths depths(layout.cells.width() + 1, layout.cells.height() + 1, -1_fx);
  dig(layout, depths, random);

  Grid<uint8_t> entered(layout.cells.width(), layout.cells.height());
  layout.cells.for_each_position([&](CellPos cell) {
    for (int side = 0; side < 4; ++side) {
      if (!is_hollow(depths, cell, side + 1)) continue;
      layout.cells[cell].kind = CellKind::open;
      if (!is_hollow(depths, cell, side) && (entered[cell] >> side & 1) == 0)
        layout.walls.push_back(trace_outline(depths, entered, cell, side));
    }
  });
}

}  // namespace gridfire::maps
