#include "client/ui/match/reactions.h"

#include <fmt/core.h>

#include "client/assets/weapons.h"
#include "client/ui/match/tidings.h"

namespace gridfire::ui {
namespace {

constexpr float kSpreeSeconds = 4;

}  // namespace

void Reactions::follow(const View& view, Angle facing, Time now) {
  if (last_ && last_->vitals.id != view.vitals.id) *this = {};
  if (last_) {
    if (view.vitals.hits != last_->vitals.hits) hit = {now};
    if (view.vitals.hurts != last_->vitals.hurts) {
      std::ranges::rotate(hurts, hurts.end() - 1);
      hurts[0] = {{now}, view.vitals.hurt_from};
    }
    if (view.round.phase == Phase::playing && last_->phase == Phase::warm_up && spawned.at) round_began = {now};
    if (view.self.life == last_->self.life) {
      if (view.self.arms.weapon != last_->self.arms.weapon) switched = {now};
      note_motion(view, facing, now);
      note_gains(view, now);
    } else if (view.self.alive()) {
      spawned = switched = {now};
      hurts = {};
      own_death.reset();
    } else {
      died = {now};
    }
  }
  last_ = {view.self, view.vitals, view.round.phase, facing, now};
}

void Reactions::note_motion(const View& view, Angle facing, Time now) {
  const float seconds = real(to_seconds(now - last_->at));
  const float speed = saturated(length(view.self.velocity).to_float() / kRunSpeed.to_float());
  stride = std::fmod(stride + length(point_of(view.self.position - last_->self.position)), kStrideLength);
  pace = speed + (pace - speed) * std::exp(-10 * seconds);
  sway = std::clamp((sway + radians(facing - last_->facing)) * std::exp(-14 * seconds), -0.35F, 0.35F);
}

void Reactions::note_gains(const View& view, Time now) {
  const auto note = [&](int amount, std::string_view what, Colour colour) {
    if (amount <= 0) return;
    picked_up = {now};
    gain = fmt::format("+{} {}", amount, capitals(what));
    gain_colour = colour;
  };
  note(view.vitals.health - last_->vitals.health, "health", kHealing);
  note(view.vitals.armour - last_->vitals.armour, "armour", kShield);
  for (const Weapon weapon : {Weapon::rail, Weapon::shotgun, Weapon::rifle})
    note(view.self.arms.ammo_for(weapon) - last_->self.arms.ammo_for(weapon), traits(weapon).name,
         render::pixel(assets::colour_of(weapon)));
}

bool Reactions::on_kill(const protocol::Kill& kill, Time now) {
  if (!last_) return false;
  if (kill.victim.id == last_->vitals.id) own_death = kill;
  if (kill.killer.id != last_->vitals.id) return false;
  spree = killed.age(now) < kSpreeSeconds ? spree + 1 : 1;
  killed = {now};
  victim = kill.victim.name;
  return true;
}

void Reactions::on_shot(Weapon weapon, Time now) {
  fired = {now};
  fired_with = weapon;
}

}  // namespace gridfire::ui
