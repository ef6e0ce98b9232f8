#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "shared/math/angle.h"
#include "shared/math/random.h"
#include "shared/math/tick.h"
#include "tests/support/worlds.h"

namespace gridfire {
namespace {

constexpr double kRadiansPerUnit = 2 * std::numbers::pi / Angle::kTurn;

TEST(Fixed, ProductsRoundTheSameWayOnBothSidesOfZero) {
  EXPECT_EQ(1.5_fx * -2.25_fx, -3.375_fx);
  EXPECT_EQ(Fixed{3} * 0.5_fx, Fixed{1});
  EXPECT_EQ(Fixed{-3} * 0.5_fx, Fixed{-1});
  EXPECT_EQ((-0.25_fx).floor(), -1);
  EXPECT_EQ((-0.25_fx).fraction(), 0.75_fx);
}

TEST(Vec2, RootsAreExactBesideEverySquare) {
  Random random(1);
  for (int i = 0; i < 10'000; ++i) {
    const int64_t root = random.between(1, INT32_MAX);
    ASSERT_EQ(integer_sqrt(root * root), root);
    ASSERT_EQ(integer_sqrt(root * root - 1), root - 1);
  }
}

TEST(Vec2, UnitVectorsHaveLengthOneAtEveryScale) {
  for (int shift = 0; shift < 29; ++shift) {
    const Direction result = unit({Fixed{3 << shift}, Fixed{-(4 << shift)}});
    EXPECT_NEAR(result.x, 0.6 * Direction::kOne, 1);
    EXPECT_NEAR(result.y, -0.8 * Direction::kOne, 1);
  }
}

TEST(Angle, SineAndCosineAgreeWithLibm) {
  for (int raw = 0; raw < Angle::kTurn; ++raw) {
    const Direction result = direction(Angle::from_raw(raw));
    ASSERT_NEAR(result.x, std::cos(raw * kRadiansPerUnit) * Direction::kOne, 2) << raw;
    ASSERT_NEAR(result.y, std::sin(raw * kRadiansPerUnit) * Direction::kOne, 2) << raw;
  }
  EXPECT_EQ(direction(90_deg), (Direction{0, Direction::kOne}));
}

TEST(Angle, TheHeadingOfADirectionIsItsAngle) {
  for (int raw = 0; raw < Angle::kTurn; ++raw) ASSERT_EQ(angle_of(direction(Angle::from_raw(raw)) * 1000_fx).raw, raw);
}

TEST(Tick, OrderAndDistanceHoldAcrossTheWrap) {
  const Tick before{UINT32_MAX - 1};
  const Tick after = before + 5;
  EXPECT_LT(before, after);
  EXPECT_EQ(after - before, 5);
  EXPECT_EQ(Moment::after(after, -5 * Moment::kSteps - 64), (Moment{before - 1, 192}));
  EXPECT_EQ((Moment{before - 1, 192}).since(after), -5 * Moment::kSteps - 64);
}

}  // namespace
}  // namespace gridfire
