// The models of the three weapons.
#pragma once

#include "client/assets/model.h"
#include "shared/game/weapons.h"

namespace gridfire::assets {

// A gun's bore runs along x, from above the grip at the origin. Its left side, which its holder sees, is -z.

void add_gun(Model& model, const Place& gun, Weapon weapon);

/// How far along the bore the muzzle is.
[[nodiscard]] float muzzle_of(Weapon weapon);
[[nodiscard]] Colour glow_of(Weapon weapon);

}  // namespace gridfire::assets
