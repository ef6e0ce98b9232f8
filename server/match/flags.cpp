#include "server/match/flags.h"

#include <fmt/core.h>

#include "shared/world/cast.h"

namespace gridfire::server {
namespace {

constexpr int kCapturePoints = 5;
constexpr int kReturnPoints = 1;
constexpr int kLyingTicks = 20 * kTicksPerSecond;

std::string_view name_of(Team team) { return kTeamNames[static_cast<size_t>(team)]; }

bool in_reach(const Arena& arena, const Player& player, const Side& side) {
  const Vec2 position = player.state.position;
  return side.flag != FlagPlace::carried && squared(side.flag_position - position) <= squared(kReach) &&
         in_sight(arena.map, Doors::all_open(), position, side.flag_position);
}

}  // namespace

void send_flag_home(const Arena& arena, Round& round, Team team) {
  round.side(team).flag = FlagPlace::home;
  round.side(team).flag_position = arena.flag_home(team).value_or(Vec2{});
}

void Flags::touch(const Arena& arena, Player& player, Round& round) {
  const Team enemy = opponent(player.team());
  if (in_reach(arena, player, round.side(enemy))) {
    send_flag_home(arena, round, enemy);
    round.side(enemy).flag = FlagPlace::carried;
    player.vitals.has_flag = true;
    player.shield_left = 0;
    news.push_back(fmt::format("{} has the {} flag", player.name, name_of(enemy)));
  }
  Side& own = round.side(player.team());
  if (!in_reach(arena, player, own)) return;
  if (own.flag == FlagPlace::dropped) {
    send_flag_home(arena, round, player.team());
    player.score.points += kReturnPoints;
    news.push_back(fmt::format("{} returned the {} flag", player.name, name_of(player.team())));
  } else if (player.vitals.has_flag) {
    send_flag_home(arena, round, enemy);
    player.vitals.has_flag = false;
    player.score.points += kCapturePoints;
    ++own.score;
    news.push_back(fmt::format("{} captured the {} flag", player.name, name_of(enemy)));
  }
}

void Flags::drop(Player& player, Round& round, Tick now) {
  if (!player.vitals.has_flag) return;
  player.vitals.has_flag = false;
  const Team owner = opponent(player.team());
  round.side(owner).flag = FlagPlace::dropped;
  round.side(owner).flag_position = player.state.position;
  returns_[static_cast<size_t>(owner)] = now + kLyingTicks;
}

void Flags::return_due(const Arena& arena, Round& round, Tick now) {
  for (const Team team : kTeams) {
    if (round.side(team).flag != FlagPlace::dropped || now < returns_[static_cast<size_t>(team)]) continue;
    send_flag_home(arena, round, team);
    news.push_back(fmt::format("The {} flag went home", name_of(team)));
  }
}

}  // namespace gridfire::server
