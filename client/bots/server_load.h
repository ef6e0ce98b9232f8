// A server's own account of its load, from its /metrics page.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "protocol/channel/basics.h"

namespace gridfire::bots {

/// Over a stretch of time, or since the server started.
struct ServerLoad {
  Duration span{};
  std::map<double, double> ticks_within;  ///< For each bound in seconds, the ticks that took no longer.
  double tick_seconds = 0;
  double cpu_seconds = 0;
  double resident_bytes = 0;  ///< The most that was seen.

  double ticks() const { return ticks_within.empty() ? 0 : ticks_within.rbegin()->second; }

  /// Interpolated within a bucket, as Prometheus does it. Past the last finite bound, it is that bound.
  std::optional<Duration> tick_quantile(double share) const;

  ServerLoad& operator+=(const ServerLoad& other);
};

/// The load since the server started, without a span. Nothing if the page has no tick times.
[[nodiscard]] std::optional<ServerLoad> parse_metrics(std::string_view page);

/// What came between two readings that were `span` apart. Nothing is known if the server restarted.
[[nodiscard]] ServerLoad load_between(const ServerLoad& earlier, ServerLoad later, Duration span);

}  // namespace gridfire::bots
