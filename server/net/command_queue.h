// One client's commands, waiting for their ticks.
//
// One is spent each tick. After a stall two are, from credit earned in the ticks that had none, so however many a
// client sends it never gets more steps than there have been ticks.
#pragma once

#include <array>
#include <span>

#include "protocol/channel/prefetch.h"
#include "protocol/messages/packet.h"

namespace gridfire::server {

class CommandQueue {
 public:
  /// Enough to ride out a stall of a third of a second without losing a command.
  static constexpr int kMaxCredit = 20;

  struct Waiting {
    Command command;
    Time arrived;
  };

  /// Takes those of `commands`, which are consecutive, that come next.
  void offer(std::span<const Command> commands, Time arrived);

  /// This tick's commands: none, one or two. They are valid until the next call.
  std::span<const Waiting> spend();

  protocol::QueueReport report(Time now) const;

  void prefetch_counts() const { prefetch(next_, spent_); }
  void prefetch_next() const { prefetch(ring_[next_.raw % kCapacity]); }

 private:
  static constexpr int kCapacity = 64;

  Waiting& at(Sequence sequence) { return ring_[sequence.raw % kCapacity]; }
  int size() const { return end_ - next_; }

  Sequence next_;
  Sequence end_;
  Time newest_arrived_;
  int credit_ = 0;
  float usual_size_ = 3;
  bool started_ = false;
  bool starved_ = false;
  bool catching_up_ = false;
  std::array<Waiting, 2> spent_;
  std::array<Waiting, kCapacity> ring_;
};

}  // namespace gridfire::server
