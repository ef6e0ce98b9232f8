#include "shared/game/movement.h"

#include <gtest/gtest.h>

#include "shared/world/cast.h"
#include "tests/support/long_simulation.h"
#include "tests/support/worlds.h"

namespace gridfire {
namespace {

using test::drawn;
using test::next_command;
using test::point;

constexpr Buttons kForward = Buttons{}.with(Button::forward);

PlayerState hold(const Map& map, PlayerState player, Angle facing, int ticks, Buttons buttons = kForward) {
  for (int i = 0; i < ticks; ++i) player = step(map, {}, player, {facing, buttons});
  return player;
}

TEST(Movement, AcceleratesToOneSpeedInEveryDirectionAndStops) {
  const Map map(Layout{.cells = {20, 20}});
  EXPECT_LT(length(hold(map, {point(10, 10)}, 0_deg, 2).velocity), kRunSpeed / 2);
  for (const Buttons buttons : {kForward, kForward.with(Button::left), Buttons{}.with(Button::back)}) {
    const PlayerState running = hold(map, {point(10, 10)}, 33_deg, 20, buttons);
    EXPECT_NEAR(length(running.velocity).raw, kRunSpeed.raw, 2);
    EXPECT_EQ(hold(map, running, 33_deg, 10, {}).velocity, Vec2{});
  }
  EXPECT_GT(hold(map, {point(10, 10)}, 0_deg, 9, Buttons{}.with(Button::right)).position.y, 10_fx);
}

TEST(Movement, SlidesAlongAWallItMeetsAtAnAngleWithoutFeelingTheJoints) {
  const Map cells(drawn({"##############", ".............."}));
  const Map segments(Layout{.cells = {14, 2}, .walls = {{{point(0, 1), point(3.3, 1), point(3.4, 1), point(14, 1)}}}});
  for (const Map* map : {&cells, &segments}) {
    PlayerState player = hold(*map, {point(0.5, 1.5)}, 330_deg, 60);
    const Vec2 velocity = player.velocity;
    EXPECT_NEAR(velocity.x.to_double(), kRunSpeed.to_double() * 0.866, 0.001);
    for (int i = 0; i < 120; ++i) {
      player = hold(*map, player, 330_deg, 1);
      ASSERT_NEAR(player.velocity.x.raw, velocity.x.raw, 4);
      ASSERT_EQ(player.velocity.y, 0_fx);
    }
  }
}

TEST(Movement, SlidesRoundAPillar) {
  const Map map(Layout{.cells = {10, 10}, .pillars = {{point(5, 5), 1_fx}}});
  EXPECT_GT(hold(map, {point(2, 5.2)}, 0_deg, 150).position.x, 8_fx);
}

TEST(Movement, ComesToRestWhenPushedIntoACornerOfAnyAngle) {
  Random random(5);
  for (int i = 0; i < 400; ++i) {
    const Vec2 apex = point(10, 10);
    const Angle into = random.angle();
    const int half_angle = random.between(8, 80);
    const auto end = [&](int side) {
      return apex + direction(into + Angle::from_degrees(180 + side * half_angle)) * 9_fx;
    };
    const Map map(Layout{.cells = {20, 20}, .walls = {{{end(-1), apex, end(1)}}}});
    const Angle facing = into + Angle::from_degrees(random.between(-5, 5));
    const PlayerState resting = hold(map, {apex - direction(into) * 3_fx}, facing, 300);
    ASSERT_EQ(resting.velocity, Vec2{}) << half_angle;
    ASSERT_EQ(hold(map, resting, facing, 1), resting) << half_angle;
    ASSERT_TRUE(fits(map, {}, hold(map, resting, into + 180_deg, 30).position, kBodyRadius + 0.05_fx))
        << "it walks out";
  }
}

TEST(Movement, NeverPassesBetweenCellsThatTouchAtACorner) {
  const Map map(drawn({".#", "#."}));
  const PlayerState resting = hold(map, {point(0.5, 0.5)}, 45_deg, 100);
  EXPECT_NEAR(resting.position.x.to_double(), 0.75, 0.001);
  EXPECT_NEAR(resting.position.y.to_double(), 0.75, 0.001);
  EXPECT_EQ(resting.velocity, Vec2{});
}

TEST(Movement, RunsThroughADoorWithoutSlowing) {
  const Map map(drawn({"......|......"}));
  DoorSchedule doors;
  PlayerState player{point(0.5, 0.5)};
  for (uint32_t tick = 0; tick < 140; ++tick) apply(map, doors, player, {.buttons = kForward, .tick = {tick}});
  EXPECT_EQ(player, hold(Map(drawn({"............."})), {point(0.5, 0.5)}, 0_deg, 140));
  EXPECT_LT(hold(map, {point(0.5, 0.5)}, 0_deg, 140).position.x, 6.26_fx) << "a shut door blocks";
}

TEST(Movement, NoCommandsPutABodyInAWallOrThroughOne) {
  Random random(11);
  for (int world = 0; world < 60; ++world) {
    const Map map(test::cluttered(random, 14, world % 4 != 0));
    PlayerState player{test::free_spot(map, random)};
    Command command;
    for (int i = 0; i < 4000; ++i) {
      command = next_command(command, random);
      const PlayerState next = step(map, {}, player, command);
      ASSERT_TRUE(fits(map, {}, next.position)) << next.position;
      ASSERT_TRUE(in_sight(map, {}, player.position, next.position)) << next.position;
      ASSERT_LE(length(next.position - player.position), kRunSpeed + 0.002_fx);
      player = next;
    }
  }
}

TEST(Determinism, ALongSimulationHasThePinnedHash) { EXPECT_EQ(test::long_simulation_hash(), test::kPinnedHash); }

}  // namespace
}  // namespace gridfire
