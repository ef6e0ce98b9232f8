// The named figures of a run. The summary, the reports, the charts and --require all read these, by the same keys.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/bots/server_load.h"
#include "client/bots/tally.h"

namespace gridfire::bots {

/// All that was measured over one stretch of time.
struct Measurement {
  Duration span{};
  Tally tally;
  std::vector<ServerLoad> servers;  ///< One for each ops address.
  Duration tester_cpu{};
  double tester_bytes = 0;  ///< The most so far.

  Measurement& operator+=(const Measurement& other);
};

/// Nothing if there were no samples.
using Value = std::optional<double>;

struct Figure {
  std::string key;
  Value value;
};

struct Figures {
  std::vector<Figure> all;

  /// Throws std::out_of_range if there is no such key.
  Value operator[](std::string_view key) const;
};

/// A figure that each client has too, so that the worst can stand beside the mean.
struct Rate {
  std::string_view key;
  std::string_view label;
  bool more_is_worse;
  Value (*of)(const Counts&);
};

[[nodiscard]] std::span<const Rate> rates();

struct TimingName {
  std::string_view key;
  std::string_view label;
};

constexpr std::array<TimingName, kTimingCount> kTimingNames{{{"join_ms", "Join"},
                                                             {"round_trip_ms", "Round trip"},
                                                             {"command_to_ack_ms", "Command to ack"},
                                                             {"snapshot_gap_ms", "Gap between snapshots"}}};

[[nodiscard]] Value mean_ms(const Counts& counts, Timing timing);

/// The same keys in the same order, whatever was measured.
[[nodiscard]] Figures figures_of(const Measurement& measurement, int requested);

}  // namespace gridfire::bots
