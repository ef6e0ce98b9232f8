// Light and shade in the world: short animations, and the shadow under a player.
#pragma once

#include <cstdint>

#include "client/assets/sprite.h"

namespace gridfire::assets {

enum class Effect : uint8_t {
  sparks,  ///< A shot meets a wall.
  puff,    ///< A shot meets a player.
  spawn,   ///< Surrounds a player who has just appeared.
};
constexpr int kEffectCount = 3;
constexpr int kEffectFrames = 5;

/// All glow. Sparks and puffs are at about the height of a shot.
[[nodiscard]] Sprite effect(Effect kind, int frame);

/// A dark patch of floor that seats a trooper on it. Draw it just behind them, at an opacity of about a third.
[[nodiscard]] Sprite shadow();

}  // namespace gridfire::assets
