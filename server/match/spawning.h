// Where a player comes back.
#pragma once

#include "server/match/roster.h"
#include "shared/math/random.h"

namespace gridfire::server {

/// The safest of a few of the map's spawns, chosen at random: far from enemies and out of their sight. With
/// `own_side`, it is one of the player's team's where the map has those. The map must have a spawn.
[[nodiscard]] Spawn choose_spawn(const Map& map, std::span<const SeenPlayer> bodies, const Player& player,
                                 bool own_side, Random& random);

}  // namespace gridfire::server
