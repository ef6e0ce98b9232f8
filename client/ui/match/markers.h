// What is drawn round the aim and over the world: the crosshair, hits, damage, names and the way to the flags.
#pragma once

#include "client/ui/match/instant.h"

namespace gridfire::ui {

/// Colours the picture as the player is hurt, healed or killed.
void draw_washes(const Canvas& canvas, const Instant& instant);

void draw_names(const Canvas& canvas, const Instant& instant);
void draw_flag_markers(const Canvas& canvas, const Instant& instant);
void draw_aim(const Canvas& canvas, const Instant& instant);

/// A pennant on its staff, about 20 units high.
void draw_pennant(const Canvas& canvas, Point centre, Colour colour);

}  // namespace gridfire::ui
