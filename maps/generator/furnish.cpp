#include "maps/generator/furnish.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <utility>

#include "shared/math/random.h"
#include "shared/text/bad_input.h"
#include "shared/world/cast.h"
#include "shared/world/collision.h"

namespace gridfire::maps {
namespace {

constexpr int kMostOfEach = 4096;  ///< Roughly. On larger maps, spawns and pickups stand further apart.
constexpr int kShortestFlagRun = 12;
constexpr int kUnreached = -1;

/// What is in a cell already. A prop only makes it a worse choice.
constexpr uint8_t kPropClutter = 6;
constexpr uint8_t kTaken = 255;

/// How many steps each cell is from one of them.
struct Flood {
  Grid<int> steps;
  CellPos furthest;
};

Flood flood(const ai::CellGraph& graph, CellPos start) {
  Flood result{{graph.width(), graph.height(), kUnreached}, start};
  result.steps[start] = 0;
  std::vector<CellPos> front{start};
  std::vector<CellPos> next_front;
  for (int steps = 1; !front.empty(); ++steps) {
    result.furthest = front.back();
    for (const CellPos cell : front) {
      graph.for_each_neighbour(cell, [&](CellPos next) {
        if (result.steps[next] != kUnreached) return;
        result.steps[next] = steps;
        next_front.push_back(next);
      });
    }
    front.swap(next_front);
    next_front.clear();
  }
  return result;
}

/// Where in the region a team has its flag, or else its spawns.
std::vector<CellPos> home_of(Team team, const Map& map, const ai::Navigation& navigation, ai::Region region) {
  std::vector<CellPos> cells;
  const auto gather = [&](const auto& things) {
    for (const auto& thing : things)
      if (const auto cell = thing.team == team ? navigation.locate(map, thing.position) : std::nullopt;
          cell && navigation.region(*cell) == region)
        cells.push_back(*cell);
  };
  gather(map.layout().flags);
  if (cells.empty()) gather(map.layout().spawns);
  return cells;
}

/// The furthest cell of a home, or of all if there is no home.
CellPos far_end(const Flood& from, const std::vector<CellPos>& home) {
  return home.empty() ? from.furthest : std::ranges::max(home, {}, [&](CellPos cell) { return from.steps[cell]; });
}

CellPos first_cell_of(ai::Region region, const ai::Navigation& navigation) {
  CellPos cell;
  while (navigation.region(cell) != region)
    cell = cell.x + 1 < navigation.cells().width() ? cell + CellPos{1, 0} : CellPos{0, cell.y + 1};
  return cell;
}

/// The region that is played in, measured from two far ends: those of the teams, if the map gives them any.
class Field {
 public:
  Field(const Map& map, const ai::Navigation& navigation, ai::Region region)
      : map_(map), graph_(navigation.cells()), area_(region.cells), clutter_(map.width(), map.height()) {
    const std::vector<CellPos> orange = home_of(Team::orange, map, navigation, region);
    const std::vector<CellPos> blue = home_of(Team::blue, map, navigation, region);
    CellPos orange_end = orange.empty() ? first_cell_of(region, navigation) : orange[0];
    if (!blue.empty()) orange_end = far_end(flood(graph_, blue[0]), orange);
    from_orange_ = flood(graph_, orange_end);
    from_blue_ = flood(graph_, far_end(from_orange_, blue));
    run_ = from_blue_.steps[orange_end];
    if (run_ < kShortestFlagRun) back_ends_apart();
    for (const Prop& prop : map.layout().props) mark(prop.position, kPropClutter);
    for (const Spawn& spawn : map.layout().spawns) mark(spawn.position, kTaken);
    for (const Pickup& pickup : map.layout().pickups) mark(pickup.position, kTaken);
    for (const Flag& flag : map.layout().flags) mark(flag.position, kTaken);
  }

  Vec2 stand(CellPos cell) const { return graph_.stand(cell); }

  /// Negative at the orange end and positive at the blue.
  int lean(CellPos cell) const { return from_orange_.steps[cell] - from_blue_.steps[cell]; }

  /// Takes the best free cell in each square of a lattice. The squares are `spacing` wide, unless that would give
  /// fewer than `fewest` cells or too many.
  std::vector<CellPos> take_spread(int spacing, int fewest) {
    const auto side_for = [&](int count) { return static_cast<int>(integer_sqrt(area_ / count)); };
    const int side = std::max(std::min(spacing, side_for(fewest)), side_for(kMostOfEach) + 1);
    std::vector<CellPos> cells;
    for_each_cell({0, 0}, {(map_.width() - 1) / side, (map_.height() - 1) / side}, [&](CellPos square) {
      const CellPos first{square.x * side, square.y * side};
      const CellPos aim =
          first + CellPos{random_.between(side / 4, side * 3 / 4), random_.between(side / 4, side * 3 / 4)};
      const auto off_aim = [&](CellPos cell) {
        return (std::abs(cell.x - aim.x) + std::abs(cell.y - aim.y)) * 4 / side;
      };
      if (const auto cell = take_best(first, first + CellPos{side - 1, side - 1}, off_aim)) cells.push_back(*cell);
    });
    return cells;
  }

  /// Takes a roomy cell near each end, or nothing if they are too close for a game.
  std::vector<Flag> take_flags() {
    if (run_ < kShortestFlagRun) return {};
    const auto take_near = [&](const Flood& end) {
      const int inset = std::min(run_ / 10, 6);
      return take_best({0, 0}, {map_.width(), map_.height()},
                       [&](CellPos cell) { return std::abs(end.steps[cell] - inset); });
    };
    const std::optional<CellPos> orange = take_near(from_orange_);
    const std::optional<CellPos> blue = take_near(from_blue_);
    if (!orange || !blue) return {};
    return {{stand(*orange), Team::orange}, {stand(*blue), Team::blue}};
  }

 private:
  /// Moves each end to the furthest cell that lies behind it, as seen from the other.
  void back_ends_apart() {
    const auto behind = [&](const Flood& own, const Flood& other) {
      CellPos best = own.furthest;
      const auto merit = [&](CellPos cell) {
        return std::pair(other.steps[cell] - own.steps[cell], other.steps[cell]);
      };
      own.steps.for_each_position([&](CellPos cell) {
        if (own.steps[cell] != kUnreached && merit(cell) > merit(best)) best = cell;
      });
      return best;
    };
    const CellPos orange_end = behind(from_orange_, from_blue_);
    from_blue_ = flood(graph_, behind(from_blue_, from_orange_));
    from_orange_ = flood(graph_, orange_end);
    run_ = from_blue_.steps[orange_end];
  }

  void mark(Vec2 position, uint8_t clutter) {
    if (clutter_.contains(cell_of(position))) clutter_[cell_of(position)] = clutter;
  }

  /// Each blocked exit counts as one more point of `penalty`.
  std::optional<CellPos> take_best(CellPos first, CellPos last, auto&& penalty) {
    std::optional<CellPos> best;
    int lowest = 0;
    for_each_cell(first, {std::min(last.x, map_.width() - 1), std::min(last.y, map_.height() - 1)}, [&](CellPos cell) {
      if (from_blue_.steps[cell] == kUnreached || clutter_[cell] == kTaken || (best && penalty(cell) >= lowest)) return;
      const int total = penalty(cell) + clutter_[cell] + std::popcount(static_cast<uint8_t>(~graph_.exits(cell)));
      if ((best && total >= lowest) || (map_.contents(cell) & door_cell) != 0 || !fits(map_, {}, stand(cell))) return;
      best = cell;
      lowest = total;
    });
    if (best) clutter_[*best] = kTaken;
    return best;
  }

  const Map& map_;
  const ai::CellGraph& graph_;
  int area_;
  Grid<uint8_t> clutter_;
  Flood from_orange_;
  Flood from_blue_;
  int run_ = 0;  ///< The steps from one end to the other.
  Random random_{1};
};

std::vector<Spawn> choose_spawns(const Map& map, Field& field) {
  std::vector<CellPos> cells = field.take_spread(5, 12);
  std::ranges::stable_sort(cells, {}, [&](CellPos cell) { return field.lean(cell); });
  std::vector<Spawn> spawns;
  for (size_t i = 0; i < cells.size(); ++i) {
    // With an odd number, the one in the middle is no team's.
    Team team = i < cells.size() / 2 ? Team::orange : Team::blue;
    if (2 * i + 1 == cells.size()) team = Team::none;
    spawns.push_back({field.stand(cells[i]), open_facing(map, field.stand(cells[i])), team});
  }
  return spawns;
}

/// Dealt in turn from one end to the other, so that both halves get the same.
std::vector<Pickup> choose_pickups(Field& field) {
  using enum PickupKind;
  constexpr std::array kDeal{shotgun, health, ammo, rail, armour, health, ammo, shotgun, health, ammo};
  std::vector<CellPos> cells = field.take_spread(8, 6);
  std::ranges::stable_sort(cells, {}, [&](CellPos cell) { return field.lean(cell); });
  std::vector<Pickup> pickups;
  pickups.reserve(cells.size());
  for (const CellPos cell : cells) pickups.push_back({field.stand(cell), kDeal[pickups.size() % kDeal.size()]});
  return pickups;
}

std::optional<ai::Region> played_region(const Map& map, const ai::Navigation& navigation) {
  const std::optional<Vec2> spawn = main_spawn(map, navigation);
  return spawn ? navigation.region(*navigation.locate(map, *spawn)) : navigation.largest_region();
}

}  // namespace

Angle open_facing(const Map& map, Vec2 position) {
  constexpr int kWays = 16;
  constexpr Fixed kRange = 12_fx;
  const auto angle = [](int way) { return Angle::from_raw(way * Angle::kTurn / kWays); };
  std::array<Fixed, kWays> reach;
  for (int way = 0; way < kWays; ++way) {
    const std::optional<Hit> hit = cast(map, {}, {position, direction(angle(way)), kRange});
    reach[way] = hit ? hit->distance : kRange;
  }
  const auto view = [&](int way) {
    return reach[(way + kWays - 1) % kWays] + reach[way] * 3 + reach[(way + 1) % kWays];
  };
  int best = 0;
  for (int way = 1; way < kWays; ++way)
    if (view(way) > view(best)) best = way;
  return angle(best);
}

std::optional<Vec2> main_spawn(const Map& map, const ai::Navigation& navigation) {
  std::map<ai::Node, int> spawns_in;
  std::optional<Vec2> chosen;
  std::pair most(0, 0);
  for (const Spawn& spawn : map.layout().spawns) {
    const std::optional<CellPos> cell = navigation.locate(map, spawn.position);
    if (!cell) continue;
    const ai::Region region = *navigation.region(*cell);
    if (const std::pair claim(++spawns_in[region.zone], region.cells); claim > most) {
      most = claim;
      chosen = spawn.position;
    }
  }
  return chosen;
}

void furnish(Map& map, const ai::Navigation& navigation) {
  std::vector<Spawn> spawns = map.layout().spawns;
  std::vector<Pickup> pickups = map.layout().pickups;
  std::vector<Flag> flags = map.layout().flags;
  if (const std::optional<ai::Region> region = played_region(map, navigation)) {
    Field field(map, navigation, *region);
    if (flags.empty()) flags = field.take_flags();
    if (spawns.empty()) spawns = choose_spawns(map, field);
    if (pickups.empty()) pickups = choose_pickups(field);
  }
  if (spawns.empty()) throw BadInput("the map has no floor where a player fits");
  map.set_places(std::move(spawns), std::move(pickups), std::move(flags));
}

void furnish(Map& map) {
  const Layout& layout = map.layout();
  if (layout.spawns.empty() || layout.pickups.empty() || layout.flags.empty()) furnish(map, ai::Navigation(map));
}

void spread_lone_spawn(Map& map) {
  if (map.layout().spawns.size() != 1) return;
  const ai::Navigation navigation(map);
  const std::optional<ai::Region> region = played_region(map, navigation);
  if (!region) return;
  Field field(map, navigation, *region);
  std::vector<Spawn> spawns = choose_spawns(map, field);
  spawns.push_back(map.layout().spawns[0]);
  map.set_places(std::move(spawns), map.layout().pickups, map.layout().flags);
}

}  // namespace gridfire::maps
