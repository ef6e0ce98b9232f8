// The weapons as the screen shows them: in the player's hands, firing, and as symbols. Alpha is straight.
#pragma once

#include "client/assets/livery.h"
#include "client/render/image.h"
#include "shared/game/weapons.h"

namespace gridfire::assets {

/// Positions are in pixels from the middle of the screen, at which the weapon points.
struct HeldWeapon {
  render::Image image;
  CellPos corner;  ///< Where the image's top left goes.
  CellPos muzzle;
};

/// The arms run on past the bottom of the screen by this share of its height: the weapon may bob up that far.
constexpr float kHeldOverhang = 0.04F;

/// For a screen that is `screen_height` pixels high, and at least 4:3.
[[nodiscard]] HeldWeapon weapon_in_hand(Weapon weapon, int screen_height, Livery livery = Livery::orange);

/// A square to centre on the muzzle, behind the weapon. About 0.3 of the screen's height suits it.
[[nodiscard]] render::Image muzzle_flash(Weapon weapon, int height);

/// White, pointing right, and as wide as it needs to be.
[[nodiscard]] render::Image weapon_silhouette(Weapon weapon, int height);

/// The colour of the weapon's flash and lights, for its tracers.
[[nodiscard]] Rgb colour_of(Weapon weapon);

}  // namespace gridfire::assets
