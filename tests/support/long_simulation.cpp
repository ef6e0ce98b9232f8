#include "tests/support/long_simulation.h"

#include "shared/game/movement.h"
#include "shared/world/cast.h"
#include "tests/support/worlds.h"

namespace gridfire::test {

Command next_command(Command command, Random& random) {
  if (random.chance(0.05))
    command.facing = random.chance(0.3) ? Angle::from_degrees(45.0 * random.below(8)) : random.angle();
  if (random.chance(0.03)) command.buttons.bits = random.below(uint8_t{16});
  ++command.tick;
  return command;
}

uint64_t long_simulation_hash() {
  Random random(2027);
  const Map map(cluttered(random, 32, true));
  std::vector<std::pair<PlayerState, Command>> players(16);
  for (auto& [player, command] : players) player.position = free_spot(map, random);
  DoorSchedule doors;
  uint64_t hash = 0;
  for (int tick = 0; tick < 5 * 60 * kTicksPerSecond; ++tick) {
    for (auto& [player, command] : players) {
      command = next_command(command, random);
      apply(map, doors, player, command);
      const Hit hit = *cast(map, doors.at(command.tick), {player.position, direction(player.facing), 64_fx});
      for (const Fixed value : {player.position.x, player.position.y, hit.distance, hit.u})
        hash = Random(hash ^ static_cast<uint32_t>(value.raw)).next();
    }
  }
  return hash;
}

}  // namespace gridfire::test
