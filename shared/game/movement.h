// The one movement rule, which the server and the predicting client share.
#pragma once

#include <optional>

#include "shared/game/command.h"
#include "shared/game/weapons.h"
#include "shared/world/collision.h"

namespace gridfire {

constexpr Fixed kRunSpeed = 4.5_fx / kTicksPerSecond;  ///< Cells a tick, in any direction.
constexpr Fixed kAcceleration = kRunSpeed / 7;         ///< Cells a tick, each tick.
constexpr Fixed kBraking = kRunSpeed / 6;
static_assert(kRunSpeed < kBodyRadius / 2, "slide() needs short steps");

struct PlayerState {
  Vec2 position;
  Vec2 velocity;  ///< Cells a tick.
  Angle facing;
  Arms arms;
  uint8_t life = 0;  ///< Counts deaths and spawns, so it is even while alive. Nothing is smoothed across a change.

  constexpr bool alive() const { return life % 2 == 0; }

  friend constexpr bool operator==(PlayerState, PlayerState) = default;
};

/// Advances one player by one tick. It reads nothing but its arguments.
[[nodiscard]] PlayerState step(const Map& map, const Doors& doors, PlayerState player, Command command);

/// Where and when the player's own eye was on the screen from which `command` was given.
[[nodiscard]] Vec2 eye_position(const PlayerState& player, uint8_t trail);
[[nodiscard]] Moment eye_moment(Tick next_command, uint8_t trail);

/// All that a command does: work the weapon, `step` among the doors as they stand at its tick, and open those that
/// are near. The dead do nothing.
std::optional<Discharge> apply(const Map& map, DoorSchedule& doors, PlayerState& player, Command command);

}  // namespace gridfire
