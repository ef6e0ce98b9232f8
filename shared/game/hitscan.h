// Where a shot's pellets go. The server judges hits with it, and screens draw tracers with it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/game/view.h"

namespace gridfire {

/// A little wider than the body, to match the figure that is drawn.
constexpr Fixed kTargetRadius = 0.28_fx;

/// A pellet's meeting with a player, or the end of its flight.
struct Impact {
  Vec2 point;
  std::optional<PlayerId> victim;
  bool on_wall = false;
};

[[nodiscard]] Fixed range_of(const Map& map, Weapon weapon);

/// Replaces `impacts` with those of each pellet, nearest first. `targets` are the players who can be hit.
void trace(const Map& map, const Doors& doors, Discharge shot, std::span<const SeenPlayer> targets,
           std::vector<Impact>& impacts);

}  // namespace gridfire
