#include "maps/generator/generate.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "shared/text/bad_input.h"
#include "tests/shared/ai/walks.h"
#include "tests/support/worlds.h"

namespace gridfire::maps {
namespace {

constexpr int kMinute = 60 * kTicksPerSecond;

class Generate : public testing::TestWithParam<Terrain> {};
using SlowGenerate = Generate;

/// A cell with shapes may be a sliver behind a cave's outline. All other floor must be reachable.
void expect_connected(const Map& map) {
  const ai::Navigation navigation(map);
  int cut_off = 0;
  map.layout().cells.for_each_position([&](CellPos cell) {
    if ((map.contents(cell) & (solid_cell | shapes_cell)) == 0 &&
        navigation.region(cell) != navigation.largest_region())
      ++cut_off;
  });
  EXPECT_EQ(cut_off, 0) << map.layout().title << " at " << map.width() << "x" << map.height();
  for (const Spawn& spawn : map.layout().spawns) {
    ASSERT_TRUE(fits(map, {}, spawn.position)) << spawn.position;
    ASSERT_EQ(navigation.region(cell_of(spawn.position)), navigation.largest_region());
  }
}

void expect_roamed(const Recipe& recipe, int minutes, double coverage) {
  const Map map = generate(recipe);
  const test::Walk walk = test::walk(map, ai::Navigation(map), ai::Profile::roam, map.layout().spawns[0].position,
                                     minutes * kMinute, recipe.seed);
  EXPECT_EQ(walk.ticks_in_walls, 0) << map.layout().title;
  EXPECT_LT(walk.longest_stay, 2 * kTicksPerSecond) << map.layout().title;
  EXPECT_GT(walk.pace, 0.9) << map.layout().title;
  EXPECT_GT(walk.coverage, coverage) << map.layout().title;
}

TEST_P(Generate, IsConnectedAtEverySmallSize) {
  uint64_t seed = 0;
  for (int width = kMinGeneratedSide; width < 40; ++width)
    for (int height = kMinGeneratedSide; height < 40; height += 1 + height / 8)
      expect_connected(generate({GetParam(), width, height, ++seed}));
}

TEST_P(Generate, IsConnectedLitAndFurnished) {
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    const Map map = generate({GetParam(), 100, 70, seed});
    expect_connected(map);
    const Layout& layout = map.layout();
    EXPECT_GT(layout.lights.size(), 30);
    EXPECT_GT(layout.props.size(), 20);
    EXPECT_GT(layout.spawns.size(), 100);
    EXPECT_GT(layout.pickups.size(), 40);
    EXPECT_EQ(layout.flags.size(), 2);
    EXPECT_GT(std::ranges::count(layout.cells.values(), Material::sky, &Cell::ceiling), 50);
    EXPECT_EQ(map.has_doors(), GetParam() == Terrain::rooms);
    for (const Prop& prop : layout.props) EXPECT_TRUE(fits(map, {}, prop.position, 0.1_fx)) << prop.position;
  }
}

TEST_P(Generate, DependsOnTheSeedAlone) {
  const Layout layout = generate({GetParam(), 40, 30, 5}).layout();
  EXPECT_TRUE(layout == generate({GetParam(), 40, 30, 5}).layout());
  EXPECT_FALSE(layout.cells == generate({GetParam(), 40, 30, 6}).layout().cells);
}

// Spawns and their facings depend on every wall, so this changes whenever a seed's map does.
TEST_P(Generate, IsTheSameOnEveryPlatform) {
  constexpr std::array<uint32_t, 4> kPinned{1174380416, 3787800576, 152997376, 218147840};
  const Map map = generate({GetParam(), 60, 50, 7});
  uint32_t hash = 0;
  for (const Spawn& spawn : map.layout().spawns)
    hash = hash * 31 + spawn.position.x.raw / 64 + spawn.position.y.raw + spawn.facing.raw;
  EXPECT_EQ(hash, kPinned[static_cast<size_t>(GetParam())]);
}

TEST_P(Generate, RefusesSizesOutOfRange) {
  EXPECT_THROW((void)generate({GetParam(), 2, 40}), BadInput);
  EXPECT_THROW((void)generate({GetParam(), 40, -1}), BadInput);
  EXPECT_THROW((void)generate({GetParam(), 40, kMaxMapSide + 1}), BadInput);
}

TEST_P(Generate, ABotRoamsItForTenMinutes) { expect_roamed({GetParam(), 36, 36, 1}, 10, 0.9); }

TEST_P(SlowGenerate, BotsRoamItForAnHour) {
  for (uint64_t seed = 1; seed <= 12; ++seed) expect_roamed({GetParam(), 64, 48, seed}, 60, 0.97);
}

TEST_P(SlowGenerate, IsConnectedForThousandsOfSeeds) {
  Random random(1);
  for (uint64_t seed = 0; seed < 5000; ++seed)
    expect_connected(
        generate({GetParam(), random.between(kMinGeneratedSide, 60), random.between(kMinGeneratedSide, 40), seed}));
}

TEST_P(SlowGenerate, IsConnectedAtTheLargestSize) {
  expect_connected(generate({GetParam(), kMaxMapSide, kMaxMapSide}));
}

const auto terrains = testing::Values(Terrain::rooms, Terrain::maze, Terrain::caves, Terrain::field);

std::string terrain_name(const testing::TestParamInfo<Terrain>& info) {
  return std::string(kTerrainNames[static_cast<size_t>(info.param)]);
}

INSTANTIATE_TEST_SUITE_P(, Generate, terrains, terrain_name);
INSTANTIATE_TEST_SUITE_P(, SlowGenerate, terrains, terrain_name);

}  // namespace
}  // namespace gridfire::maps
