// What the server counts as it runs, and its text for Prometheus.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "server/ops/status.h"

namespace gridfire::server {

/// The bounds of the histograms' buckets, in milliseconds.
inline constexpr auto kTickBounds =
    std::to_array<double>({0.05, 0.1, 0.15, 0.25, 0.5, 0.75, 1,  1.5, 2,  3,  4,  5,  6,   7,
                           8,    9,   10,   11,   12,  13,   14, 16,  20, 25, 33, 50, 100, 250});
inline constexpr auto kRoundTripBounds =
    std::to_array<double>({1, 2, 5, 10, 20, 35, 50, 75, 100, 150, 200, 300, 500, 1000});

struct Histogram {
  explicit Histogram(std::span<const double> milliseconds) : bounds(milliseconds), counts(bounds.size() + 1) {}
  void observe(Duration value);

  std::span<const double> bounds;
  std::vector<uint64_t> counts;  ///< The last is of those past every bound.
  Duration sum{};
};

/// Why a datagram was thrown away.
enum class Drop : uint8_t { malformed, unknown_session, rejected, busy, limited, query, kernel };
constexpr auto kDropNames =
    std::to_array<std::string_view>({"malformed", "unknown_session", "rejected", "busy", "limited", "query", "kernel"});

struct Traffic {
  uint64_t packets = 0;
  uint64_t bytes = 0;

  void add(ByteView payload) {
    ++packets;
    bytes += payload.size();
  }
};

/// Only the tick thread writes it.
struct Metrics {
  Metrics();

  /// Counts joins, leaves, refusals and rounds.
  void count(const Event& event);
  uint64_t& dropped(Drop reason) { return drops[static_cast<size_t>(reason)]; }

  Histogram tick{kTickBounds};
  Histogram round_trip{kRoundTripBounds};
  Traffic received;
  Traffic sent;
  std::array<uint64_t, kDropNames.size()> drops{};
  uint64_t joins = 0;
  uint64_t rounds = 0;
  std::map<std::string, uint64_t> leaves;  ///< These two by reason.
  std::map<std::string, uint64_t> refusals;
};

/// In the text exposition format, with the process's own figures.
[[nodiscard]] std::string to_prometheus(const Metrics& metrics, const Status& status);

}  // namespace gridfire::server
