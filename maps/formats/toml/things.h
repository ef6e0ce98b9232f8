// What our format can place, whether by a character of the grid or in a list.
#pragma once

#include <optional>

#include "maps/formats/toml/value.h"

namespace gridfire::maps {

/// A material of the game's or of `layout`'s, from `table[key]` if that is there.
[[nodiscard]] Material read_surface(TomlValue table, std::string_view key, const Layout& layout, Material fallback);
[[nodiscard]] Material read_ceiling(TomlValue table, const Layout& layout, Material fallback);

[[nodiscard]] Rgb read_colour(TomlValue value);

/// Things that have all but their position.
struct Things {
  std::optional<Pillar> pillar;
  std::optional<Light> light;
  std::optional<Prop> prop;
  std::optional<Spawn> spawn;
  std::optional<Pickup> pickup;
  std::optional<Flag> flag;
  bool spawn_has_facing = false;

  /// Reads one of them, which `kind` names. `value` is a table, or else `true` or text that stands for its main key.
  /// A table in a list also has the key `at`, which this leaves to the caller.
  void read(std::string_view kind, TomlValue value, const Layout& layout, Material wall);

  bool any() const { return pillar || light || prop || spawn || pickup || flag; }

  void place(Vec2 position, Reading& reading) const;
};

}  // namespace gridfire::maps
