#include "tests/support/worlds.h"

#include "shared/world/collision.h"

namespace gridfire::test {
namespace {

Vec2 anywhere(const Grid<Cell>& cells, Random& random, Fixed margin) {
  return {random.between(margin, Fixed::from_int(cells.width()) - margin),
          random.between(margin, Fixed::from_int(cells.height()) - margin)};
}

}  // namespace

Layout drawn(const std::vector<std::string>& rows) {
  Layout layout{.cells = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
  layout.cells.for_each_position([&](CellPos at) {
    const char mark = rows[at.y][at.x];
    if (mark == '#') layout.cells[at].kind = CellKind::solid;
    if (mark == '-') layout.cells[at] = {CellKind::door_x, Material::door};
    if (mark == '|') layout.cells[at] = {CellKind::door_y, Material::door};
  });
  return layout;
}

Layout cluttered(Random& random, int side, bool shapes) {
  Layout layout{.cells = {side, side}};
  for (Cell& cell : layout.cells.values()) {
    if (random.chance(0.12))
      cell.kind = CellKind::solid;
    else if (shapes && random.chance(0.03))
      cell = {random.chance(0.5) ? CellKind::door_x : CellKind::door_y, Material::door};
  }
  for (int i = 0; shapes && i < side * side / 30; ++i) {
    const Vec2 joint = anywhere(layout.cells, random, 3_fx);
    Wall wall{{joint, joint, joint}, Material::brick};
    for (const int end : {0, 2}) {
      const Direction way = direction(random.angle());
      wall.points[end] += way * random.between(0.1_fx, 3_fx);
    }
    layout.walls.push_back(wall);
    layout.pillars.push_back({anywhere(layout.cells, random, 0_fx), random.between(0.05_fx, 0.9_fx), Material::marble});
  }
  return layout;
}

Vec2 free_spot(const Map& map, Random& random) {
  for (;;)
    if (const Vec2 spot = anywhere(map.layout().cells, random, 0_fx); fits(map, {}, spot)) return spot;
}

}  // namespace gridfire::test
