#include "shared/math/angle.h"

#include <algorithm>
#include <cstdlib>
#include <numbers>

namespace gridfire {
namespace {

// The series are summed with 30 fraction bits.
constexpr int kBits = 30;
constexpr int64_t kUnit = int64_t{1} << kBits;
constexpr auto kTurnInRadians = static_cast<int64_t>(2 * std::numbers::pi * kUnit);
constexpr int kQuarter = Angle::kTurn / 4;
constexpr int kEighth = Angle::kTurn / 8;

/// Taylor's series for both, up to an eighth of a turn.
Direction first_octant(int angle) {
  const int64_t x = angle * kTurnInRadians / Angle::kTurn;
  const int64_t xx = x * x >> kBits;
  int64_t cosine = kUnit;
  int64_t sine = kUnit;
#pragma GCC unroll 5
  for (int n = 10; n > 0; n -= 2) {
    cosine = kUnit - (cosine * xx >> kBits) / (n * (n - 1));
    sine = kUnit - (sine * xx >> kBits) / (n * (n + 1));
  }
  constexpr int kSpare = kBits - Direction::kFractionBits;
  return {static_cast<int32_t>(cosine >> kSpare), static_cast<int32_t>(sine * x >> (kBits + kSpare))};
}

/// atan(small / large). Above a slope of one half it measures back from the diagonal, where the series converges.
int arctangent(int64_t small, int64_t large) {
  const bool steep = 2 * small > large;
  const int64_t z = steep ? (large - small) * kUnit / (large + small) : small * kUnit / large;
  const int64_t zz = z * z >> kBits;
  int64_t sum = 0;
#pragma GCC unroll 7
  for (int n = 13; n > 0; n -= 2) sum = kUnit / n - (sum * zz >> kBits);
  const auto angle = static_cast<int>(((sum * z >> kBits) * Angle::kTurn + kTurnInRadians / 2) / kTurnInRadians);
  return steep ? kEighth - angle : angle;
}

}  // namespace

Direction direction(Angle angle) {
  const int within = angle.raw % kQuarter;
  Direction result = first_octant(std::min(within, kQuarter - within));
  if (within > kEighth) std::swap(result.x, result.y);
  for (int quarters = angle.raw / kQuarter; quarters > 0; --quarters) result = to_the_right(result);
  return result;
}

Angle angle_of(Vec2 a) {
  if (a == Vec2{}) return {};
  const int64_t x = std::abs(int64_t{a.x.raw});
  const int64_t y = std::abs(int64_t{a.y.raw});
  int angle = y <= x ? arctangent(y, x) : kQuarter - arctangent(x, y);
  if (a.x.raw < 0) angle = 2 * kQuarter - angle;
  return Angle::from_raw(a.y.raw < 0 ? -angle : angle);
}

}  // namespace gridfire
