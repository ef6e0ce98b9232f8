#include "shared/world/cast.h"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "tests/support/brute_force.h"
#include "tests/support/worlds.h"

namespace gridfire {
namespace {

using test::BruteForce;
using test::drawn;
using test::point;

Fixed distance(const Map& map, Vec2 from, Angle heading) {
  return cast(map, {}, {from, direction(heading), 100_fx})->distance;
}

TEST(Cast, AgreesWithBruteForceAmongCellsShapesAndDoors) {
  Random random(7);
  for (int world = 0; world < 20; ++world) {
    const Map map(test::cluttered(random, 20, true));
    for (int i = 0; i < 500; ++i) {
      const Ray ray{test::free_spot(map, random), direction(random.angle()), 40_fx};
      const std::optional<Hit> hit = cast(map, {}, ray);
      ASSERT_TRUE(hit);
      ASSERT_NEAR(hit->distance.to_double(), BruteForce(map, ray).nearest, 0.002) << world << ' ' << i;
      ASSERT_LE(dot(hit->normal, ray.direction * 1_fx), int64_t{1} << 32) << "the normal faces the ray";
    }
  }
}

TEST(Cast, RunsAlongTheAxesAndFromGridLines) {
  const Map map(drawn({"#####", "#...#", "#...#", "#...#", "#####"}));
  for (const Angle heading : {0_deg, 90_deg, 180_deg, 270_deg})
    EXPECT_EQ(distance(map, point(2.5, 2.5), heading), 1.5_fx);
  EXPECT_EQ(distance(map, point(2, 2), 0_deg), 2_fx);
  EXPECT_EQ(distance(map, point(2, 2), 90_deg), 2_fx);
  EXPECT_EQ(distance(map, point(2, 2), 180_deg), 1_fx);
  EXPECT_EQ(distance(map, point(2, 2), 270_deg), 1_fx);
  EXPECT_EQ(distance(map, point(4, 2.5), 180_deg), 3_fx) << "away from the face that it starts on";
  EXPECT_EQ(distance(map, point(1, 2.5), 180_deg), 0_fx) << "into the face that it starts on";
}

TEST(Cast, PassesThroughTheExactCornersOfOpenCells) {
  const Map map(drawn({"....", "....", "....", "...."}));
  EXPECT_NEAR(distance(map, point(0.5, 0.5), 45_deg).to_double(), 3.5 * std::sqrt(2), 1e-4);
  EXPECT_NEAR(distance(map, point(3, 3), 225_deg).to_double(), 3 * std::sqrt(2), 1e-4);
}

TEST(Cast, NeverPassesBetweenCellsThatTouchAtACorner) {
  const Map falling(drawn({".#", "#."}));
  const Map rising(drawn({"#.", ".#"}));
  EXPECT_FALSE(in_sight(falling, {}, point(0.5, 0.5), point(1.5, 1.5)));
  EXPECT_FALSE(in_sight(falling, {}, point(1.5, 1.5), point(0.5, 0.5)));
  EXPECT_FALSE(in_sight(rising, {}, point(1.5, 0.5), point(0.5, 1.5)));
  EXPECT_FALSE(in_sight(rising, {}, point(0.5, 1.5), point(1.5, 0.5)));
  EXPECT_FALSE(in_sight(rising, {}, point(0.5, 1), point(1.5, 1))) << "along the grid line";
}

TEST(Cast, NeverEscapesAClosedWallThroughItsJoints) {
  Random random(3);
  for (int world = 0; world < 200; ++world) {
    Layout layout{.cells = {16, 16}, .walls = {{{}, Material::brick}}};
    std::vector<Vec2>& points = layout.walls[0].points;
    for (int i = 0; i < 8; ++i) {
      const Vec2 joint = point(8, 8) + direction(Angle::from_degrees(45.0 * i)) * random.between(4_fx, 7_fx);
      points.push_back(world % 2 == 0 ? joint : corner_of(cell_of(joint)));
    }
    points.push_back(points.front());
    const Map map(layout);
    const Vec2 eye =
        world % 4 == 1 ? point(8, 8) : Vec2{random.between(7.5_fx, 8.5_fx), random.between(7.5_fx, 8.5_fx)};
    for (const Segment& segment : map.segments()) {
      const Vec2 aim = segment.from - eye;
      ASSERT_EQ(cast(map, {}, {eye, {aim.x.raw * 256, aim.y.raw * 256}, 8_fx})->material, Material::brick);
    }
  }
}

TEST(Cast, StopsAtItsRangeAndAtTheEdgeOfTheGrid) {
  const Map map(drawn({"........"}));
  EXPECT_FALSE(cast(map, {}, {point(0.5, 0.5), direction(0_deg), 7.4_fx}));
  EXPECT_EQ(distance(map, point(0.5, 0.5), 0_deg), 7.5_fx);
}

TEST(Cast, CrossesTheLargestMapWithoutLosingPrecision) {
  const Map map(Layout{.cells = {kMaxMapSide, kMaxMapSide}, .walls = {{{point(2040, 2047), point(2047, 2040)}}}});
  EXPECT_NEAR(cast(map, {}, {point(0.5, 0.5), direction(45_deg), 4000_fx})->distance.to_double(), 2043 * std::sqrt(2),
              1e-3);
}

TEST(Cast, TexturesRunLeftToRightOnEverySurface) {
  Layout layout{.cells = {12, 12}, .walls = {{{point(2, 3), point(5, 1)}}}, .pillars = {{point(9, 9), 1_fx}}};
  const Map map(layout);
  int rightward = 0;
  int leftward = 0;
  for (const Vec2 eye : {point(6, 6), point(1, 1), point(11, 11)})
    for (int raw = 0; raw < Angle::kTurn; raw += 64) {
      const auto u = [&](int heading) { return cast(map, {}, {eye, direction(Angle::from_raw(heading)), 40_fx})->u; };
      ++((u(raw + 1) - u(raw)).fraction() < 0.5_fx ? rightward : leftward);
    }
  EXPECT_LE(leftward, 3) << "only where one surface gives way to another, of " << rightward;
}

}  // namespace
}  // namespace gridfire
