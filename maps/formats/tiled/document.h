// What a Tiled map holds, with its groups flattened, its tiles decoded and its templates and tilesets read.
#pragma once

#include <optional>
#include <unordered_map>

#include "maps/formats/source.h"
#include "maps/formats/tiled/element.h"

namespace gridfire::maps::tiled {

/// The tiles about which a tileset says something, by their id in the map.
using Tiles = std::unordered_map<uint32_t, Element>;

/// What a layer or a tile is for.
enum class Role : uint8_t { unstated, wall, floor, ceiling, door };

/// From the words of a name such as "Outer walls" or "collision".
[[nodiscard]] Role role_in(std::string_view name);

/// A whole finite layer, or one chunk of an infinite one. Ids are without their flip bits, and 0 is no tile.
struct Patch {
  CellPos first;
  Grid<uint32_t> ids;
};

struct TileLayer {
  std::string name;
  Role role = Role::unstated;
  Fields properties;
  std::vector<Patch> patches;

  /// Calls `visit(cell, id)` for each tile.
  void for_each_tile(auto&& visit) const {
    for (const Patch& patch : patches)
      patch.ids.for_each_position([&](CellPos at) {
        if (patch.ids[at] != 0) visit(patch.first + at, patch.ids[at]);
      });
  }
};

/// In cells, from the map's origin.
struct Object {
  std::string label;  ///< For messages.
  std::string kind;   ///< Its class, or else its name or its layer's if that names a thing. In lower case.
  Fields properties;  ///< With those of its template, tile and layer.
  Point centre;
  double rotation = 0;           ///< In degrees.
  Polyline outline;              ///< Empty for a point or a decoration.
  std::optional<double> radius;  ///< Of a circle.
};

struct Document {
  bool infinite = false;
  CellPos size;
  Fields properties;
  Tiles tiles;
  std::vector<TileLayer> layers;  ///< From the bottom up.
  std::vector<Object> objects;
};

[[nodiscard]] Document read_document(const Source& source, Reading& reading);

}  // namespace gridfire::maps::tiled
