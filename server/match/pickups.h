// Health, armour, ammunition and weapons that lie in the map, and come back after they are taken.
#pragma once

#include <vector>

#include "server/match/arena.h"
#include "server/match/roster.h"

namespace gridfire::server {

class Pickups {
 public:
  /// Gives a living player what is in reach and of use to them.
  void collect(const Arena& arena, Player& player, Tick now);

  void bring_back_due(Tick now);
  void bring_back_all();

  /// In order.
  const std::vector<uint32_t>& taken() const { return taken_; }

 private:
  std::vector<uint32_t> taken_;
  std::vector<Tick> returns_;  ///< Of each of `taken_`.
};

}  // namespace gridfire::server
