#include "server/match/roster.h"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "protocol/messages/request.h"
#include "shared/text/plain_text.h"

namespace gridfire::server {

void Player::fall(int respawn_ticks) {
  if (state.alive()) ++state.life;
  state.velocity = {};
  vitals.health = 0;
  vitals.shielded = false;
  shield_left = 0;
  respawn_in = respawn_ticks;
}

Player& Roster::add(const std::string& name, bool bot, Team team) {
  size_t seat = 0;
  while (seat < ids_.size() && index(ids_[seat]) == seat) ++seat;
  const auto id = static_cast<PlayerId>(seat);
  ids_.insert(ids_.begin() + static_cast<ptrdiff_t>(seat), id);
  ranking_.push_back(id);
  if (seat == seats_.size()) seats_.emplace_back();
  if (!bot) ++humans_;

  std::string unique = name;
  for (size_t number = seat + 1; !names_.insert(unique).second; ++number)
    unique = fmt::format("{} ({})", plain_text(name, protocol::kMaxNameBytes - 7), number);

  // The count of spawns runs on, so that no screen slides the seat's last owner to the new one.
  Player& player = seats_[seat];
  player = {.name = unique, .bot = bot, .rank = size(), .vitals = {id, team}, .spawns = player.spawns};
  return player;
}

void Roster::remove(PlayerId id) {
  const Player& player = (*this)[id];
  if (!player.bot) --humans_;
  names_.erase(player.name);
  std::erase(ids_, id);
  std::erase(ranking_, id);
}

int Roster::count(Team team) const {
  return static_cast<int>(std::ranges::count(ids_, team, [&](PlayerId id) { return (*this)[id].team(); }));
}

int Roster::count_humans(Team team) const {
  return static_cast<int>(
      std::ranges::count_if(ids_, [&](PlayerId id) { return !(*this)[id].bot && (*this)[id].team() == team; }));
}

Team Roster::smaller_team() const {
  return std::ranges::min(kTeams, {}, [&](Team team) { return std::pair(count(team), count_humans(team)); });
}

bool Roster::has_room(Team team) const { return count_humans(team) < (size() + 1) / 2; }

void Roster::rank() {
  std::ranges::sort(ranking_, {}, [&](PlayerId id) {
    const Score& score = (*this)[id].score;
    return std::tuple(-score.points, score.deaths, id);
  });
  for (int place = 0; const PlayerId id : ranking_) (*this)[id].rank = ++place;
}

}  // namespace gridfire::server
