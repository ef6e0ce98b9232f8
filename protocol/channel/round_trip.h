// A link's measured round trip.
#pragma once

#include <algorithm>
#include <optional>

#include "protocol/channel/basics.h"

namespace gridfire::protocol {

class RoundTrip {
 public:
  void sample(Duration measured) {
    latest_ = std::max(measured, Duration::zero());
    smoothed_ = smoothed_ ? *smoothed_ + (latest_ - *smoothed_) / 16 : latest_;
  }

  Duration latest() const { return latest_; }
  Duration smoothed() const { return smoothed_.value_or(Duration::zero()); }

  /// How long to wait for an answer before asking again. It allows for jitter and for a tick's wait at each end.
  Duration patience() const {
    return smoothed_.value_or(std::chrono::milliseconds(150)) * 5 / 4 + std::chrono::milliseconds(50);
  }

 private:
  Duration latest_{};
  std::optional<Duration> smoothed_;
};

}  // namespace gridfire::protocol
