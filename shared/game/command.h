// What a player asks for in one tick. It is all that a client can say about its own movement.
#pragma once

#include <cstdint>

#include "shared/math/angle.h"
#include "shared/math/tick.h"

namespace gridfire {

/// The last three take up a weapon.
enum class Button : uint8_t { forward, back, left, right, fire, rifle, shotgun, rail };

struct Buttons {
  uint8_t bits = 0;

  constexpr bool held(Button button) const { return ((bits >> static_cast<int>(button)) & 1) != 0; }
  constexpr Buttons with(Button button) const { return {static_cast<uint8_t>(bits | 1 << static_cast<int>(button))}; }

  friend constexpr bool operator==(Buttons, Buttons) = default;
};

using Sequence = Serial<struct SequenceTag>;

/// A player or a bot chooses `facing` and `buttons`. Whatever submits the command fills in the rest.
struct Command {
  Angle facing;
  Buttons buttons;
  Sequence sequence;
  Tick tick;          ///< The tick that it was predicted for, at which it meets doors.
  Moment seen;        ///< When the other players on screen were.
  uint8_t trail = 0;  ///< How far the eye on screen trailed the body, in 256ths of its last step.

  friend constexpr bool operator==(Command, Command) = default;
};

}  // namespace gridfire
