// Corridors two cells wide, in districts that look different, with a plaza in each to find one's way by.
#include "maps/generator/plots.h"
#include "maps/generator/terrains.h"
#include "maps/generator/themes.h"

namespace gridfire::maps {
namespace {

constexpr int kPitch = 3;
constexpr int kDistrictPlots = 5;  ///< Each way.

struct District {
  const Theme* theme = nullptr;
  bool roofed = false;
};

void carve(Layout& layout, Area area, Cell floor) {
  area.for_each([&](CellPos cell) { layout.cells[cell] = floor; });
}

void light_corridor(Layout& layout, Area plot, District district, Random& random) {
  if (district.roofed && random.below(3) != 0) {
    layout.cells[plot.first].ceiling = Material::lamp;
    layout.lights.push_back({centre_of(plot.first), 4.5_fx, district.theme->light});
    return;
  }
  const Vec2 at = plot.corner(random.below(4));
  layout.props.push_back({at + (at - plot.middle()) * 0.3_fx, district.theme->prop});
  layout.lights.push_back({at, 4_fx, district.theme->glow});
}

void build_plaza(Layout& layout, Area plaza, const Theme& theme, Random& random) {
  carve(layout, plaza, theme.outdoors());
  if (random.below(2) == 0)
    layout.props.push_back({plaza.middle(), PropKind::statue});
  else
    layout.pillars.push_back({plaza.middle(), 0.7_fx, theme.accent});
  for (const int corner : {0, 2}) layout.lights.push_back({plaza.inset(1).corner(corner), 6_fx, kDaylight});
}

}  // namespace

void build_maze(Layout& layout, Random& random) {
  layout.ambient = {124, 122, 142};
  layout.fog = {24, 28, 42};
  const Grid<Area> plots = divide_into_plots(layout.cells.width(), layout.cells.height(), kPitch);
  const Grid<Joins> joins = braided_maze(plots.width(), plots.height(), 5, random);
  Grid<District> districts((plots.width() - 1) / kDistrictPlots + 1, (plots.height() - 1) / kDistrictPlots + 1);
  for (District& district : districts.values()) district = {&random.pick(kThemes), random.below(3) != 0};
  const auto district_of = [&](CellPos plot) { return districts[{plot.x / kDistrictPlots, plot.y / kDistrictPlots}]; };

  plots.for_each_position(
      [&](CellPos plot) { carve(layout, plots[plot].inset(-1), district_of(plot).theme->solid()); });
  plots.for_each_position([&](CellPos plot) {
    const District district = district_of(plot);
    const Cell floor = district.roofed ? district.theme->indoors() : district.theme->outdoors();
    const Area area = plots[plot];
    carve(layout, {area.first, area.last + CellPos{joins[plot].right ? 1 : 0, 0}}, floor);
    carve(layout, {area.first, area.last + CellPos{0, joins[plot].down ? 1 : 0}}, floor);
    if ((plot.x + 2 * plot.y) % 3 == 0) light_corridor(layout, area, district, random);
  });
  districts.for_each_position([&](CellPos at) {
    const CellPos plot{at.x * kDistrictPlots + random.between(1, 2), at.y * kDistrictPlots + random.between(1, 2)};
    if (const CellPos across = plot + CellPos{1, 1}; plots.contains(across))
      build_plaza(layout, {plots[plot].first, plots[across].last}, *districts[at].theme, random);
  });
}

}  // namespace gridfire::maps
