#include "shared/ai/navigation.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numbers>

#include <gtest/gtest.h>

#include "shared/ai/route.h"
#include "shared/ai/shortest_path.h"
#include "shared/ai/sweep.h"
#include "tests/support/files.h"
#include "tests/support/worlds.h"

namespace gridfire::ai {
namespace {

using test::point;

bool fits_all_along(const Map& map, Vec2 from, Vec2 to, Fixed radius) {
  constexpr int kSamples = 400;
  for (int i = 0; i <= kSamples; ++i)
    if (!fits(map, Doors::all_open(), lerp(from, to, i, kSamples), radius)) return false;
  return true;
}

TEST(Sweep, AgreesWithPlacingABodyAllAlongTheWay) {
  Random random(1);
  const Map map(test::cluttered(random, 30, true));
  int clear = 0;
  for (int i = 0; i < 3000; ++i) {
    const Vec2 from{random.between(0_fx, 30_fx), random.between(0_fx, 30_fx)};
    const Direction way = direction(i % 2 == 0 ? random.angle() : Angle::from_raw(i / 2 * Angle::kTurn / 8));
    const Vec2 to = from + way * (i % 10 == 0 ? 0_fx : random.between(0_fx, 4_fx));
    const bool walkable = can_walk(map, from, to, kBodyRadius);
    clear += walkable ? 1 : 0;
    ASSERT_EQ(walkable, fits_all_along(map, from, to, kBodyRadius + (walkable ? -0.002_fx : 0.002_fx))) << from << to;
  }
  EXPECT_GT(clear, 300);
}

TEST(Navigation, ABodyCanTakeEveryExitBothWays) {
  Random random(2);
  const Map map(test::cluttered(random, 20, true));
  const CellGraph graph(map);
  map.layout().cells.for_each_position([&](CellPos cell) {
    graph.for_each_neighbour(cell, [&](CellPos next) {
      std::vector<Vec2> points;
      graph.append_passage(map, cell, next, points);
      EXPECT_EQ(points.front(), graph.stand(next));
      points.push_back(graph.stand(cell));
      for (size_t i = 1; i < points.size(); ++i)
        ASSERT_TRUE(fits_all_along(map, points[i], points[i - 1], kBodyRadius)) << points[i] << points[i - 1];
    });
  });
}

TEST(Navigation, DoorsConnectAndCornersDoNot) {
  const Map map(test::drawn({".|.#", "###."}));
  const Navigation navigation(map);
  EXPECT_EQ(navigation.region({0, 0}), navigation.region({2, 0}));
  EXPECT_EQ(navigation.region({3, 1})->cells, 1);
  EXPECT_EQ(navigation.largest_region()->cells, 3);
  EXPECT_FALSE(navigation.region({0, 1}));
  EXPECT_FALSE(navigation.region({-1, 0}));
  EXPECT_FALSE(Navigation(Map(test::drawn({"##"}))).largest_region());
}

/// A hall cut in two by a thin wall, but for one gap.
bool passes_gap(Vec2 middle, Angle along, Fixed width) {
  Layout layout{.cells = {40, 40}};
  for (const Direction way : {direction(along), -direction(along)})
    layout.walls.push_back({{middle + way * (width / 2), middle + way * 15_fx}});
  layout.cells.for_each_position([&](CellPos cell) {
    if (length(centre_of(cell) - middle) > 8_fx) layout.cells[cell].kind = CellKind::solid;
  });
  const Map map(layout);
  const Vec2 aside = to_the_right(direction(along)) * 3_fx;
  return Navigation(map).connected(map, middle + aside, middle - aside);
}

TEST(Navigation, FindsAGapWhereverItLiesOnTheGridAndNeverOneThatIsTooNarrow) {
  Random random(3);
  for (int i = 0; i < 1000; ++i) {
    const Vec2 middle = i < 4 ? point(20 + 0.5 * (i & 1), 20 + 0.25 * (i & 2))
                              : Vec2{random.between(20_fx, 21_fx), random.between(20_fx, 21_fx)};
    const Angle along = i < 200 ? 0_deg : random.angle();
    EXPECT_TRUE(passes_gap(middle, along, 1_fx)) << middle << along.degrees();
    EXPECT_FALSE(passes_gap(middle, along, 0.49_fx)) << middle << along.degrees();
  }
}

TEST(Navigation, CrossesCellsWhoseCentresAreBlocked) {
  Layout layout = test::drawn({".....", "....."});
  for (const double y : {0.5, 1.5}) layout.pillars.push_back({point(2.5, y), 0.08_fx});
  const Map map(layout);
  EXPECT_TRUE(Navigation(map).connected(map, point(0.5, 0.5), point(4.5, 0.5)));
}

TEST(ShortestPath, GoesRoundCornersWithoutCuttingThem) {
  const Map map(test::drawn({"...#.", ".#.#.", "...#."}));
  const Navigation navigation(map);
  EXPECT_EQ(shortest_path(navigation, {0, 0}, {2, 2})->length_in_cells(), 4);
  EXPECT_EQ(shortest_path(navigation, {0, 0}, {2, 1})->cells, (std::vector<CellPos>{{0, 0}, {1, 0}, {2, 0}, {2, 1}}));
  EXPECT_EQ(shortest_path(navigation, {0, 0}, {0, 0})->length, 0);
  EXPECT_FALSE(shortest_path(navigation, {0, 0}, {4, 0}));
  EXPECT_FALSE(shortest_path(navigation, {1, 1}, {1, 1}));
  EXPECT_NEAR(shortest_path(Navigation(Map(Layout{.cells = {9, 5}})), {0, 0}, {8, 4})->length_in_cells(),
              4 + 4 * std::numbers::sqrt2, 1e-8);
}

Layout moving_ai_grid(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::string word;
  while (file >> word && word != "map") continue;
  std::vector<std::string> rows;
  while (file >> word) {
    std::ranges::replace_if(
        word, [](char mark) { return mark != '.' && mark != 'G' && mark != 'S'; }, '#');
    rows.push_back(word);
  }
  return test::drawn(rows);
}

TEST(ShortestPath, MatchesTheMovingAiScenarios) {
  for (const std::string name : {"arena.map", "maze512-32-9.map"}) {
    const auto path = test::outside_data("maps/movingai/" + name);
    if (!path) GTEST_SKIP() << "OUTSIDE_DATA is not set";
    const Navigation navigation{Map(moving_ai_grid(*path))};
    std::ifstream scenarios(path->string() + ".scen");
    std::string skip;
    std::getline(scenarios, skip);
    int rows = 0;
    CellPos from;
    CellPos to;
    for (double length = 0; scenarios >> skip >> skip >> skip >> skip >> from.x >> from.y >> to.x >> to.y >> length;
         ++rows)
      EXPECT_NEAR(shortest_path(navigation, from, to)->length_in_cells(), length, 0.001) << name << " row " << rows;
    EXPECT_GT(rows, 50);
  }
}

/// Fails unless every step is an exit and the last one arrives.
PathLength route_length(const Navigation& navigation, CellPos from, CellPos to) {
  Route route(navigation, from, to);
  PathLength length = 0;
  while (const std::optional<CellPos> next = route.next()) {
    bool is_exit = false;
    navigation.cells().for_each_neighbour(from, [&](CellPos cell) { is_exit = is_exit || cell == *next; });
    EXPECT_TRUE(is_exit);
    length += open_distance(std::exchange(from, *next), *next);
  }
  EXPECT_EQ(from, to);
  return length;
}

TEST(Route, ArrivesByNearlyTheShortestWay) {
  Random random(4);
  for (const double density : {0.0, 0.15, 0.3, 0.39}) {
    Layout layout{.cells = {200, 200}};
    for (Cell& cell : layout.cells.values()) cell.kind = random.chance(density) ? CellKind::solid : CellKind::open;
    const Navigation navigation{Map(layout)};
    double routed = 0;
    double shortest = 0;
    for (int found = 0; found < 40;) {
      const CellPos from{random.below(200), random.below(200)};
      const CellPos to{random.below(200), random.below(200)};
      const std::optional<Path> path = shortest_path(navigation, from, to);
      if (!path) continue;
      ++found;
      routed += static_cast<double>(route_length(navigation, from, to));
      shortest += static_cast<double>(path->length);
    }
    EXPECT_LT(routed / shortest, 1.15) << density;
  }
}

TEST(Route, FollowsACorridorThatFillsTheMap) {
  constexpr int kSide = 301;
  Layout layout{.cells = {kSide, kSide}};
  layout.cells.for_each_position([&](CellPos cell) {
    if (cell.y % 2 == 1 && cell.x != (cell.y % 4 == 1 ? kSide - 1 : 0)) layout.cells[cell].kind = CellKind::solid;
  });
  const Navigation navigation{Map(layout)};
  EXPECT_EQ(route_length(navigation, {0, 0}, {kSide - 1, kSide - 1}),
            (navigation.largest_region()->cells - 1) * kStraightStep);
}

}  // namespace
}  // namespace gridfire::ai
