// The things that stand about in an arena: scenery, pickups and flags.
#pragma once

#include "client/assets/sprite.h"
#include "shared/world/catalogue.h"

namespace gridfire::assets {

[[nodiscard]] Sprite prop(PropKind kind);

/// Pickups hover a little above the floor, and glow so that they can be found in the dark.
[[nodiscard]] Sprite pickup(PickupKind kind);

/// Team::none has a plain white flag.
[[nodiscard]] Sprite flag(Team team);

}  // namespace gridfire::assets
