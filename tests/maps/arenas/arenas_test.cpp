#include <algorithm>
#include <sstream>

#include <gmock/gmock.h>

#include "maps/formats/load.h"
#include "shared/world/cast.h"
#include "tests/shared/ai/walks.h"
#include "tests/support/files.h"
#include "tests/support/worlds.h"

namespace gridfire::maps {
namespace {

class Arena : public testing::TestWithParam<std::string> {
 protected:
  void expect_playable(Vec2 position) const {
    EXPECT_TRUE(fits(map, {}, position) && navigation.connected(map, position, layout.spawns[0].position)) << position;
  }

  Loaded loaded = load(GetParam());
  const Map& map = loaded.map;
  const Layout& layout = map.layout();
  ai::Navigation navigation{map};
};

TEST_P(Arena, LoadsWithoutWarningsAndHasEverythingWithinReach) {
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  for (const Spawn& spawn : layout.spawns) expect_playable(spawn.position);
  for (const Pickup& pickup : layout.pickups) expect_playable(pickup.position);
  for (const Flag& flag : layout.flags) expect_playable(flag.position);
  for (const Prop& prop : layout.props) EXPECT_TRUE(fits(map, {}, prop.position, 0.15_fx)) << prop.position;
  for (const Light& light : layout.lights) EXPECT_TRUE(fits(map, {}, light.position, 0.05_fx)) << light.position;
  for (size_t kind = 0; kind < kPickupNames.size(); ++kind)
    EXPECT_GT(std::ranges::count(layout.pickups, static_cast<PickupKind>(kind), &Pickup::kind), 0)
        << kPickupNames[kind];
}

TEST_P(Arena, NoOneSpawnsWithAWallInTheirFace) {
  for (const Spawn& spawn : layout.spawns)
    EXPECT_FALSE(cast(map, {}, {spawn.position, direction(spawn.facing), 1.5_fx})) << spawn.position;
}

TEST_P(Arena, IsFairToBothTeams) {
  ASSERT_EQ(layout.flags.size(), 2);
  EXPECT_FALSE(in_sight(map, Doors::all_open(), layout.flags[0].position, layout.flags[1].position));
  std::array<double, 2> spawns{};
  std::array<double, 2> run_to_enemy_flag{};
  for (size_t side = 0; side < 2; ++side) {
    for (const Spawn& spawn : layout.spawns) {
      if (spawn.team != layout.flags[side].team) continue;
      ++spawns[side];
      run_to_enemy_flag[side] += length(layout.flags[1 - side].position - spawn.position).to_double();
    }
  }
  EXPECT_NEAR(spawns[0] / spawns[1], 1, 0.05);
  EXPECT_NEAR(run_to_enemy_flag[0] / run_to_enemy_flag[1], 1, 0.05);
}

TEST_P(Arena, ABotRoamsItWithoutGettingStuck) {
  const test::Walk walk =
      test::walk(map, navigation, ai::Profile::roam, layout.spawns[0].position, 20 * 60 * kTicksPerSecond, 1);
  EXPECT_LT(walk.longest_stay, 2 * kTicksPerSecond);
  EXPECT_GT(walk.pace, 0.9);
}

TEST_P(Arena, ItsTourStaysOnTheFloor) {
  std::istringstream tour(test::read_file(test::source_path("tests/bench/tours/" + GetParam() + ".txt")));
  int cameras = 0;
  std::string kind;
  std::string rest;
  for (double x = 0, y = 0; tour >> kind >> x >> y && std::getline(tour, rest);) {
    expect_playable(test::point(x, y));
    cameras += kind == "camera" ? 1 : 0;
  }
  EXPECT_EQ(cameras, 100);
}

INSTANTIATE_TEST_SUITE_P(, Arena, testing::ValuesIn(shipped_map_names()),
                         [](const auto& arena) { return arena.param; });

}  // namespace
}  // namespace gridfire::maps
