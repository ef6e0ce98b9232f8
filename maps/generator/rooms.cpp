// The map is split again and again. Each room has walls of its own, so it looks the same all round, and a doorway to
// every room beside it, so there are loops everywhere.
#include <vector>

#include "maps/generator/plots.h"
#include "maps/generator/terrains.h"
#include "maps/generator/themes.h"

namespace gridfire::maps {
namespace {

constexpr int kSmallestRoom = 7;  ///< With its walls.
constexpr int kLargestRoom = 16;
constexpr int kLargestWing = 26;  ///< Rooms within a wing share a theme.

/// Cover keeps a cell clear of the walls and encloses nothing, so every doorway reaches every other.
void add_cover(Layout& layout, Area floor, const Theme& theme, Random& random) {
  if (floor.shorter_side() < 6) return;
  const Area inner = floor.inset(floor.shorter_side() < 9 ? 1 : 2);
  switch (random.below(4)) {
    case 0:
      for (int corner = 0; corner < 4; ++corner)
        layout.pillars.push_back({inner.corner(corner), 0.35_fx, theme.accent});
      break;
    case 1: layout.pillars.push_back({floor.middle(), 0.13_fx * floor.shorter_side(), theme.accent}); break;
    case 2:
      for (int corner = random.below(2); corner < 4; corner += 2) {
        const Vec2 at = inner.corner(corner);
        const Vec2 inward = (floor.middle() - at) * 0.7_fx;
        layout.walls.push_back({{at + Vec2{inward.x, 0_fx}, at, at + Vec2{0_fx, inward.y}}, theme.accent});
      }
      break;
    default:
      inner.for_each([&](CellPos cell) {
        if (cell.x % 2 != 0 || cell.y % 2 != 0 || random.below(3) != 0) return;
        layout.cells[cell].kind = CellKind::solid;
        layout.cells[cell].wall = Material::crate;
      });
  }
}

void dress_corners(Layout& layout, Area floor, const Theme& theme, Random& random) {
  if (floor.shorter_side() < 5) return;
  const bool bevelled = random.below(2) == 0;
  const int dressed = random.below(2);
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 at = floor.corner(corner);
    const Vec2 inward{at.x < floor.middle().x ? 0.5_fx : -0.5_fx, at.y < floor.middle().y ? 0.5_fx : -0.5_fx};
    if (bevelled)
      layout.walls.push_back({{at + Vec2{inward.x, -inward.y}, at + Vec2{-inward.x, inward.y}}, theme.accent});
    if (corner % 2 != dressed) continue;
    const Vec2 prop = bevelled ? at + inward * 0.7_fx : at;
    layout.props.push_back({prop, theme.prop});
    layout.lights.push_back({prop + inward, 3.5_fx, theme.glow});
  }
}

void build_room(Layout& layout, Area room, const Theme& theme, Random& random) {
  const Area floor = room.inset(1);
  const bool courtyard = floor.shorter_side() >= 6 && random.below(3) == 0;
  room.for_each([&](CellPos cell) { layout.cells[cell] = theme.solid(); });
  floor.for_each([&](CellPos cell) { layout.cells[cell] = theme.indoors(); });
  if (courtyard) floor.inset(1).for_each([&](CellPos cell) { layout.cells[cell] = theme.outdoors(); });
  add_cover(layout, floor, theme, random);
  dress_corners(layout, floor, theme, random);

  // Two lamps, to each side of whatever stands in the middle.
  const Vec2 aside =
      floor.width() > floor.height() ? corner_of({floor.width() / 3, 0}) : corner_of({0, floor.height() / 3});
  for (const Vec2 at : {floor.middle() - aside, floor.middle() + aside}) {
    Cell& cell = layout.cells[cell_of(at)];
    if (cell.kind != CellKind::open) continue;
    if (!courtyard) cell.ceiling = Material::lamp;
    layout.lights.push_back(
        {centre_of(cell_of(at)), Fixed::from_int(floor.shorter_side() / 3 + 3), courtyard ? kDaylight : theme.light});
  }
}

/// Two lines of wall, back to back. `start` is the first cell of the first.
struct Seam {
  CellPos start;
  CellPos along;
  int length = 0;

  CellPos cell(int place, int depth) const {
    return start + CellPos{along.x * place + along.y * depth, along.y * place + along.x * depth};
  }
};

/// An arch two cells wide, or a door. It keeps clear of the ends of a long stretch, where a corner may be bevelled.
void open_doorway(Layout& layout, Seam seam, int first, int last, Random& random) {
  const int width = last - first >= 4 && random.below(2) == 0 ? 2 : 1;
  const int start = last - first < 2 ? first : random.between(first + 1, last - width);
  for (int place = start; place < start + width; ++place)
    for (const int depth : {0, 1}) layout.cells[seam.cell(place, depth)].kind = CellKind::open;
  if (width == 2) return;
  Cell& door = layout.cells[seam.cell(start, random.below(2))];
  door.kind = seam.along.x != 0 ? CellKind::door_x : CellKind::door_y;
  door.wall = Material::door;
}

/// The rooms at the seam's start overlap by their whole width, so it gets at least one doorway.
void join_across(Layout& layout, Seam seam, Random& random) {
  const auto floor_at = [&](int place, int depth) {
    return layout.cells[seam.cell(place, depth)].kind == CellKind::open;
  };
  for (int place = 0, run = 0; place < seam.length; ++place) {
    if (floor_at(place, -1) && floor_at(place, 2)) {
      ++run;
      continue;
    }
    if (run >= std::min(3, seam.length - 2)) open_doorway(layout, seam, place - run, place - 1, random);
    run = 0;
  }
}

struct Part {
  Area area;
  const Theme* theme = nullptr;
};

}  // namespace

void build_rooms(Layout& layout, Random& random) {
  layout.ambient = {116, 114, 134};
  layout.fog = {20, 22, 34};
  std::vector<Seam> seams;
  for (std::vector<Part> parts{{{{0, 0}, {layout.cells.width() - 1, layout.cells.height() - 1}}}}; !parts.empty();) {
    auto [area, theme] = parts.back();
    parts.pop_back();
    const bool wide = area.width() > area.height();
    const int side = std::max(area.width(), area.height());
    if (theme == nullptr && side <= kLargestWing) theme = &random.pick(kThemes);
    if (side <= random.between(2 * kSmallestRoom - 1, kLargestRoom)) {
      build_room(layout, area, *theme, random);
      continue;
    }
    const int least = std::max(kSmallestRoom, side / 3);
    const int cut = random.between(least, side - least);
    const Seam seam = wide ? Seam{area.first + CellPos{cut - 1, 0}, {0, 1}, area.height()}
                           : Seam{area.first + CellPos{0, cut - 1}, {1, 0}, area.width()};
    seams.push_back(seam);
    parts.push_back({{area.first, seam.cell(seam.length - 1, 0)}, theme});
    parts.push_back({{seam.cell(0, 1), area.last}, theme});
  }
  for (const Seam& seam : seams) join_across(layout, seam, random);
}

}  // namespace gridfire::maps
