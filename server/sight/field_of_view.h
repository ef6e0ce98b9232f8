// Which cells can be seen from anywhere in one cell.
#pragma once

#include "server/sight/tiles.h"

namespace gridfire::server {

/// Adds every cell that a clear line joins to `source`, an open cell, within the map's view distance. Among solid cells
/// that is exact. Doors count as open, and a wall segment or a pillar hides nothing in its own row or column of cells.
void add_field_of_view(const Map& map, CellPos source, CellSet& seen);

}  // namespace gridfire::server
