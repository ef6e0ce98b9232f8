// The load that one trial puts on its servers.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/bots/transport.h"

namespace gridfire::bots {

/// Makes a seat's mind, anew for each map. The map and its navigation outlive the mind.
using MindMaker = std::function<std::unique_ptr<ai::Mind>(size_t seat, const Map& map, const ai::Navigation& navigation,
                                                          uint64_t seed)>;

struct Plan {
  std::vector<std::shared_ptr<const Transport>> servers;
  int count = 1;
  Duration ramp{};
  Duration hold{};   ///< Zero lasts until it is interrupted.
  double churn = 0;  ///< Bots replaced each second of the hold.
  int threads = 1;
  MindMaker make_mind;
  protocol::LinkConditions conditions;
  std::string name = "bot";
  std::string password;
  uint64_t seed = 0;
  /// With a seat's number added, it tells a server that a bot is back, so that a lost goodbye does not hold a place.
  uint64_t identity = 1;

  size_t server_of(size_t seat) const { return seat % servers.size(); }
  std::string name_of(size_t seat) const { return name + '-' + std::to_string(seat + 1); }
};

}  // namespace gridfire::bots
