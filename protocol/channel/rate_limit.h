// A token bucket.
#pragma once

#include <algorithm>

#include "protocol/channel/basics.h"

namespace gridfire::protocol {

/// Allows one event each `interval` on average, and `burst` at once.
class RateLimit {
 public:
  constexpr RateLimit(Duration interval, int burst) : interval_(interval), slack_(interval * (burst - 1)) {}

  /// Whether an event may happen now. If so, it is counted.
  constexpr bool allow(Time now) {
    if (paid_until_ > now + slack_) return false;
    paid_until_ = std::max(paid_until_, now) + interval_;
    return true;
  }

  /// Whether it is as good as new.
  constexpr bool rested(Time now) const { return paid_until_ <= now; }

 private:
  Duration interval_;
  Duration slack_;
  Time paid_until_ = Time::min();
};

}  // namespace gridfire::protocol
