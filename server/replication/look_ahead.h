// How far ahead of the snapshots on its screen a client's own player may be.
#pragma once

#include <algorithm>

#include "server/match/rules.h"

namespace gridfire::server {

/// Half a second, whatever a client claims and however late it answers.
constexpr int kMaxLookAheadTicks = 30;

/// For one who sees everyone at the same moment as the viewer: a spectator, or a bot in the server.
constexpr int kLeastLookAheadTicks = 4;

class LookAhead {
 public:
  /// Notes a command as it is applied. The age of what was on its screen is the round trip, the wait in the queue and
  /// the client's delay for interpolation together.
  void note(const Command& command, Tick now) {
    const int lag = std::clamp(now - command.seen.tick, 0, kMaxLookAheadTicks);
    if (lag >= peak_ || ++peak_age_ == kTicksPerSecond) {
      peak_ = std::max(lag, peak_ - 1);
      peak_age_ = 0;
    }
  }

  /// The client's word counts only as far as the round trip that the server measures makes it likely.
  int ticks(std::chrono::nanoseconds round_trip) const {
    const int measured = ticks_in(round_trip);
    return std::min(std::clamp(peak_ + kSpare, measured + kLeastLookAheadTicks, measured + kMostBuffered),
                    kMaxLookAheadTicks);
  }

 private:
  static constexpr int kSpare = 2;

  /// What the queue and interpolation add on a very uneven link.
  static constexpr int kMostBuffered = 16;

  int peak_ = 0;  ///< It falls by a tick each second.
  int peak_age_ = 0;
};

}  // namespace gridfire::server
