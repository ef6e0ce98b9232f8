// Makes a playable map from a seed.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/world/map.h"

namespace gridfire::maps {

enum class Terrain : uint8_t {
  rooms,  ///< Halls and courtyards, joined by doors and arches.
  maze,   ///< Corridors with loops and no dead ends.
  caves,  ///< Chambers and winding tunnels, outlined by segments.
  field,  ///< Open ground with walls at any angle, curves and pillars.
};

constexpr auto kTerrainNames = std::to_array<std::string_view>({"rooms", "maze", "caves", "field"});

constexpr int kMinGeneratedSide = 3;

struct Recipe {
  Terrain terrain = Terrain::rooms;
  int width = 48;
  int height = 48;
  uint64_t seed = 1;
};

/// Connected, lit and furnished, and the same on every platform. Throws BadInput if a side is not from
/// kMinGeneratedSide to kMaxMapSide.
[[nodiscard]] Map generate(const Recipe& recipe);

}  // namespace gridfire::maps
