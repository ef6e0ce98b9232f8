#include "server/net/house_bots.h"

#include <algorithm>
#include <array>

namespace gridfire::server {
namespace {

constexpr auto kNames =
    std::to_array<const char*>({"Anvil",  "Bolt",  "Cinder",   "Dynamo", "Ember",  "Flint",  "Gasket", "Hex",
                                "Ingot",  "Jolt",  "Kiln",     "Lumen",  "Mortar", "Nickel", "Onyx",   "Piston",
                                "Quartz", "Rivet", "Sprocket", "Tinder", "Umbra",  "Vector", "Widget", "Zinc"});

constexpr int kMaxJoinsInTick = 16;

}  // namespace

void HouseBots::fill(Match& match, int players, const std::function<void(PlayerId)>& on_seated) {
  const Roster& roster = match.roster();
  while (roster.size() > players && !bots_.empty()) give_way(match);
  for (int joins = 0; roster.size() < players && joins < kMaxJoinsInTick; ++joins) {
    bots_.push_back({match.join(kNames[bots_.size() % kNames.size()], true).id()});
    on_seated(bots_.back().seat);
  }
  if (bots_.empty() || !match.round().has_teams() || match.tick().raw % kTicksPerSecond != 0) return;
  // The results show the teams that played.
  if (match.round().phase == Phase::results) return;
  const Team smaller = roster.smaller_team();
  if (roster.count(opponent(smaller)) < roster.count(smaller) + 2) return;
  if (const auto bot = newest_on(match, opponent(smaller)); bot != bots_.end()) match.change_team(bot->seat, smaller);
}

void HouseBots::give_way(Match& match) {
  auto bot = newest_on(match, opponent(match.roster().smaller_team()));
  if (bot == bots_.end()) --bot;
  match.leave(bot->seat);
  bots_.erase(bot);
}

std::vector<HouseBots::Bot>::iterator HouseBots::newest_on(const Match& match, Team team) {
  const auto found = std::ranges::find_if(bots_.rbegin(), bots_.rend(),
                                          [&](const Bot& bot) { return match.roster()[bot.seat].team() == team; });
  return found == bots_.rend() ? bots_.end() : std::prev(found.base());
}

void HouseBots::play(Match& match) {
  const Arena& arena = *match.arena();
  const World& world = match.history().newest();
  for (Bot& bot : bots_) {
    Command command;
    // A bot that has just joined is in no World yet. Its first command only puts it in play.
    if (match.roster()[bot.seat].in_play) {
      if (!bot.mind) bot.mind = ai::make_mind(profile_, arena.map, arena.navigation, random_.next(), skill_);
      bot.interest.update(surveys_.of(match, world), bot.seat, kLeastLookAheadTicks, Budget(protocol::kMaxDatagram),
                          buffers_);
      fill_view(world, bot.seat, bot.interest, view_);
      command = bot.mind->think(view_);
    }
    command.tick = match.tick();
    command.seen = {world.tick};
    match.play(bot.seat, command);
  }
}

void HouseBots::forget_map() {
  for (Bot& bot : bots_) bot = {bot.seat};
}

}  // namespace gridfire::server
