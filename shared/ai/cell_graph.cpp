#include "shared/ai/cell_graph.h"

#include <algorithm>

#include "shared/ai/sweep.h"

namespace gridfire::ai {
namespace {

constexpr uint16_t kInnerFootholds = 0x0660;
constexpr uint16_t kCornerFootholds = 0x9009;

/// What is in the cells that a step touches.
int crossed(const Map& map, CellPos from, CellPos to) {
  return map.contents(from) | map.contents(to) | map.contents({from.x, to.y}) | map.contents({to.x, from.y});
}

/// The footholds of a shortest way between two sets of them, from `start` to `end`.
std::vector<Vec2> thread(const Patch& patch, uint64_t start, uint64_t end) {
  std::vector<uint64_t> rings{end};
  while ((rings.back() & start) == 0) rings.push_back(patch.step_from(rings.back()));
  std::vector<Vec2> points;
  for (uint64_t near = start; !rings.empty(); rings.pop_back()) {
    const uint64_t here = uint64_t{1} << std::countr_zero(near & rings.back());
    points.push_back(patch.point(here));
    near = patch.step_from(here);
  }
  return points;
}

}  // namespace

CellGraph::CellGraph(const Map& map)
    : footholds_(map), stands_(map.width(), map.height()), exits_(map.width(), map.height()) {
  stands_.for_each_position([&](CellPos cell) { stands_[cell] = find_stand(map, cell); });
  std::vector<CellPos> obstructed;
  stands_.for_each_position([&](CellPos cell) {
    if (stands_[cell] != kNoRoom && !link_straight(map, cell)) obstructed.push_back(cell);
  });
  for (const CellPos cell : obstructed) link_winding(map, cell);
}

Vec2 CellGraph::stand(CellPos cell) const {
  return stands_[cell] == kCentre ? centre_of(cell) : foothold(cell, stands_[cell]);
}

uint8_t CellGraph::find_stand(const Map& map, CellPos cell) const {
  if (map.is_solid(cell)) return kNoRoom;
  if ((map.contents(cell) & shapes_cell) == 0 || can_walk(map, centre_of(cell), centre_of(cell), kPlanningRadius))
    return kCentre;
  const unsigned free = footholds_.free_in(map, cell);
  for (const unsigned choice : {free & kInnerFootholds, free & ~unsigned{kCornerFootholds}, free})
    if (choice != 0) return static_cast<uint8_t>(std::countr_zero(choice));
  return kNoRoom;
}

void CellGraph::link(CellPos cell, int step) {
  exits_[cell] |= static_cast<uint8_t>(1 << step);
  exits_[cell + kSteps[step]] |= static_cast<uint8_t>(1 << (step + 4));
}

/// Links to the four neighbours that come later in the grid. False if a shape was in the way of one.
bool CellGraph::link_straight(const Map& map, CellPos cell) {
  bool unobstructed = true;
#pragma GCC unroll 4
  for (int step = 0; step < 4; ++step) {
    const CellPos next = cell + kSteps[step];
    if (!has_room(next)) continue;
    const int contents = crossed(map, cell, next);
    if ((contents & solid_cell) != 0) continue;
    if ((contents & shapes_cell) == 0 || can_walk(map, stand(cell), stand(next), kPlanningRadius))
      link(cell, step);
    else
      unobstructed = false;
  }
  return unobstructed;
}

/// Links by footholds where there is no straight way, unless two other steps already lead there.
void CellGraph::link_winding(const Map& map, CellPos cell) {
  const auto has_exit = [&](CellPos from, int step) { return (exits_[from] >> step & 1) != 0; };
  const auto leads = [&](int first, int second) {
    return has_exit(cell, first) && has_exit(cell + kSteps[first], second);
  };
  for (const int step : {0, 2, 1, 3}) {
    const CellPos next = cell + kSteps[step];
    if (has_exit(cell, step) || !has_room(next) || (crossed(map, cell, next) & solid_cell) != 0) continue;
    if (step % 2 == 1 && (leads(step - 1, step + 1) || leads(step + 1, step - 1))) continue;
    if (patch_joining(map, cell, next)) link(cell, step);
  }
}

/// Neighbours in a row or column share two patches, and diagonal ones share one.
std::optional<Patch> CellGraph::patch_joining(const Map& map, CellPos a, CellPos b) const {
  std::optional<Patch> found;
  for_each_cell({std::max(a.x, b.x) - 1, std::max(a.y, b.y) - 1}, {std::min(a.x, b.x), std::min(a.y, b.y)},
                [&](CellPos first) {
                  const Patch patch = footholds_.patch(map, first);
                  if ((patch.flood_from(stand_in(patch, a)) & stand_in(patch, b)) != 0) found = patch;
                });
  return found;
}

uint64_t CellGraph::stand_in(const Patch& patch, CellPos cell) const {
  return patch.free &
         patch.bits(cell, stands_[cell] == kCentre ? kInnerFootholds : static_cast<uint16_t>(1 << stands_[cell]));
}

void CellGraph::append_passage(const Map& map, CellPos from, CellPos to, std::vector<Vec2>& points) const {
  points.push_back(stand(to));
  if (can_walk(map, stand(from), stand(to), kPlanningRadius)) return;
  const Patch patch = patch_joining(map, from, to).value();
  std::vector<Vec2> way = thread(patch, stand_in(patch, to), stand_in(patch, from));
  way.push_back(stand(from));
  // Only the footholds at which the way must bend are kept.
  for (size_t i = 0; i + 1 < way.size(); ++i)
    if (!can_walk(map, points.back(), way[i + 1], kPlanningRadius)) points.push_back(way[i]);
}

}  // namespace gridfire::ai
