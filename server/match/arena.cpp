#include "server/match/arena.h"

#include <algorithm>
#include <utility>

#include "protocol/messages/map_codec.h"

namespace gridfire::server {

Arena::Arena(std::string map_name, Map loaded, Preparation preparation)
    : name(std::move(map_name)),
      map(std::move(loaded)),
      navigation(map),
      packed(protocol::pack_map(map.layout())),
      id(protocol::identify(packed)),
      sightlines(map, preparation) {
  const Layout& layout = map.layout();
  pickup_places.reset(map);
  for (uint32_t pickup = 0; pickup < layout.pickups.size(); ++pickup)
    pickup_places.add(map, pickup, layout.pickups[pickup].position, std::max(kReach, kFigureRadius));
  door_places.reset(map);
  layout.cells.for_each_position([&](CellPos cell) {
    if (!is_door(layout.cells[cell].kind)) return;
    door_places.add(map, static_cast<uint32_t>(doors.size()), centre_of(cell), 0_fx);
    doors.push_back(cell);
  });
}

std::optional<Vec2> Arena::flag_home(Team team) const {
  const auto flag = std::ranges::find(map.layout().flags, team, &Flag::team);
  return flag != map.layout().flags.end() ? std::optional(flag->position) : std::nullopt;
}

bool Arena::supports(Mode mode) const {
  return mode != Mode::capture_the_flag || (flag_home(Team::orange) && flag_home(Team::blue));
}

}  // namespace gridfire::server
