#include "shared/game/movement.h"

namespace gridfire {
namespace {

Fixed axis(Buttons buttons, Button plus, Button minus) {
  return Fixed::from_int(static_cast<int>(buttons.held(plus)) - static_cast<int>(buttons.held(minus)));
}

Vec2 wished_velocity(Command command) {
  const Direction ahead = direction(command.facing);
  const Vec2 wish = ahead * axis(command.buttons, Button::forward, Button::back) +
                    to_the_right(ahead) * axis(command.buttons, Button::right, Button::left);
  return unit(wish) * kRunSpeed;
}

}  // namespace

PlayerState step(const Map& map, const Doors& doors, PlayerState player, Command command) {
  const Vec2 wish = wished_velocity(command);
  const Vec2 change = clamp_length(wish - player.velocity, wish == Vec2{} ? kBraking : kAcceleration);
  const Vec2 position = slide(map, doors, player.position, player.velocity + change);
  player.velocity = position - player.position;
  player.position = position;
  player.facing = command.facing;
  return player;
}

Vec2 eye_position(const PlayerState& player, uint8_t trail) {
  return lerp(player.position, player.position - player.velocity, trail, Moment::kSteps);
}

Moment eye_moment(Tick next_command, uint8_t trail) { return Moment::after(next_command - 1, -trail); }

std::optional<Discharge> apply(const Map& map, DoorSchedule& doors, PlayerState& player, Command command) {
  if (!player.alive()) return std::nullopt;
  const Vec2 eye = eye_position(player, command.trail);
  const std::optional<Weapon> fired = work(player.arms, command.buttons);
  player = step(map, doors.at(command.tick), player, command);
  doors.approach(map, player.position, command.tick);
  if (!fired) return std::nullopt;
  return Discharge{eye, command.facing, *fired};
}

}  // namespace gridfire
