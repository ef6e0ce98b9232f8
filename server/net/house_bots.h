// The server's own bots. They fill the match and give way to people, and know only what a client would be sent.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "server/match/match.h"
#include "server/replication/interest.h"
#include "shared/ai/mind.h"

namespace gridfire::server {

class HouseBots {
 public:
  HouseBots(ai::Profile profile, ai::Skill skill, uint64_t seed) : profile_(profile), skill_(skill), random_(seed) {}

  /// Adds or removes bots until the match has `players`, or no bots, and evens out the teams.
  /// `on_seated` hears of each seat that gets a new owner.
  void fill(Match& match, int players, const std::function<void(PlayerId)>& on_seated);

  /// Frees a seat for a person. There must be a bot.
  void give_way(Match& match);

  /// Each bot gives its command for the tick that is being built.
  void play(Match& match);

  /// Call it when the map changes, while the old one still exists.
  void forget_map();

 private:
  struct Bot {
    PlayerId seat{};
    std::unique_ptr<ai::Mind> mind;
    Interest interest;
  };

  std::vector<Bot>::iterator newest_on(const Match& match, Team team);

  ai::Profile profile_;
  ai::Skill skill_;
  Random random_;
  std::vector<Bot> bots_;
  Surveys surveys_;
  InterestBuffers buffers_;
  View view_;
};

}  // namespace gridfire::server
