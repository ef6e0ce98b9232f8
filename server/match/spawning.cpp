#include "server/match/spawning.h"

#include <algorithm>

#include "shared/world/cast.h"

namespace gridfire::server {
namespace {

constexpr int kCandidates = 8;

/// An enemy further away than this is no threat, so the choice stays varied on a large map.
constexpr Fixed kSafeDistance = 12_fx;

/// The square of the distance to the nearest enemy. One who could see the place counts as three times as near.
/// It stops looking once the place is known to be no safer than `to_beat`, which in a crowd is soon.
int64_t safety(const Map& map, std::span<const SeenPlayer> bodies, const Player& player, Vec2 place, int64_t to_beat) {
  constexpr int kExposure = 9;
  int64_t least = squared(kSafeDistance);
  for (const SeenPlayer& other : bodies) {
    const int64_t distance = squared(other.position - place);
    if (distance >= least * kExposure || other.id == player.id() || other.condition == Condition::dead ||
        !are_enemies(player.team(), other.team))
      continue;
    least = std::min(least, in_sight(map, Doors::all_open(), place, other.position) ? distance / kExposure : distance);
    if (least <= to_beat) break;
  }
  return least;
}

Spawn random_spawn(std::span<const Spawn> spawns, Team team, Random& random) {
  const size_t start = random.below(spawns.size());
  if (team == Team::none) return spawns[start];
  // A few more draws keep the choice even when a team's spawns are listed together.
  for (int draw = 0; draw < 32; ++draw)
    if (const Spawn spawn = random.pick(spawns); spawn.team == team) return spawn;
  const auto own = std::ranges::find(spawns, team, &Spawn::team);
  return own != spawns.end() ? *own : spawns[start];
}

}  // namespace

Spawn choose_spawn(const Map& map, std::span<const SeenPlayer> bodies, const Player& player, bool own_side,
                   Random& random) {
  Spawn best;
  int64_t best_safety = -1;
  for (int i = 0; i < kCandidates && best_safety < squared(kSafeDistance); ++i) {
    const Spawn spawn = random_spawn(map.layout().spawns, own_side ? player.team() : Team::none, random);
    if (const int64_t found = safety(map, bodies, player, spawn.position, best_safety); found > best_safety) {
      best = spawn;
      best_safety = found;
    }
  }
  return best;
}

}  // namespace gridfire::server
