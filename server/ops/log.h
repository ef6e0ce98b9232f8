// The log: one line for each event, as text or as JSON.
#pragma once

#include <array>
#include <map>

#include "protocol/channel/rate_limit.h"
#include "server/net/journal.h"

namespace gridfire::server {

enum class LogFormat : uint8_t { text, json };
constexpr auto kLogFormatNames = std::to_array<std::string_view>({"text", "json"});

/// Keeps a flood of events from becoming a flood of lines. Each kind has its own limit, so none can crowd out another.
class LogLimiter {
 public:
  /// Passes the event on unless there have been too many like it. A count of those that were left out comes first.
  void pass(const Event& event, Time now, const Journal& write);

  /// Writes the counts that are still owed.
  void settle(const Journal& write);

 private:
  std::map<std::string_view, protocol::RateLimit> limits_;
  std::map<std::string_view, uint64_t> left_out_;
};

/// The line without its time. In JSON, that is the members of an object.
[[nodiscard]] std::string log_line(const Event& event, LogFormat format);

/// For any thread. Lines go to standard error on a thread of their own, and the oldest are dropped if it falls behind,
/// so a blocked pipe cannot delay a tick. The last copy of the journal flushes them.
[[nodiscard]] Journal open_log(LogFormat format);

}  // namespace gridfire::server
