// The rules that an operator chooses, and the server's own constants.
#pragma once

#include <chrono>

#include "shared/game/view.h"

namespace gridfire::server {

/// A shot is judged against what its shooter saw, up to this long ago: 400 ms.
constexpr int kMaxRewindTicks = 24;

/// How far ahead of the server a command's tick is believed.
constexpr int kMaxLeadTicks = 8;

constexpr int kShieldTicks = 2 * kTicksPerSecond;
constexpr int kFlinchTicks = 10;

constexpr int ticks_in(std::chrono::nanoseconds duration) {
  return static_cast<int>(duration * kTicksPerSecond / std::chrono::seconds(1));
}

struct Rules {
  Mode mode = Mode::deathmatch;
  int score_limit = 0;  ///< Zero suits it to the mode and the number of players.
  std::chrono::nanoseconds time_limit = std::chrono::minutes(10);  ///< Zero is none.
  std::chrono::nanoseconds warm_up = std::chrono::seconds(5);
  std::chrono::nanoseconds results = std::chrono::seconds(12);
  std::chrono::nanoseconds spectator_delay = std::chrono::seconds(10);
};

}  // namespace gridfire::server
