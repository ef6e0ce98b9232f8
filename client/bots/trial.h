// One trial: ramp up, hold, and measure the hold.
#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "client/bots/figures.h"
#include "client/bots/plan.h"
#include "client/bots/squad.h"

namespace gridfire::bots {

/// About a second of a trial.
struct Sample {
  Duration at{};  ///< Its end, from the start of the ramp.
  Census census;
  Figures figures;
};

struct Trial {
  int requested = 0;
  Measurement measured;  ///< The hold, with the attendance and join times of the ramp too.
  Figures figures;
  std::optional<Duration> hold_began;  ///< Nothing if the trial ended before that.
  std::vector<Sample> timeline;        ///< In a long trial each covers several seconds.
  Census last_census;
  bool interrupted = false;
};

struct Watchers {
  const std::atomic<bool>& interrupted;
  /// Each server's load since the last call.
  std::function<std::vector<ServerLoad>()> read_servers;
  /// The trial so far, without its figures, and its last second.
  std::function<void(const Trial&, const Sample&)> on_progress;
};

/// The hold begins when the ramp is over and each bot has joined or failed. The trial ends early if all bots have
/// failed, or a server has answered none.
[[nodiscard]] Trial run_trial(const Plan& plan, const Watchers& watchers);

}  // namespace gridfire::bots
