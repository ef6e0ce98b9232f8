// What the tester needs from the operating system.
#pragma once

#include <atomic>

#include "protocol/channel/basics.h"

namespace gridfire::bots {

/// This process's, since it started.
struct Usage {
  Duration cpu{};
  double most_bytes = 0;
};

[[nodiscard]] Usage own_usage();

/// Raises the limit on open files toward `wanted`, as far as is allowed. Returns how many of them it may have.
[[nodiscard]] int allow_open_files(int wanted);

/// From now on the first Ctrl-C or SIGTERM only sets the flag. A second ends the process.
[[nodiscard]] const std::atomic<bool>& catch_interruption();

/// The columns of the terminal that standard error goes to, or zero if it goes to none.
[[nodiscard]] int terminal_width();

}  // namespace gridfire::bots
