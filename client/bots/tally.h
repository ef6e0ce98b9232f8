// What bots saw over some stretch of time. Tallies add up, across threads and across seconds.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "client/bots/histogram.h"

namespace gridfire::bots {

enum class Timing : uint8_t { join, round_trip, command_to_ack, snapshot_gap };
constexpr size_t kTimingCount = 4;

/// One client's sums.
struct Counts {
  struct Mean {
    Duration sum{};
    int64_t samples = 0;
  };

  Duration played{};
  int64_t snapshots = 0;
  int64_t ticks = 0;            ///< Of the server's, from the first snapshot to the newest.
  int64_t commanded_ticks = 0;  ///< Those after the server had the first command.
  int64_t unsteady_ticks = 0;   ///< Those of them that applied no command, or two.
  int64_t players_seen = 0;
  int64_t corrections = 0;
  int64_t down_bytes = 0;
  int64_t up_bytes = 0;
  int64_t shots = 0;
  int64_t kills = 0;
  std::array<Mean, kTimingCount> timings;

  Counts& operator+=(const Counts& other);
};

enum class Fate : uint8_t {
  refused,     ///< The server turned it away.
  unanswered,  ///< It was neither let in nor turned away.
  dropped,     ///< It was lost after joining.
  unstarted,   ///< This machine would not give it a socket.
};
constexpr auto kFateNames = std::to_array<std::string_view>({"refused", "unanswered", "dropped", "unstarted"});

struct Failure {
  Fate fate{};
  std::string reason;
  size_t server = 0;

  friend auto operator<=>(const Failure&, const Failure&) = default;
};

struct Occurrences {
  int count = 0;
  std::string message;  ///< Of the first.
};

/// What a server said about itself.
struct Venue {
  std::string name;
  std::set<std::string> maps;
  std::string mode;
};

/// Who came and went. Unlike the other figures, these cover the ramp too.
struct Attendance {
  int connected = 0;
  int rejoined = 0;  ///< Newcomers who took the place of a bot that churn sent away.
  std::map<Failure, Occurrences> failures;
  std::map<size_t, Venue> venues;  ///< By server.

  int count(Fate fate) const;
  Attendance& operator+=(const Attendance& other);
};

struct Tally {
  /// By seat. A bot that replaces another goes on with its counts.
  std::vector<Counts> clients;
  std::vector<Histogram> timings{kTimingCount};
  Attendance attendance;
  Histogram lateness;  ///< How long after its time each bot was served: the tester's own delay.

  void record(size_t seat, Timing timing, Duration duration);

  /// Forgets all but who came and went, and how long joining took.
  void forget_play();

  Tally& operator+=(const Tally& other);
};

}  // namespace gridfire::bots
