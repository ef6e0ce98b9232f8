#include "shared/game/view.h"

#include <algorithm>

namespace gridfire {

const SeenPlayer* find_player(std::span<const SeenPlayer> players, PlayerId id) {
  const auto found = std::ranges::lower_bound(players, id, {}, &SeenPlayer::id);
  return found != players.end() && found->id == id ? &*found : nullptr;
}

SeenPlayer between(SeenPlayer earlier, const SeenPlayer& later, int64_t steps, int64_t span) {
  if (earlier.spawns != later.spawns) return earlier;
  earlier.position = lerp(earlier.position, later.position, steps, span);
  earlier.facing = earlier.facing + Angle::from_raw((later.facing - earlier.facing).signed_raw() * steps / span);
  return earlier;
}

}  // namespace gridfire
