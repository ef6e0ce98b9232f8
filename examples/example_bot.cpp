// A bot of your own starts here. It wanders, and shoots the nearest enemy that it can see.
//
//   example-bot spar --bots 5 --seed 7       against the stock bots, with no network, far faster than real time
//   example-bot localhost --name Mine        on a real server, with the options of gridfire-bots
#include <cstdlib>

#include "examples/harness.h"
#include "shared/ai/steering.h"
#include "shared/world/cast.h"

namespace {

using namespace gridfire;

class Hunter final : public ai::Mind {
 public:
  Hunter(const Map& map, uint64_t seed) : map_(map), random_(seed) {}

  /// Called 60 times a second with all that a player would know. It returns what a player would press.
  Command think(const View& view) override {
    if (const SeenPlayer* enemy = nearest_enemy(view)) return attack(view, *enemy);
    return explore(view);
  }

 private:
  const SeenPlayer* nearest_enemy(const View& view) const {
    const auto distance = [&](const SeenPlayer& other) { return length(other.position - view.self.position); };
    const SeenPlayer* nearest = nullptr;
    for (const SeenPlayer& other : view.others) {
      if (other.condition == Condition::dead || !are_enemies(view.vitals.team, other.team)) continue;
      if (nearest != nullptr && distance(other) >= distance(*nearest)) continue;
      // The view also holds some players who are just behind a corner.
      if (in_sight(map_, view.doors.at(view.tick), view.self.position, other.position)) nearest = &other;
    }
    return nearest;
  }

  static Command attack(const View& view, const SeenPlayer& enemy) {
    const Angle bearing = angle_of(enemy.position - view.self.position);
    const Angle facing = ai::turned_toward(view.self.facing, bearing, 10_deg);
    const Buttons dodge = Buttons{}.with(view.tick.raw / 40 % 2 == 0 ? Button::left : Button::right);
    const bool on_target = std::abs((bearing - facing).signed_raw()) < (3_deg).raw;
    return {facing, on_target ? dodge.with(Button::fire) : dodge};
  }

  Command explore(const View& view) {
    // Doors open by themselves, so it looks through them.
    const Vec2 ahead = view.self.position + direction(heading_) * 1.5_fx;
    const bool blocked = !in_sight(map_, Doors::all_open(), view.self.position, ahead);
    if (blocked || random_.chance(0.01)) heading_ = random_.angle();
    const Angle facing = ai::turned_toward(view.self.facing, heading_, 10_deg);
    return {facing, ai::keys_toward(facing, heading_)};
  }

  const Map& map_;
  Random random_;
  Angle heading_;
};

}  // namespace

int main(int argc, char** argv) {
  return examples::run_bot("example-bot", argc, argv,
                           [](size_t /*seat*/, const Map& map, const ai::Navigation& /*paths*/, uint64_t seed) {
                             return std::make_unique<Hunter>(map, seed);
                           });
}
