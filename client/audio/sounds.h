// The game's sounds.
#pragma once

#include <cstddef>
#include <cstdint>

#include "client/audio/synth.h"

namespace gridfire::audio {

enum class Sound : uint8_t {
  rifle,  ///< The first three are in the order of Weapon.
  shotgun,
  rail,
  footstep,
  door,
  weapon_switch,
  hit,  ///< One's own shot has landed.
  kill,
  pain,
  death,
  spawn,
  health,
  armour,
  ammo,
  flag_taken,
  flag_returned,
  good_news,
  bad_news,
  round_start,
  chat,
  menu_move,
  menu_accept,
};

constexpr size_t kSoundCount = static_cast<size_t>(Sound::menu_accept) + 1;

[[nodiscard]] Clip make_clip(Sound sound);

}  // namespace gridfire::audio
