// The figures at the screen's edges, and the words in its middle.
#pragma once

#include "client/ui/match/instant.h"

namespace gridfire::ui {

constexpr float kMargin = 22;
constexpr float kHintSeconds = 7;

/// Health, armour, weapons and ammunition.
void draw_vitals(const Canvas& canvas, const Instant& instant);

/// The clock, the scores and the flags.
void draw_round(const Canvas& canvas, const Instant& instant);

/// The countdown, announcements, kills, one's own death, and whom a spectator watches.
void draw_callouts(const Canvas& canvas, const Instant& instant);

/// Until the phase ends, rounded up.
[[nodiscard]] std::optional<int> seconds_left(const View& view);

/// A weapon's symbol with its left end at `at`. Returns its width.
float draw_symbol(const Canvas& canvas, const Instant& instant, Point at, Weapon weapon, Colour colour);

/// Pairs such as "W A S D" and "Move", in a centred row.
struct KeyHint {
  std::string keys;
  std::string_view meaning;
};

void draw_key_hints(const Canvas& canvas, float y, std::span<const KeyHint> hints, float opacity = 1);

/// Returns its width.
float draw_key_cap(const Canvas& canvas, Point at, std::string_view name, float opacity = 1);

}  // namespace gridfire::ui
