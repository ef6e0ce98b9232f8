// Seeded random numbers that are the same on every platform, which the standard's distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "shared/math/angle.h"
#include "shared/math/fixed.h"

namespace gridfire {

/// The SplitMix64 generator. Not for secrets.
class Random {
 public:
  explicit constexpr Random(uint64_t seed) : state_(seed) {}

  constexpr uint64_t next() {
    uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  /// From 0 to `count` - 1.
  template <class Integer>
  constexpr Integer below(Integer count) {
    return static_cast<Integer>(next() % static_cast<uint64_t>(count));
  }

  /// Both ends are included.
  constexpr int between(int low, int high) { return static_cast<int>(low + below(int64_t{high} - low + 1)); }
  constexpr Fixed between(Fixed low, Fixed high) { return {between(low.raw, high.raw)}; }

  constexpr Angle angle() { return Angle::from_raw(below(Angle::kTurn)); }
  constexpr bool chance(double probability) { return static_cast<double>(next() >> 11) < probability * 0x1p53; }

  constexpr const auto& pick(const auto& items) { return items[below(items.size())]; }

 private:
  uint64_t state_;
};

}  // namespace gridfire
