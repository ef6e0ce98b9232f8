// One round between a mind and the stock bots: the real server and a real client, joined in memory on a simulated
// clock. The mind knows just what it would know on a network.
#pragma once

#include <string>
#include <vector>

#include "client/bots/plan.h"

namespace gridfire::examples {

struct Bout {
  std::string name;
  std::string map = "foundry";
  Mode mode = Mode::deathmatch;
  int bots = 5;
  ai::Skill skill = ai::Skill::normal;
  Duration duration = std::chrono::minutes(5);
  uint64_t seed = 1;
};

/// The scores, best first. Throws BadInput for a map that cannot be loaded or does not suit the mode.
[[nodiscard]] std::vector<protocol::ScoreRow> spar(const Bout& bout, const bots::MindMaker& make_mind);

}  // namespace gridfire::examples
