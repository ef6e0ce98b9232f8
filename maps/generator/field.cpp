// Ruins under open sky. Each plot holds one piece of cover that stays inside it and closes no loop, so there is
// always a way round.
#include "maps/generator/plots.h"
#include "maps/generator/terrains.h"
#include "maps/generator/themes.h"
#include "shared/ai/noise.h"

namespace gridfire::maps {
namespace {

constexpr int kPitch = 6;
constexpr size_t kMostCellsWithPosts = 1 << 20;

/// The circle that a piece of cover may fill.
struct Site {
  Vec2 centre;
  Fixed radius;
  Angle facing;
  Material material{};

  Vec2 rim(Angle turn) const { return centre + direction(facing + turn) * radius; }
};

/// A post at each end gives a thin wall some bulk, unless the map is so large that it would run out of pillars.
void add_wall(Layout& layout, const Wall& wall) {
  layout.walls.push_back(wall);
  if (layout.cells.values().size() > kMostCellsWithPosts) return;
  for (const Vec2 end : {wall.points.front(), wall.points.back()})
    layout.pillars.push_back({end, 0.15_fx, wall.material});
}

void add_curve(Layout& layout, const Site& site, Random& random) {
  Wall curve{{}, site.material};
  const int pieces = random.between(5, 9);
  for (int i = 0; i <= pieces; ++i) curve.points.push_back(site.rim(Angle::from_raw(i * (18_deg).raw)));
  add_wall(layout, curve);
  layout.props.push_back({site.centre, PropKind::torch});
  layout.lights.push_back({site.centre, 4.5_fx, kFlame});
}

void add_pavilion(Layout& layout, const Site& site) {
  const CellPos middle = cell_of(site.centre);
  const Area roof = Area{middle, middle}.inset(-1);
  roof.for_each([&](CellPos cell) {
    layout.cells[cell].floor = Material::marble;
    layout.cells[cell].ceiling = cell == middle ? Material::lamp : Material::wood;
  });
  for (int corner = 0; corner < 4; ++corner) layout.pillars.push_back({roof.corner(corner), 0.22_fx, Material::marble});
  layout.lights.push_back({centre_of(middle), 5_fx, kLamplight});
}

void add_cover(Layout& layout, const Site& site, Random& random) {
  switch (random.below(10)) {
    case 0:
    case 1: add_curve(layout, site, random); break;
    case 2:
    case 3: add_wall(layout, {{site.rim(0_deg), site.rim(180_deg)}, site.material}); break;
    case 4:
    case 5: add_wall(layout, {{site.rim(0_deg), site.rim(90_deg), site.rim(180_deg)}, site.material}); break;
    case 6:
      layout.pillars.push_back({site.centre, site.radius * random.between(0.3_fx, 0.65_fx), site.material});
      break;
    case 7:
      for (const Angle turn : {0_deg, 120_deg, 240_deg})
        layout.pillars.push_back({site.rim(turn), 0.25_fx, Material::marble});
      layout.props.push_back({site.centre, PropKind::statue});
      layout.lights.push_back({site.centre, 6_fx, kColdLight});
      break;
    case 8:
      layout.cells[cell_of(site.centre)] = {CellKind::solid, Material::crate};
      layout.props.push_back({site.rim(0_deg), PropKind::plant});
      break;
    default: add_pavilion(layout, site);
  }
}

}  // namespace

void build_field(Layout& layout, Random& random) {
  layout.ambient = {196, 186, 196};
  layout.fog = {104, 88, 118};
  const uint64_t land = random.next();
  const auto is_green = [&](Vec2 at) { return ai::perlin_noise(land, at / 19) > 0_fx; };
  const Area ground = Area{{0, 0}, {layout.cells.width() - 1, layout.cells.height() - 1}}.inset(1);
  layout.cells.for_each_position([&](CellPos cell) {
    layout.cells[cell] = {ground.contains(cell) ? CellKind::open : CellKind::solid, Material::stone,
                          is_green(centre_of(cell)) ? Material::grass : Material::sand, Material::sky};
  });

  constexpr std::array kGreenWalls{Material::moss, Material::stone};
  constexpr std::array kDryWalls{Material::sandstone, Material::brick};
  // Dividing only the ground leaves a path along the outer wall.
  const Grid<Area> plots = divide_into_plots(ground.width(), ground.height(), kPitch);
  for (const Area& plot : plots.values()) {
    const Vec2 middle = plot.middle() + corner_of(ground.first);
    if (plot.shorter_side() < kPitch - 1) {
      layout.lights.push_back({middle, 5_fx, kLamplight});
      continue;
    }
    const Fixed radius = random.between(1.6_fx, 2.2_fx);
    const Vec2 centre = middle + direction(random.angle()) * (2.2_fx - radius);
    add_cover(layout, {centre, radius, random.angle(), random.pick(is_green(centre) ? kGreenWalls : kDryWalls)},
              random);
  }
}

}  // namespace gridfire::maps
