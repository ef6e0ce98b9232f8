#include "shared/ai/mind.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "shared/ai/follower.h"
#include "shared/ai/noise.h"
#include "shared/ai/sensor.h"
#include "shared/ai/steering.h"
#include "tests/shared/ai/walks.h"
#include "tests/support/worlds.h"

namespace gridfire::ai {
namespace {

using test::point;

constexpr int kMinute = 60 * kTicksPerSecond;

Vec2 spot_in_largest_region(const Map& map, const Navigation& navigation, Random& random) {
  for (;;) {
    const Vec2 spot = test::free_spot(map, random);
    const std::optional<CellPos> cell = navigation.locate(map, spot);
    if (cell && navigation.region(*cell) == navigation.largest_region()) return spot;
  }
}

/// Follows while turning by `spin` each tick, until the follower stops or a minute is up.
void follow(Follower& follower, test::Walker& walker, Angle spin) {
  for (int tick = 0; tick < kMinute; ++tick) {
    const std::optional<Angle> heading = follower.heading(walker.view.self.position);
    if (!heading) return;
    const Angle facing = walker.view.self.facing + spin;
    walker.obey({facing, keys_toward(facing, *heading)});
  }
}

TEST(Steering, KeysMoveWithinASixteenthOfATurnOfTheHeading) {
  const Map map(Layout{.cells = {4, 4}});
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const Angle facing = random.angle();
    const Angle heading = random.angle();
    const PlayerState moved = step(map, {}, {point(2, 2)}, {facing, keys_toward(facing, heading)});
    EXPECT_LE(std::abs((angle_of(moved.velocity) - heading).signed_raw()), (23_deg).raw);
  }
}

TEST(Follower, ReachesAnyGoalWhicheverWayItFaces) {
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const Map map(test::cluttered(random, 30, true));
    const Navigation navigation(map);
    test::Walker walker{map, {.self = {spot_in_largest_region(map, navigation, random), {}, random.angle()}}};
    const Vec2 goal = spot_in_largest_region(map, navigation, random);
    Follower follower(map, navigation);
    follower.go_to(goal);
    follow(follower, walker, i % 2 == 0 ? 0_deg : 3_deg);
    EXPECT_LT(length(walker.view.self.position - goal), 0.2_fx) << "round " << i;
  }
}

TEST(Follower, CrossesOpenGroundInANearlyStraightLine) {
  const Map map(Layout{.cells = {100, 100}});
  const Navigation navigation(map);
  Random random(3);
  double walked = 0;
  double straight = 0;
  for (int i = 0; i < 30; ++i) {
    test::Walker walker{map, {.self = {test::free_spot(map, random)}}};
    const Vec2 goal = test::free_spot(map, random);
    straight += length(goal - walker.view.self.position).to_double();
    Follower follower(map, navigation);
    follower.go_to(goal);
    while (const std::optional<Angle> heading = follower.heading(walker.view.self.position)) {
      walker.obey({*heading, keys_toward(*heading, *heading)});
      walked += length(walker.view.self.velocity).to_double();
    }
  }
  EXPECT_LT(walked / straight, 1.1);
}

TEST(Follower, FindsItsWayAgainAtOnceAfterARespawn) {
  const Map map(test::drawn({".......", "######.", "......."}));
  const Navigation navigation(map);
  Follower follower(map, navigation);
  follower.go_to(point(0.5, 2.5));
  EXPECT_EQ(follower.heading(point(0.5, 0.5)), 0_deg);
  EXPECT_EQ(follower.heading(point(4.5, 2.5)), 180_deg);
}

TEST(Follower, GivesUpAGoalThatIsWalledOff) {
  const Map map(test::drawn({"..#.."}));
  const Navigation navigation(map);
  Follower follower(map, navigation);
  for (const Vec2 goal : {point(3.5, 0.5), point(2.5, 0.5), point(-40, 900)}) {
    follower.go_to(goal);
    EXPECT_FALSE(follower.heading(point(0.5, 0.5))) << goal;
  }
}

TEST(Mind, RoamCoversAClutteredMapAtARunAndTurnsGently) {
  Random random(4);
  for (int i = 0; i < 6; ++i) {
    const Map map(test::cluttered(random, 24, true));
    const Navigation navigation(map);
    const test::Walk walk =
        test::walk(map, navigation, Profile::roam, spot_in_largest_region(map, navigation, random), 6 * kMinute, i);
    EXPECT_EQ(walk.ticks_in_walls, 0);
    EXPECT_LT(walk.longest_stay, 2 * kTicksPerSecond);
    EXPECT_LE(walk.sharpest_turn, (6_deg).raw);
    EXPECT_GT(walk.pace, 0.85);
    EXPECT_GT(walk.coverage, 0.95);
  }
}

TEST(SlowMind, RoamIsNeverStuckInHundredsOfClutteredMaps) {
  Random random(6);
  for (int i = 0; i < 400; ++i) {
    const Map map(test::cluttered(random, 32, true));
    const Navigation navigation(map);
    const test::Walk walk =
        test::walk(map, navigation, Profile::roam, spot_in_largest_region(map, navigation, random), 10 * kMinute, i);
    EXPECT_EQ(walk.ticks_in_walls, 0) << "round " << i;
    EXPECT_LT(walk.longest_stay, 3 * kTicksPerSecond) << "round " << i;
  }
}

TEST(Mind, RoamCopesWithOneCellAndWithStartingInAWall) {
  const Map map(test::drawn({"####", "#.##", "####"}));
  const Navigation navigation(map);
  for (const Vec2 start : {point(1.5, 1.5), point(3.5, 1.5)}) {
    const std::unique_ptr<Mind> mind = make_mind(Profile::roam, map, navigation, 1);
    test::Walker walker{map, {.self = {start}}};
    for (int tick = 0; tick < 200; ++tick) walker.obey(mind->think(walker.view));
    EXPECT_EQ(cell_of(walker.view.self.position), cell_of(start));
  }
}

TEST(Mind, SensorAndWanderKeepMovingAndGetAbout) {
  Random random(5);
  for (int i = 0; i < 8; ++i) {
    const Map map(test::cluttered(random, 20, true));
    const Navigation navigation(map);
    const Profile profile = i % 2 == 0 ? Profile::sensor : Profile::wander;
    const test::Walk walk =
        test::walk(map, navigation, profile, spot_in_largest_region(map, navigation, random), 5 * kMinute, i);
    EXPECT_LT(walk.longest_stay, 20 * kTicksPerSecond) << "round " << i;
    EXPECT_GT(walk.pace, 0.5) << "round " << i;
    EXPECT_GT(walk.coverage, 0.4) << "round " << i;
  }
}

TEST(Mind, IdleKeepsItsFacingAndPressesNothing) {
  const Map map(test::drawn({"..."}));
  const Navigation navigation(map);
  EXPECT_EQ(make_mind(Profile::idle, map, navigation, 1)->think({.self = {point(1, 0.5), {}, 70_deg}}),
            Command{70_deg});
}

TEST(Sensor, TheFanRunsFromLeftToRightAndSeesThroughDoors) {
  const Map map(test::drawn({"....", "..|.", "....", "...."}));
  const Fan fan = sense(map, point(0.5, 1.5), 0_deg);
  EXPECT_NEAR(fan.front().to_double(), 1.523, 0.001);
  EXPECT_EQ(fan[kFanRays / 2], 3.5_fx);
  EXPECT_NEAR(fan.back().to_double(), 2.539, 0.001);
}

TEST(PerlinNoise, IsSmoothBoundedAndVaried) {
  Fixed last;
  Fixed lowest;
  Fixed highest;
  for (Fixed t = -50_fx; t < 50_fx; t += 0.01_fx) {
    const Fixed value = perlin_noise(7, {t, t * 0.3_fx});
    ASSERT_LT(abs(value - last), 0.04_fx) << t;
    last = value;
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  EXPECT_TRUE(lowest >= -1_fx && lowest < -0.4_fx) << lowest;
  EXPECT_TRUE(highest <= 1_fx && highest > 0.4_fx) << highest;
}

}  // namespace
}  // namespace gridfire::ai
