#include "tests/shared/ai/walks.h"

#include <algorithm>
#include <cstdlib>

namespace gridfire::test {
namespace {

double coverage(const ai::Navigation& navigation, const Grid<uint8_t>& trodden, ai::Region region) {
  int near = 0;
  trodden.for_each_position([&](CellPos cell) {
    if (navigation.region(cell) != region) return;
    bool found = false;
    for_each_cell_near(centre_of(cell), 2_fx,
                       [&](CellPos other) { found = found || (trodden.contains(other) && trodden[other] != 0); });
    near += found ? 1 : 0;
  });
  return static_cast<double>(near) / region.cells;
}

}  // namespace

void Walker::obey(Command command) {
  command.tick = ++view.tick;
  apply(map, view.doors, view.self, command);
  view.doors.forget_shut_before(view.tick);
}

Walk walk(const Map& map, const ai::Navigation& navigation, ai::Profile profile, Vec2 start, int ticks, uint64_t seed) {
  const std::unique_ptr<ai::Mind> mind = ai::make_mind(profile, map, navigation, seed);
  Walker walker{map, {.self = {start}}};
  const PlayerState& self = walker.view.self;
  Walk result;
  Grid<uint8_t> trodden(map.width(), map.height());
  Vec2 stay_at = start;
  for (int tick = 0, stay = 0; tick < ticks; ++tick) {
    const Command command = mind->think(walker.view);
    result.sharpest_turn = std::max(result.sharpest_turn, std::abs((command.facing - self.facing).signed_raw()));
    walker.obey(command);
    result.ticks_in_walls += fits(map, walker.view.doors.at(walker.view.tick), self.position) ? 0 : 1;
    result.pace += length(self.velocity).to_double() / kRunSpeed.to_double() / ticks;
    trodden[cell_of(self.position)] = 1;
    if (length(self.position - stay_at) > 1_fx) {
      stay_at = self.position;
      stay = 0;
    }
    result.longest_stay = std::max(result.longest_stay, ++stay);
  }
  result.coverage = coverage(navigation, trodden, *navigation.region(*navigation.locate(map, start)));
  return result;
}

}  // namespace gridfire::test
