#include "client/ui/input/controls.h"

#include <cmath>
#include <utility>

namespace gridfire::ui {
namespace {

constexpr float kTurnDeadZone = 0.14F;
constexpr float kWalkDeadZone = 0.35F;

/// A turning key starts slowly, so that a tap can aim.
constexpr double kSecondsToFullTurn = 0.25;

constexpr bool is_button(Action action) { return action <= Action::rail; }

/// The weapon that is so many on from the one in hand, among those that the player has.
Weapon weapon_after(const Arms& arms, int steps) {
  constexpr int kCount = kWeapons.size();
  Weapon weapon = arms.weapon;
  for (int left = std::abs(steps); left > 0; left -= arms.has(weapon) ? 1 : 0)
    weapon = static_cast<Weapon>((static_cast<int>(weapon) + (steps > 0 ? 1 : kCount - 1)) % kCount);
  return weapon;
}

}  // namespace

void Controls::handle(const Event& event) {
  if (const Key key = key_struck(event); key != Key::none && key < Key::end) press(key);
  if (const auto* released = std::get_if<Released>(&event); released != nullptr && released->key < Key::end)
    down_.reset(static_cast<size_t>(released->key));
  if (const auto* turned = std::get_if<Turned>(&event)) turn(turned->counts * preferences_.mouse_sensitivity);
  if (const auto* tilted = std::get_if<Tilted>(&event)) tilts_[static_cast<size_t>(tilted->stick)] = tilted->tilt;
  if (std::holds_alternative<FocusLost>(event)) release();
}

void Controls::press(Key key) {
  down_.set(static_cast<size_t>(key));
  const std::optional<Action> action = preferences_.bindings.action_of(key);
  if (action && is_button(*action)) tapped_ = tapped_.with(static_cast<Button>(*action));
  if (action == Action::fire && !click_) click_ = {facing(), shown_};
  if (action == Action::next_weapon) ++weapon_steps_;
  if (action == Action::previous_weapon) --weapon_steps_;
}

void Controls::release() {
  down_.reset();
  tilts_ = {};
  tapped_ = {};
  weapon_steps_ = 0;
  click_.reset();
}

bool Controls::held(Action action) const {
  return std::ranges::any_of(preferences_.bindings.keys(action),
                             [&](Key key) { return down_[static_cast<size_t>(key)]; });
}

void Controls::turn(double degrees) { degrees_ = std::fmod(degrees_ + degrees, 360); }

void Controls::advance(Duration elapsed) {
  const double seconds = std::clamp(to_seconds(elapsed), 0.0, 0.1);
  const int keys = static_cast<int>(held(Action::turn_right)) - static_cast<int>(held(Action::turn_left));
  turning_for_ = keys == 0 ? 0 : turning_for_ + seconds;
  const double by_keys = keys * std::min(0.3 + 0.7 * turning_for_ / kSecondsToFullTurn, 1.0);
  const double past_dead_zone = std::max(std::abs(tilt(Stick::turn)) - kTurnDeadZone, 0.0F) / (1 - kTurnDeadZone);
  const double by_stick = std::copysign(past_dead_zone * past_dead_zone, tilt(Stick::turn));
  turn((by_keys + by_stick) * preferences_.turn_speed * seconds);
}

void Controls::follow_spawns(const Map& map, const PlayerState& self) {
  const std::optional<uint8_t> before = std::exchange(life_, self.life);
  const std::vector<Spawn>& spawns = map.layout().spawns;
  if (before == self.life || (before && !self.alive()) || spawns.empty()) return;
  const auto distance = [&](const Spawn& spawn) { return squared(spawn.position - self.position); };
  degrees_ = std::ranges::min(spawns, {}, distance).facing.degrees();
  click_.reset();
}

void Controls::forget_match() {
  life_.reset();
  shown_.reset();
  click_.reset();
}

Buttons Controls::walking() const {
  // The stick points to one of eight sectors.
  const float sideways = tilt(Stick::sideways);
  const float backward = tilt(Stick::backward);
  const float reach = std::hypot(sideways, backward);
  Buttons buttons;
  if (reach < kWalkDeadZone) return buttons;
  if (std::abs(sideways) > 0.38F * reach) buttons = buttons.with(sideways > 0 ? Button::right : Button::left);
  if (std::abs(backward) > 0.38F * reach) buttons = buttons.with(backward > 0 ? Button::back : Button::forward);
  return buttons;
}

void Controls::steer(const View& view, Command& command) {
  command.buttons.bits = std::exchange(tapped_, {}).bits | walking().bits;
  for (int action = 0; is_button(static_cast<Action>(action)); ++action)
    if (held(static_cast<Action>(action))) command.buttons = command.buttons.with(static_cast<Button>(action));
  if (const int steps = std::exchange(weapon_steps_, 0); steps != 0)
    command.buttons = command.buttons.with(traits(weapon_after(view.self.arms, steps)).button);

  const auto [aim, shown] = std::exchange(click_, std::nullopt).value_or(Click{facing(), shown_});
  command.facing = aim;
  if (!shown) return;
  command.seen = shown->seen;
  command.trail = shown->trail;
}

}  // namespace gridfire::ui
