#include "shared/world/layout.h"

#include <algorithm>
#include <bit>
#include <string_view>

#include <fmt/core.h>

#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire {
namespace {

void check_count(std::string_view what, uint64_t count, uint64_t limit) {
  if (count > limit) throw BadInput(fmt::format("the map has {} {}; the limit is {}", count, what, limit));
}

void check_range(std::string_view what, Fixed value, Fixed low, Fixed high) {
  if (value < low || value > high)
    throw BadInput(fmt::format("{} is {:g}; it must be from {:g} to {:g}", what, value.to_double(), low.to_double(),
                               high.to_double()));
}

void check_inside(const Layout& layout, std::string_view what, Vec2 point) {
  const Vec2 end = corner_of({layout.cells.width(), layout.cells.height()});
  if (point.x < 0_fx || point.y < 0_fx || point.x > end.x || point.y > end.y)
    throw BadInput(fmt::format("one of the {} is at ({:g}, {:g}), outside the {}x{} grid", what, point.x.to_double(),
                               point.y.to_double(), layout.cells.width(), layout.cells.height()));
}

void check_known(std::string_view what, auto value, const auto& names) {
  if (static_cast<size_t>(value) >= names.size())
    throw BadInput(fmt::format("there is no {} number {}", what, static_cast<int>(value)));
}

void check_ceiling(const Layout& layout, Material material) {
  const int custom = static_cast<int>(material) - kFirstCustomMaterial;
  if (custom < 0)
    check_known("material", material, kMaterialNames);
  else
    check_known("texture", custom, layout.textures);
}

void check_surface(const Layout& layout, Material material) {
  if (material == Material::sky) throw BadInput("only a ceiling can be sky");
  check_ceiling(layout, material);
}

void check_places(const Layout& layout, std::string_view what, const auto& things) {
  check_count(what, things.size(), kMaxThings);
  for (const auto& thing : things) check_inside(layout, what, thing.position);
}

void check_spread(std::string_view what, const auto& things) {
  std::vector<std::pair<int, int>> cells(things.size());
  std::ranges::transform(things, cells.begin(), [](const auto& thing) {
    return std::pair(thing.position.x.floor(), thing.position.y.floor());
  });
  std::ranges::sort(cells);
  for (size_t i = kMaxThingsInCell; i < cells.size(); ++i)
    if (cells[i] == cells[i - kMaxThingsInCell])
      throw BadInput(fmt::format("the cell at ({}, {}) has more than {} {}", cells[i].first, cells[i].second,
                                 kMaxThingsInCell, what));
}

void check_lights(const Layout& layout) {
  check_places(layout, "lights", layout.lights);
  int64_t lit_cells = 0;
  for (const Light& light : layout.lights) {
    check_range("a light's radius", light.radius, kMinLightRadius, kMaxLightRadius);
    lit_cells += (light.radius * light.radius * 4).floor();
  }
  check_count("cells within reach of lights, counted once for each light", lit_cells, kMaxLitCells);
}

void check_cells(const Layout& layout) {
  check_map_size(layout.cells.width(), layout.cells.height());
  for (const Cell cell : layout.cells.values()) {
    if (cell.kind > CellKind::door_y) throw BadInput("a cell is of an unknown kind");
    check_surface(layout, cell.wall);
    check_surface(layout, cell.floor);
    check_ceiling(layout, cell.ceiling);
  }
}

void check_shapes(const Layout& layout) {
  size_t points = 0;
  for (const Wall& wall : layout.walls) {
    if (wall.points.size() < 2) throw BadInput("a wall needs at least two points");
    check_surface(layout, wall.material);
    for (const Vec2 point : wall.points) check_inside(layout, "wall points", point);
    points += wall.points.size();
  }
  check_count("wall points", points, kMaxWallPoints);
  check_count("pillars", layout.pillars.size(), kMaxThings);
  for (const Pillar& pillar : layout.pillars) {
    check_inside(layout, "pillars", pillar.centre);
    check_range("a pillar's radius", pillar.radius, kMinPillarRadius, kMaxPillarRadius);
    check_surface(layout, pillar.material);
  }
}

void check_textures(const Layout& layout) {
  check_count("textures", layout.textures.size(), kMaxTextures);
  for (const CustomTexture& texture : layout.textures) {
    const auto side = static_cast<size_t>(texture.side);
    if (texture.side < kMinTextureSide || texture.side > kMaxTextureSide || !std::has_single_bit(side) ||
        texture.texels.size() != side * side)
      throw BadInput(fmt::format("texture '{}' must be a square whose side is a power of two from {} to {}",
                                 plain_text(texture.name, kMaxTitleBytes), kMinTextureSide, kMaxTextureSide));
  }
}

void check_things(const Layout& layout) {
  check_places(layout, "props", layout.props);
  check_places(layout, "spawns", layout.spawns);
  check_places(layout, "pickups", layout.pickups);
  check_places(layout, "flags", layout.flags);
  check_spread("props", layout.props);
  check_spread("pickups", layout.pickups);
  for (const Prop& prop : layout.props) check_known("prop", prop.kind, kPropNames);
  for (const Spawn& spawn : layout.spawns) check_known("team", spawn.team, kTeamNames);
  for (const Pickup& pickup : layout.pickups) check_known("pickup", pickup.kind, kPickupNames);
  for (const Flag& flag : layout.flags) check_known("team", flag.team, kTeamNames);
}

}  // namespace

void check_map_size(int64_t width, int64_t height) {
  if (width < 1 || height < 1) throw BadInput("the map has no cells");
  if (width > kMaxMapSide || height > kMaxMapSide)
    throw BadInput(fmt::format("the map is {}x{} cells; the limit is {} a side", width, height, kMaxMapSide));
}

void check_limits(const Layout& layout) {
  check_range("the view distance", layout.view_distance, kMinViewDistance, kMaxViewDistance);
  check_textures(layout);
  check_cells(layout);
  check_shapes(layout);
  check_lights(layout);
  check_things(layout);
}

}  // namespace gridfire
