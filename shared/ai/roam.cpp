#include "shared/ai/roam.h"

#include <algorithm>

#include "shared/ai/steering.h"

namespace gridfire::ai {
namespace {

constexpr Angle kTurnPerTick = 6_deg;
constexpr int kGropeTicks = 15;
constexpr int kTriesAtEachReach = 6;

}  // namespace

std::optional<Vec2> random_destination(const Map& map, const Navigation& navigation, Vec2 position, Random& random) {
  const std::optional<CellPos> from = navigation.locate(map, position);
  if (!from) return std::nullopt;
  const std::optional<Region> region = navigation.region(*from);
  for (int reach = std::max(map.width(), map.height()); reach > 0; reach /= 2) {
    const auto near = [&](int at, int size) {
      return random.between(std::max(at - reach, 0), std::min(at + reach, size - 1));
    };
    for (int i = 0; i < kTriesAtEachReach; ++i) {
      const CellPos cell{near(from->x, map.width()), near(from->y, map.height())};
      if (cell != *from && navigation.region(cell) == region) return navigation.cells().stand(cell);
    }
  }
  return std::nullopt;
}

Command Roam::think(const View& view) {
  const Angle way = heading(view.self.position);
  const Angle facing = turned_toward(view.self.facing, way, kTurnPerTick);
  return {facing, keys_toward(facing, way)};
}

Angle Roam::heading(Vec2 position) {
  if (groping_ticks_ > 0) {
    --groping_ticks_;
    return groping_;
  }
  if (const std::optional<Angle> way = follower_.heading(position)) return *way;
  if (const std::optional<Vec2> goal = random_destination(map_, navigation_, position, random_)) {
    follower_.go_to(*goal);
    if (const std::optional<Angle> way = follower_.heading(position)) return *way;
  }
  groping_ = random_.angle();
  groping_ticks_ = kGropeTicks;
  return groping_;
}

}  // namespace gridfire::ai
