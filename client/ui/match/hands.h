// The weapon in the player's hands: its bob, recoil and flash.
#pragma once

#include "client/ui/match/effects.h"

namespace gridfire::ui {

/// `light` is the map's where the player stands.
void draw_hands(const Canvas& canvas, const Instant& instant, render::Gain light);

/// The place in the world that lies behind the muzzle on the screen, for a shot's tracer to start from.
[[nodiscard]] Spot muzzle_spot(const render::Projection& projection, const Kit* kit, Weapon weapon);

}  // namespace gridfire::ui
