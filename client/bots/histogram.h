// Durations counted in buckets, for percentiles in fixed memory however long a run lasts.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "protocol/channel/basics.h"

namespace gridfire::bots {

class Histogram {
 public:
  /// A negative duration counts as zero.
  void add(Duration duration);
  Histogram& operator+=(const Histogram& other);

  /// The duration that `share` of the samples do not exceed, to within 0.4% or a microsecond. Nothing without samples.
  std::optional<Duration> quantile(double share) const;

 private:
  /// Each doubling of microseconds has 2^kPrecisionBits buckets.
  static constexpr int kPrecisionBits = 7;
  static constexpr int kRangeBits = 32;

  std::array<uint64_t, (kRangeBits - kPrecisionBits + 1) << kPrecisionBits> buckets_{};
  uint64_t count_ = 0;
  Duration longest_{};
};

}  // namespace gridfire::bots
