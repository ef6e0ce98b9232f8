#include "shared/ai/fighter.h"

#include <cstdlib>

#include "shared/ai/noise.h"
#include "shared/ai/steering.h"

namespace gridfire::ai {
namespace {

constexpr int kAlarmTicks = 40;
constexpr Fixed kShotgunReach = 5_fx;
constexpr Fixed kRailFrom = 4_fx;

/// How near its believed target its aim must pass before it fires.
constexpr Fixed kTriggerWidth = 0.6_fx;

Weapon weapon_for(const Arms& arms, Fixed distance) {
  // The margin keeps it from switching back and forth at the edge of a weapon's range.
  const auto margin = [&](Weapon weapon) { return arms.weapon == weapon ? 1.5_fx : 0_fx; };
  if (arms.has(Weapon::shotgun) && distance < kShotgunReach + margin(Weapon::shotgun)) return Weapon::shotgun;
  if (arms.has(Weapon::rail) && distance > kRailFrom - margin(Weapon::rail)) return Weapon::rail;
  return Weapon::rifle;
}

Fixed favourite_distance(Weapon weapon) {
  constexpr std::array kByWeapon{5_fx, 2_fx, 9_fx};
  return kByWeapon[static_cast<size_t>(weapon)];
}

}  // namespace

Command Fighter::think(const View& view) {
  if (!view.self.alive()) return {view.self.facing};
  if (life_ != view.self.life) {
    life_ = view.self.life;
    hurts_ = view.vitals.hurts;
    errands_.reset(random_);
  }
  listen(view);
  const SeenPlayer* enemy = view.round.phase == Phase::results ? nullptr : lookout_.target(map_, view, random_);
  if (enemy == nullptr) return travel(view);

  errands_.note_enemy(enemy->position);
  believed_ =
      lookout_.ticks_on_target() == 0 ? enemy->position : lerp(believed_, enemy->position, 1, reflexes_.lag_ticks + 1);
  if (lookout_.ticks_on_target() >= reflexes_.reaction_ticks) return engage(view, *enemy);
  // It has not reacted yet, but does not look away.
  alarm_ = view.self.facing;
  alarm_ticks_ = 1;
  return travel(view);
}

void Fighter::listen(const View& view) {
  if (alarm_ticks_ > 0) --alarm_ticks_;
  if (hurts_ != view.vitals.hurts) {
    hurts_ = view.vitals.hurts;
    alarm_ = view.vitals.hurt_from;
    alarm_ticks_ = kAlarmTicks;
  } else if (alarm_ticks_ == 0 && !view.noises.empty() && view.noises[0].loudness == Noise::kLoudest) {
    alarm_ = view.noises[0].bearing;
    alarm_ticks_ = kAlarmTicks / 2;
  }
}

Command Fighter::travel(const View& view) {
  const std::optional<Angle> way = errands_.heading(view, random_);
  // With nowhere to go it looks about.
  const Angle look = alarm_ticks_ > 0 ? alarm_ : way.value_or(view.self.facing + 8_deg);
  const Angle facing = turned_toward(view.self.facing, look, reflexes_.turn_per_tick);
  return {facing, way ? keys_toward(facing, *way) : Buttons{}};
}

Command Fighter::engage(const View& view, const SeenPlayer& enemy) {
  const Vec2 offset = believed_ - view.self.position;
  const Fixed distance = length(offset);
  tremor_phase_ = Fixed::from_raw((tremor_phase_ + 0.04_fx).raw % (1024_fx).raw);
  const Angle tremor =
      Angle::from_raw((perlin_noise(seed_, {tremor_phase_, 0.5_fx}) * Fixed{reflexes_.tremor.raw}).raw);
  const Angle wanted = angle_of(offset) + tremor;
  const Angle facing = turned_toward(view.self.facing, wanted, reflexes_.turn_per_tick);

  const std::optional<Angle> way = errands_.urgent() ? errands_.heading(view, random_) : std::nullopt;
  const Buttons buttons = (way ? keys_toward(facing, *way) : footwork(view, distance))
                              .with(traits(weapon_for(view.self.arms, distance)).button);
  const Vec2 miss = direction(facing - wanted) * distance;
  const bool fire = miss.x >= 0_fx && abs(miss.y) < kTriggerWidth && enemy.condition != Condition::shielded;
  return {facing, fire ? buttons.with(Button::fire) : buttons};
}

/// Keeps the distance that suits its weapon, and sidesteps, turning back at a wall or on a whim.
Buttons Fighter::footwork(const View& view, Fixed distance) {
  const bool blocked = strafe_ticks_ % 12 == 0 && length(view.self.velocity) < kRunSpeed / 4;
  if (--strafe_ticks_ <= 0 || blocked) {
    strafe_ = strafe_ == Button::left ? Button::right : Button::left;
    strafe_ticks_ = 12 * random_.between(2, 6) - 1;
  }
  const Buttons buttons = reflexes_.dodges ? Buttons{}.with(strafe_) : Buttons{};
  const Fixed excess = distance - favourite_distance(view.self.arms.weapon);
  if (abs(excess) < 1.5_fx) return buttons;
  return buttons.with(excess > 0_fx ? Button::forward : Button::back);
}

}  // namespace gridfire::ai
