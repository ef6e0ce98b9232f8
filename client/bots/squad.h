// The bots of one thread: when each joins, takes its turn and is replaced. It is told the time, so tests simulate it.
#pragma once

#include <functional>
#include <queue>
#include <vector>

#include "client/bots/bot.h"

namespace gridfire::bots {

/// How the seats stand at one instant.
struct Census {
  int awaited = 0;  ///< Their first bot has neither joined nor failed.
  int playing = 0;
  int silent = 0;  ///< Those of the playing that have had no snapshot for two seconds, stalls aside.
  int failed = 0;

  Census& operator+=(const Census& other);
};

class Squad {
 public:
  /// It takes every `plan.threads`th seat from `first_seat`, and keeps the references. The ramp begins at `start`.
  Squad(const Plan& plan, size_t first_seat, client::MapStore& maps, Time start);
  Squad(const Squad&) = delete;
  Squad& operator=(const Squad&) = delete;

  /// Serves each bot that is due, once, and returns when the next will be.
  Time serve(const std::function<Time()>& clock);

  void start_churn(Time now);

  /// Call it once, before the last tally is taken.
  void count_silence(Time now);

  /// All since the last call.
  Tally take_tally();
  Census census(Time now) const;

  /// Up to `count` bots leave for good. Returns whether any seats remain.
  bool dismiss(size_t count);

 private:
  struct Seat {
    Bot::Ticket ticket;
    std::unique_ptr<Bot> bot;
    bool failed = false;
    bool to_be_replaced = false;
  };

  /// When, and which of `seats_`. Each seat that has not failed has one.
  using Turn = std::pair<Time, size_t>;

  std::optional<Time> take_turn(Seat& seat, Time now);
  void churn(Time now);
  Duration churn_interval() const;

  const Plan& plan_;
  client::MapStore& maps_;
  Random random_;
  Tally tally_;
  std::vector<Seat> seats_;
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
  Time next_churn_ = Time::max();
};

}  // namespace gridfire::bots
