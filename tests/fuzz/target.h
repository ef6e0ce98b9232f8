// The fuzz targets: one for each reader of bytes from outside.
#pragma once

#include <string_view>
#include <vector>

#include "protocol/channel/basics.h"
#include "shared/world/map.h"

namespace gridfire::fuzz {

struct Target {
  std::string_view name;
  void (*run)(ByteView input);
  std::vector<Bytes> (*seeds)();  ///< Good inputs, made by the project's own writers, to mutate from.
};

std::vector<Target> network_targets();
std::vector<Target> file_targets();

/// A small map with one of everything.
Layout sample_layout();

/// Walks, shoots and looks about in a map that a reader accepted, as the programs would.
void exercise(const Map& map);

/// Stops the run, for libFuzzer to keep the input, unless a promise of the product's holds.
void require(bool holds, const char* promise);

}  // namespace gridfire::fuzz
