// The three weapons, and the part of using them that a client predicts.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/game/command.h"

namespace gridfire {

enum class Weapon : uint8_t { rifle, shotgun, rail };

struct WeaponTraits {
  std::string_view name;
  Button button;
  int damage;  ///< Of each pellet.
  int pellets;
  Angle spread;  ///< Between neighbouring pellets. The fan is the same each time: no shot is left to luck.
  Fixed range;   ///< The map's view distance limits it too.
  bool pierces;
  uint8_t reload_ticks;
  uint8_t max_ammo;
  uint8_t pickup_ammo;
};

constexpr auto kWeapons = std::to_array<WeaponTraits>({
    {"rifle", Button::rifle, 12, 1, {}, 256_fx, false, 7, 200, 50},
    {"shotgun", Button::shotgun, 12, 9, Angle::from_degrees(1.5), 12_fx, false, 50, 24, 8},
    {"rail", Button::rail, 85, 1, {}, 256_fx, true, 80, 15, 5},
});

constexpr const WeaponTraits& traits(Weapon weapon) { return kWeapons[static_cast<size_t>(weapon)]; }

constexpr uint8_t kSwitchTicks = 10;

/// An empty rifle still fires, this many times more slowly, so that no one is helpless.
constexpr int kEmptyRifleSlowdown = 3;

/// A player has the rifle, and any other weapon for as long as its ammunition lasts.
struct Arms {
  Weapon weapon = Weapon::rifle;
  uint8_t cooldown = 0;  ///< Commands until it can fire.
  std::array<uint8_t, kWeapons.size()> ammo{80, 0, 0};

  constexpr uint8_t& ammo_for(Weapon which) { return ammo[static_cast<size_t>(which)]; }
  constexpr uint8_t ammo_for(Weapon which) const { return ammo[static_cast<size_t>(which)]; }
  constexpr bool has(Weapon which) const { return which == Weapon::rifle || ammo_for(which) > 0; }

  friend constexpr bool operator==(const Arms&, const Arms&) = default;
};

/// One pull of a trigger.
struct Discharge {
  Vec2 origin;
  Angle aim;
  Weapon weapon{};
};

void take_up(Arms& arms, Weapon weapon);

/// One tick of switching, reloading and firing. Returns the weapon that fired.
std::optional<Weapon> work(Arms& arms, Buttons buttons);

}  // namespace gridfire
