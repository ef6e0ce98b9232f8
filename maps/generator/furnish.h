// Gives a map the spawns, pickups and flags that it lacks.
#pragma once

#include "shared/ai/navigation.h"

namespace gridfire::maps {

/// Adds each of the three kinds only if the map has none of it: spawns in team halves, pickups, and two flags if
/// there is room. They go in the largest connected region, or where the map's own first spawn is. The result depends
/// on the map alone. Throws BadInput if the map needs spawns and a body fits nowhere.
void furnish(Map& map, const ai::Navigation& navigation);

/// The same, building the navigation only if something is lacking.
void furnish(Map& map);

/// A map that was drawn for one player has one spawn, at which everyone would meet. This gives it more.
void spread_lone_spawn(Map& map);

}  // namespace gridfire::maps
