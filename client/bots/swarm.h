// All the bots of a trial, running on threads of their own on the real clock.
#pragma once

#include <memory>
#include <vector>

#include "client/bots/squad.h"

namespace gridfire::bots {

/// Its methods rethrow what a thread has thrown.
class Swarm {
 public:
  /// The ramp begins at once. It keeps the reference.
  explicit Swarm(const Plan& plan);

  /// The bots say goodbye.
  ~Swarm();

  void start_churn();

  /// Call it once, before the last tally is taken.
  void count_silence();

  /// All since the last call.
  Tally take_tally();
  Census census();

 private:
  class Thread;

  client::MapStore maps_;
  std::vector<std::unique_ptr<Thread>> threads_;
};

}  // namespace gridfire::bots
