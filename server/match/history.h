// The one ring of past worlds: for snapshots' baselines, lag compensation and delayed spectators.
#pragma once

#include <algorithm>
#include <vector>

#include "shared/game/view.h"

namespace gridfire::server {

/// What only a player, and those who follow them, are told.
struct Private {
  PlayerState state;
  Vitals vitals;
};

/// Everything at the end of one tick.
struct World {
  Tick tick;
  std::vector<PlayerId> present;  ///< Those in play, in order.
  std::vector<SeenPlayer> seats;  ///< By id, at wire precision. A seat that is not in play shows as dead.
  std::vector<Private> privates;  ///< By id.
  DoorSchedule doors;
  std::vector<uint32_t> taken;  ///< Pickups that are gone, in order.
  std::vector<Shot> shots;
  Round round;
};

class History {
 public:
  explicit History(int ticks) : ring_(ticks) {}

  /// The place for the next tick's world. It still holds an old one, so that its memory is reused.
  World& push() {
    newest_ = (newest_ + 1) % capacity();
    size_ = std::min(size_ + 1, capacity());
    return ring_[newest_];
  }

  void clear() { size_ = 0; }

  /// There must be one.
  const World& newest() const { return ring_[newest_]; }

  /// Null if that tick is not held.
  const World* find(Tick tick) const {
    const int age = newest().tick - tick;
    if (age < 0 || age >= size_) return nullptr;
    return &ring_[newest_ - age + (age > newest_ ? capacity() : 0)];
  }

 private:
  int capacity() const { return static_cast<int>(ring_.size()); }

  std::vector<World> ring_;
  int newest_ = 0;
  int size_ = 0;
};

}  // namespace gridfire::server
