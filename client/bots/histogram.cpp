#include "client/bots/histogram.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

namespace gridfire::bots {

using std::chrono::microseconds;

void Histogram::add(Duration duration) {
  const auto micros = static_cast<uint32_t>(std::clamp<int64_t>(duration / microseconds(1), 0, UINT32_MAX));
  const int shift = std::max(kRangeBits - std::countl_zero(micros) - kPrecisionBits - 1, 0);
  ++buckets_[(shift << kPrecisionBits) + (micros >> shift)];
  ++count_;
  longest_ = std::max(longest_, duration);
}

Histogram& Histogram::operator+=(const Histogram& other) {
  std::ranges::transform(buckets_, other.buckets_, buckets_.begin(), std::plus());
  count_ += other.count_;
  longest_ = std::max(longest_, other.longest_);
  return *this;
}

std::optional<Duration> Histogram::quantile(double share) const {
  if (count_ == 0) return std::nullopt;
  const auto rank = static_cast<uint64_t>(std::ceil(share * static_cast<double>(count_)));
  if (rank >= count_) return longest_;
  int64_t bucket = 0;
  for (uint64_t seen = buckets_[0]; seen < std::max<uint64_t>(rank, 1);) seen += buckets_[++bucket];
  const int64_t shift = std::max<int64_t>((bucket >> kPrecisionBits) - 1, 0);
  const int64_t least = (bucket - (shift << kPrecisionBits)) << shift;
  return std::min<Duration>(microseconds(least + (int64_t{1} << shift) / 2), longest_);
}

}  // namespace gridfire::bots
