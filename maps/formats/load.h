// From a name or a file to a map that can be played.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "maps/formats/source.h"
#include "shared/world/map.h"

namespace gridfire::maps {

/// A shipped arena by its name, `random` for one generated from `seed`, or a file in any format that we read. It has
/// spawns where bodies fit. Throws BadInput, which names the file.
[[nodiscard]] Map load_map(const std::string& name_or_file, uint64_t seed = 0);

/// In alphabetical order, and without `random`.
[[nodiscard]] std::vector<std::string> shipped_map_names();

struct Loaded {
  Map map;
  std::vector<std::string> warnings;  ///< What was moved, left out or guessed. Each is one line.
};

/// `load_map` with its warnings. `pixels_per_cell` is as in Source.
[[nodiscard]] Loaded load(const std::string& name_or_file, uint64_t seed = 0, int pixels_per_cell = 0);

/// The same from memory.
[[nodiscard]] Loaded load_source(const Source& source);

}  // namespace gridfire::maps
