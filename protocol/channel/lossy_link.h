// One direction of a bad network, simulated from a seed, for the load tester and for tests.
#pragma once

#include <map>

#include "protocol/channel/basics.h"
#include "shared/math/random.h"

namespace gridfire::protocol {

/// All of these apply to each direction by itself.
struct LinkConditions {
  Duration delay{};
  Duration jitter{};  ///< Each datagram is early or late by up to this much, evenly.
  double loss = 0;
  double burst = 1;  ///< The mean length of a run of losses. At 1, losses are independent.
  double duplication = 0;
  double reordering = 0;  ///< The share of datagrams that are held back behind the next few.
  Duration stall{};       ///< At the end of each `stall_period`, everything is held up for this long.
  Duration stall_period = std::chrono::seconds(5);

  friend bool operator==(const LinkConditions&, const LinkConditions&) = default;
};

class LossyLink {
 public:
  LossyLink(LinkConditions conditions, uint64_t seed, Time now) : conditions_(conditions), random_(seed), start_(now) {}

  /// Whether it would pass every datagram at once, so that the caller can go round it.
  bool is_perfect() const { return conditions_ == LinkConditions{}; }

  void send(ByteView datagram, Time now);

  /// When `deliver` next has something to pass on.
  Time next_arrival() const { return in_flight_.empty() ? Time::max() : in_flight_.begin()->first; }

  /// Calls `receive(datagram, arrival)` for each that has arrived by `now`, in order of arrival.
  void deliver(Time now, auto&& receive) {
    while (!in_flight_.empty() && in_flight_.begin()->first <= now) {
      const auto arrived = in_flight_.extract(in_flight_.begin());
      receive(ByteView(arrived.mapped()), arrived.key());
    }
  }

 private:
  bool loses_next();
  Time arrival(Time now);

  LinkConditions conditions_;
  Random random_;
  Time start_;
  bool losing_ = false;
  std::multimap<Time, Bytes> in_flight_;
};

}  // namespace gridfire::protocol
