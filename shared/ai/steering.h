// Turning and stepping as a person at a keyboard does.
#pragma once

#include "shared/game/command.h"

namespace gridfire::ai {

/// The keys that move a player who looks along `facing` most nearly along `heading`.
[[nodiscard]] Buttons keys_toward(Angle facing, Angle heading);

/// A tick's turn toward `wanted`: at most `limit`, and slowing as it arrives.
[[nodiscard]] Angle turned_toward(Angle facing, Angle wanted, Angle limit);

}  // namespace gridfire::ai
