// Fields of view against real rays, and their cache.
#include "server/sight/sight.h"

#include <bit>

#include <gtest/gtest.h>

#include "maps/generator/generate.h"
#include "shared/world/cast.h"
#include "tests/support/worlds.h"

namespace gridfire::server {
namespace {

using test::point;

bool has(std::span<const Patch> patches, CellPos cell) {
  const Patch wanted = patch_of(cell);
  return std::ranges::any_of(patches,
                             [&](Patch it) { return it.tile == wanted.tile && (it.cells & wanted.cells) != 0; });
}

int count_cells(std::span<const Patch> patches) {
  int count = 0;
  for (const Patch patch : patches) count += std::popcount(patch.cells);
  return count;
}

/// Some of the rays start from grid lines and run along axes and diagonals, where rounding would tell.
void expect_rays_stay_in_the_field(const Map& map, Random& random) {
  Sightlines sightlines(map, Preparation::on_demand);
  for (int viewer = 0; viewer < 150; ++viewer) {
    Vec2 eye = test::free_spot(map, random);
    const bool aligned = viewer % 4 == 0;
    if (aligned) eye = corner_of(cell_of(eye)) + Vec2{0.5_fx, 0.5_fx * random.below(2)};
    const std::span<const Patch> field = *sightlines.from(cell_of(eye), {});
    for (int i = 0; i < 100; ++i) {
      const Ray ray{eye, direction(aligned && i < 8 ? Angle::from_degrees(45 * i) : random.angle()),
                    map.layout().view_distance};
      const std::optional<Hit> hit = cast(map, Doors::all_open(), ray);
      const Fixed clear = (hit ? hit->distance : ray.range) - 0.01_fx;
      if (clear <= 0_fx) continue;
      const Vec2 seen = ray.at(i % 2 == 0 ? clear : random.between(0_fx, clear));
      ASSERT_TRUE(has(field, cell_of(seen))) << eye << " sees " << seen;
    }
  }
}

TEST(FieldOfView, HoldsEveryCellThatARayReaches) {
  Random random(1);
  for (const bool shapes : {false, true, true})
    expect_rays_stay_in_the_field(Map(test::cluttered(random, 29, shapes)), random);
  for (const auto terrain : {maps::Terrain::rooms, maps::Terrain::maze, maps::Terrain::caves, maps::Terrain::field})
    expect_rays_stay_in_the_field(maps::generate({terrain, 40, 27, 5}), random);
}

TEST(SlowFieldOfView, HoldsEveryCellThatARayReachesAtTheGreatestViewDistance) {
  Random random(2);
  Layout layout{.cells = {300, 60}, .view_distance = kMaxViewDistance};
  for (Cell& cell : layout.cells.values()) cell.kind = random.chance(0.004) ? CellKind::solid : CellKind::open;
  expect_rays_stay_in_the_field(Map(layout), random);
}

TEST(FieldOfView, AmongSolidCellsHoldsNoMoreThanRaysReach) {
  Random random(3);
  const Map map(test::cluttered(random, 14, false));
  Sightlines sightlines(map, Preparation::on_demand);
  // The narrowest views are from corner to corner.
  const auto somewhere_in = [&](CellPos cell) {
    const auto part = [&] { return std::clamp(random.between(-1_fx, 2_fx), 0.002_fx, 0.998_fx); };
    return corner_of(cell) + Vec2{part(), part()};
  };
  for (int viewer = 0; viewer < 20; ++viewer) {
    const CellPos source = cell_of(test::free_spot(map, random));
    const std::span<const Patch> field = *sightlines.from(source, {});
    map.layout().cells.for_each_position([&](CellPos cell) {
      if (!has(field, cell)) return;
      int tries = 200'000;
      while (tries > 0 && !in_sight(map, {}, somewhere_in(source), somewhere_in(cell))) --tries;
      EXPECT_GT(tries, 0) << centre_of(source) << " to " << centre_of(cell);
    });
  }
}

TEST(FieldOfView, NothingPassesBetweenCellsThatTouchAtACorner) {
  const Map map(test::drawn({"..#..", ".#...", "#....", "....."}));
  Sightlines sightlines(map, Preparation::on_demand);
  EXPECT_EQ(count_cells(*sightlines.from({0, 0}, {})), 3);
}

TEST(FieldOfView, ACurvedWallHidesWhatIsWellBehindIt) {
  Layout layout{.cells = {40, 40}, .walls = {{}}};
  const Vec2 middle = point(20.3, 19.8);
  for (int step = 0; step <= 60; ++step)
    layout.walls[0].points.push_back(middle + direction(Angle::from_degrees(step % 60 * 6)) * 9_fx);
  const Map map(layout);
  Sightlines sightlines(map, Preparation::on_demand);
  for (const CellPos source : {CellPos{20, 20}, {14, 18}, {24, 25}, {3, 4}, {20, 32}}) {
    const std::span<const Patch> field = *sightlines.from(source, {});
    const bool inside = length(centre_of(source) - middle) < 9_fx;
    layout.cells.for_each_position([&](CellPos cell) {
      const Fixed beyond = (length(centre_of(cell) - middle) - 9_fx) * (inside ? 1 : -1);
      EXPECT_FALSE(beyond > 1.8_fx && has(field, cell)) << centre_of(source) << " to " << centre_of(cell);
    });
  }
}

TEST(Sightlines, TheCacheKeepsToItsLimitAndMakesRoomOnlyFromWhatIsStale) {
  const Map map(Layout{.cells = {128, 8}});
  constexpr size_t kLimit = 20'000;
  Sightlines sightlines(map, Preparation::on_demand, kLimit);
  int prepared = 0;
  for (int x = 0; x < 128; x += kTileSide) prepared += sightlines.from({x, 0}, {}) ? 1 : 0;
  EXPECT_GE(prepared, 3);
  EXPECT_LE(prepared, 6);
  EXPECT_TRUE(sightlines.from({0, 0}, {1}));
  EXPECT_FALSE(sightlines.from({127, 0}, {1}));
  EXPECT_TRUE(sightlines.from({127, 0}, {Sightlines::kStaleTicks}));
  EXPECT_LT(sightlines.bytes(), kLimit + 7'000);
}

TEST(Sight, ErrsTowardSeeingUntilTheBackgroundHasPreparedIt) {
  // Too large to be prepared whole, so nothing is until it is asked for.
  Layout layout{.cells = {600, 600, {CellKind::solid}}};
  for (const int x : {300, 301, 303}) layout.cells[{x, 300}].kind = CellKind::open;
  const Map map(layout);
  CellSet scratch;
  scratch.fit(map);
  const auto sees_through_the_wall = [&](Sight& sight, Sightlines& sightlines) {
    sight.look(map, sightlines, point(301.5, 300.5), 2_fx, {}, scratch);
    EXPECT_TRUE(sight.touches(map, point(300.5, 300.5), 0_fx));
    return sight.touches(map, point(303.5, 300.5), 0_fx);
  };

  Sight sight;
  Sightlines no_room(map, Preparation::background, 0);
  EXPECT_TRUE(sees_through_the_wall(sight, no_room));

  Sightlines background(map, Preparation::background);
  for (int wait = 0; wait < 10'000 && sees_through_the_wall(sight, background); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  EXPECT_EQ(count_cells(sight.patches()), 2);
}

}  // namespace
}  // namespace gridfire::server
