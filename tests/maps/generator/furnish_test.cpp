#include "maps/generator/furnish.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "shared/text/bad_input.h"
#include "shared/world/cast.h"
#include "shared/world/collision.h"
#include "tests/support/worlds.h"

namespace gridfire::maps {
namespace {

using test::point;

Map furnished(Layout layout) {
  Map map(std::move(layout));
  furnish(map);
  return map;
}

TEST(Furnish, NeverPutsAnythingInAWallOrOutOfReach) {
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Map map = furnished(test::cluttered(random, random.between(8, 40), true));
    const ai::Navigation navigation(map);
    const auto expect_reachable = [&](const auto& things) {
      for (const auto& thing : things) {
        EXPECT_TRUE(fits(map, {}, thing.position)) << thing.position;
        EXPECT_EQ(navigation.region(cell_of(thing.position)), navigation.largest_region()) << thing.position;
      }
    };
    expect_reachable(map.layout().spawns);
    expect_reachable(map.layout().pickups);
    expect_reachable(map.layout().flags);
  }
}

TEST(Furnish, SpreadsSpawnsForAThousandPlayersInEqualHalves) {
  Random random(2);
  const Map map = furnished(test::cluttered(random, 256, false));
  const Layout& layout = map.layout();
  Grid<int> per_square(16, 16);
  int facing_walls = 0;
  for (const Spawn& spawn : layout.spawns) {
    ++per_square[cell_of(spawn.position / 16)];
    facing_walls += cast(map, {}, {spawn.position, direction(spawn.facing), 2_fx}) ? 1 : 0;
  }
  EXPECT_GE(std::ranges::min(per_square.values()), 4);
  EXPECT_LE(facing_walls, 5);
  EXPECT_EQ(std::ranges::count(layout.spawns, Team::orange, &Spawn::team),
            std::ranges::count(layout.spawns, Team::blue, &Spawn::team));
  ASSERT_EQ(layout.flags.size(), 2);
  EXPECT_GT(length(layout.flags[0].position - layout.flags[1].position), 240_fx);
}

TEST(Furnish, EachTeamSpawnsOnItsFlagsSideWhicheverTheMapGave) {
  const Vec2 left = point(2.5, 4.5);
  const Vec2 right = point(57.5, 4.5);
  for (const Layout& given :
       {Layout{.cells = {60, 9}}, Layout{.cells = {60, 9}, .flags = {{right, Team::orange}, {left, Team::blue}}},
        Layout{.cells = {60, 9}, .spawns = {{right, {}, Team::orange}, {left, {}, Team::blue}}},
        Layout{.cells = {60, 9}, .spawns = {{left, {}, Team::blue}}},
        Layout{.cells = {60, 9}, .spawns = {{right, {}, Team::orange}}}}) {
    const Layout layout = furnished(given).layout();
    ASSERT_EQ(layout.flags.size(), 2);
    for (const Flag& flag : layout.flags)
      for (const Spawn& spawn : layout.spawns)
        EXPECT_TRUE(spawn.team != flag.team || abs(spawn.position.x - flag.position.x) < 30_fx) << spawn.position;
    for (size_t kind = 0; kind < kPickupNames.size(); ++kind)
      EXPECT_GT(std::ranges::count(layout.pickups, static_cast<PickupKind>(kind), &Pickup::kind), 0);
  }
}

TEST(Furnish, PutsFlagsBehindTeamsThatSpawnCloseTogether) {
  const Layout layout =
      furnished(
          {.cells = {60, 9}, .spawns = {{point(33.5, 4.5), {}, Team::orange}, {point(25.5, 4.5), {}, Team::blue}}})
          .layout();
  ASSERT_EQ(layout.flags.size(), 2);
  EXPECT_GT(layout.flags[0].position.x, 45_fx);
  EXPECT_LT(layout.flags[1].position.x, 15_fx);
}

TEST(Furnish, IgnoresASpawnThatIsShutInACloset) {
  Layout layout = test::drawn({".#....................", "##...................."});
  layout.spawns = {{point(0.5, 0.5)}, {point(5.5, 0.5)}};
  const Map map = furnished(layout);
  EXPECT_EQ(map.layout().flags.size(), 2);
  EXPECT_GE(map.layout().pickups.size(), 4);
}

TEST(Furnish, GivesMoreSpawnsOnlyToAMapThatHasJustOne) {
  Map lone(Layout{.cells = {20, 20}, .spawns = {{point(0.5, 0.5)}}});
  Map duel(Layout{.cells = {20, 20}, .spawns = {{point(0.5, 0.5)}, {point(9.5, 9.5)}}});
  spread_lone_spawn(lone);
  spread_lone_spawn(duel);
  EXPECT_GE(lone.layout().spawns.size(), 12);
  EXPECT_EQ(lone.layout().spawns.back().position, point(0.5, 0.5));
  EXPECT_EQ(duel.layout().spawns.size(), 2);
}

TEST(Furnish, KeepsWhatTheMapHasAndAddsTheRestWhereItsPlayersAre) {
  Layout layout = test::drawn({"....#.........", "....#........."});
  layout.spawns = {{point(0.5, 0.5)}};
  const Layout result = furnished(layout).layout();
  EXPECT_EQ(result.spawns, layout.spawns);
  EXPECT_FALSE(result.pickups.empty());
  for (const Pickup& pickup : result.pickups) EXPECT_LT(pickup.position.x, 4_fx);
  EXPECT_TRUE(result.flags.empty());
  EXPECT_TRUE(furnished(result).layout() == result);
}

TEST(Furnish, OneCellIsEnoughAndNoneIsRefused) {
  EXPECT_EQ(furnished(test::drawn({"#.#"})).layout().spawns.at(0).position, point(1.5, 0.5));
  EXPECT_THROW(furnished(test::drawn({"###"})), BadInput);
  Layout filled = test::drawn({"#.#"});
  filled.pillars = {{point(1.5, 0.5), 0.3_fx}};
  EXPECT_THROW(furnished(filled), BadInput);
}

}  // namespace
}  // namespace gridfire::maps
