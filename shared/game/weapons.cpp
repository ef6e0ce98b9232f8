#include "shared/game/weapons.h"

#include <algorithm>

namespace gridfire {

void take_up(Arms& arms, Weapon weapon) {
  if (arms.weapon == weapon || !arms.has(weapon)) return;
  arms.weapon = weapon;
  arms.cooldown = std::max(arms.cooldown, kSwitchTicks);
}

std::optional<Weapon> work(Arms& arms, Buttons buttons) {
  if (arms.cooldown > 0) --arms.cooldown;
  for (const Weapon weapon : {Weapon::rifle, Weapon::shotgun, Weapon::rail})
    if (buttons.held(traits(weapon).button)) take_up(arms, weapon);
  if (!buttons.held(Button::fire) || arms.cooldown > 0) return std::nullopt;

  const Weapon fired = arms.weapon;
  arms.cooldown = traits(fired).reload_ticks;
  if (arms.ammo_for(fired) == 0)
    arms.cooldown *= kEmptyRifleSlowdown;
  else if (--arms.ammo_for(fired) == 0)
    take_up(arms, Weapon::rifle);
  return fired;
}

}  // namespace gridfire
