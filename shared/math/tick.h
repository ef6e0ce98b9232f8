// Counters that wrap round, and the simulation's time.
#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace gridfire {

/// A 32-bit counter whose order and differences hold across its wrap, for values less than 2^31 apart.
template <class Tag>
struct Serial {
  uint32_t raw = 0;

  friend constexpr bool operator==(Serial, Serial) = default;
  friend constexpr int operator-(Serial a, Serial b) { return static_cast<int32_t>(a.raw - b.raw); }
  friend constexpr std::strong_ordering operator<=>(Serial a, Serial b) { return a - b <=> 0; }
  friend constexpr Serial operator+(Serial a, int count) { return {a.raw + static_cast<uint32_t>(count)}; }
  friend constexpr Serial operator-(Serial a, int count) { return {a.raw - static_cast<uint32_t>(count)}; }
  constexpr Serial& operator++() { return *this = *this + 1; }
};

using Tick = Serial<struct TickTag>;

constexpr int kTicksPerSecond = 60;
constexpr std::chrono::nanoseconds kTickDuration{1'000'000'000 / kTicksPerSecond};

/// A time between ticks, such as the one that a frame shows.
struct Moment {
  static constexpr int kSteps = 256;

  Tick tick;
  uint8_t fraction = 0;  ///< In 256ths of a tick.

  /// In 256ths of a tick.
  constexpr int64_t since(Tick earlier) const { return int64_t{tick - earlier} * kSteps + fraction; }

  /// The moment so many 256ths of a tick after `start`, or before it.
  static constexpr Moment after(Tick start, int64_t steps) {
    return {start + static_cast<int>(steps >> 8), static_cast<uint8_t>(steps)};
  }

  friend constexpr bool operator==(Moment, Moment) = default;
};

}  // namespace gridfire
