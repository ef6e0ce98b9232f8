#include "shared/world/doors.h"

#include <gtest/gtest.h>

#include "shared/world/cast.h"
#include "tests/support/worlds.h"

namespace gridfire {
namespace {

using test::point;

class Door : public testing::Test {
 protected:
  static constexpr CellPos kDoor{4, 0};
  static constexpr Tick kStart{UINT32_MAX - 8};

  Fixed openness(int ticks) const { return schedule.at(kStart + ticks).openness(kDoor); }

  const Map map{test::drawn({"....|...."})};
  DoorSchedule schedule;
};

TEST_F(Door, IgnoresAPlayerWhoIsFarAway) {
  schedule.approach(map, point(1.5, 0.5), kStart);
  EXPECT_EQ(openness(kDoorSlideTicks), 0_fx);
}

TEST_F(Door, OpensHoldsAndShuts) {
  schedule.approach(map, point(3, 0.5), kStart);
  EXPECT_EQ(openness(0), 0_fx);
  EXPECT_EQ(openness(kDoorSlideTicks / 2), 0.5_fx);
  EXPECT_EQ(openness(kDoorHoldTicks), 1_fx);
  EXPECT_EQ(openness(kDoorHoldTicks + kDoorSlideTicks / 4), 0.75_fx);
  EXPECT_EQ(openness(kDoorHoldTicks + kDoorSlideTicks), 0_fx);
}

TEST_F(Door, ReopensFromWhereItWas) {
  schedule.approach(map, point(3, 0.5), kStart);
  const int half_shut = kDoorHoldTicks + kDoorSlideTicks / 2;
  schedule.approach(map, point(6, 0.5), kStart + half_shut);
  EXPECT_EQ(openness(half_shut), 0.5_fx);
  EXPECT_EQ(openness(half_shut + kDoorSlideTicks / 2), 1_fx);
}

TEST_F(Door, StopsOnlyTheRaysThatMeetItsPanel) {
  schedule.approach(map, point(3, 0.5), kStart);
  const Doors half_open = schedule.at(kStart + kDoorSlideTicks / 2);
  EXPECT_TRUE(in_sight(map, half_open, point(1, 0.4), point(8, 0.4)));
  for (const auto& [x, heading] : {std::pair(1.5, 0_deg), std::pair(7.5, 180_deg)}) {
    const std::optional<Hit> hit = cast(map, half_open, {point(x, 0.75), direction(heading), 9_fx});
    EXPECT_EQ(hit->distance, 3_fx);
    EXPECT_EQ(hit->u, 0.25_fx) << "the texture slides with the panel";
  }
}

}  // namespace
}  // namespace gridfire
