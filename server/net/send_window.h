// Keeps a queue from growing on a transport that loses nothing, such as TCP.
//
// There, what is sent faster than the client takes it waits somewhere: in this kernel, a proxy or the browser. Only the
// client's acknowledgements see through all of those. While they are overdue no snapshots are made, so the next that
// is made is the newest.
#pragma once

#include <deque>

#include "protocol/channel/basics.h"
#include "shared/math/tick.h"

namespace gridfire::server {

class SendWindow {
 public:
  /// How much longer than an empty link's round trip an acknowledgement may take.
  static constexpr std::chrono::milliseconds kSlack{150};

  /// A shut window still lets a packet through this often. It is what wakes a hidden page, whose timers are stopped.
  static constexpr std::chrono::milliseconds kKnockEvery{500};

  bool is_open(Time now) const;
  void on_snapshot(Tick tick, Time now);

  /// `answered` is when the acknowledgement would have arrived had the client not held it.
  void on_acknowledged(Tick tick, Time answered);

  /// Whether to send a block of the map. One that was sent lately is still on its way, however often it is asked for.
  bool admits_block(uint32_t number, Time now);

 private:
  struct Sent {
    Tick tick;
    Time at;
    bool alone = false;  ///< Nothing was ahead of it.
  };

  std::deque<Sent> unacknowledged_;
  Duration empty_round_trip_ = std::chrono::milliseconds(250);
  std::deque<std::pair<Time, uint32_t>> blocks_;
};

}  // namespace gridfire::server
