// Gives a map the spawns, pickups and flags that it lacks.
#pragma once

#include "shared/ai/navigation.h"

namespace gridfire::maps {

/// The way in which a player sees furthest, ahead and a little to each side.
[[nodiscard]] Angle open_facing(const Map& map, Vec2 position);

/// A spawn in the region that has the most of them, or in the largest of such regions. The match is played there.
[[nodiscard]] std::optional<Vec2> main_spawn(const Map& map, const ai::Navigation& navigation);

/// Adds each of the three kinds only if the map has none of it: spawns in team halves, pickups, and two flags if
/// there is room. They go in the main spawn's region, or else in the largest. The result depends on the map
/// alone. Throws BadInput if the map needs spawns and a body fits nowhere.
void furnish(Map& map, const ai::Navigation& navigation);

/// The same, building the navigation only if something is lacking.
void furnish(Map& map);

/// A map that was drawn for one player has one spawn, at which everyone would meet. This gives it more.
void spread_lone_spawn(Map& map);

}  // namespace gridfire::maps
