// The loops that write pixels, compiled once for each instruction set. All give the same pixels.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/render/plan.h"

namespace gridfire::render {

struct Kernels {
  std::string name;
  int lanes = 1;  ///< Pixels to a vector: a power of two, up to kMaxLanes.

  void (*draw_walls)(const Columns& columns, std::span<const Run> runs, const Band& band) = nullptr;

  void (*draw_sky)(const SkyColumns& columns, const SkyRow& sky) = nullptr;
  void (*draw_flat)(const Flat& flat) = nullptr;

  /// The frame's rows from `top` to `bottom`, which are within the patch.
  void (*draw_patch)(const Patch& patch, const Frame& frame, int top, int bottom) = nullptr;
};

/// Those that this processor can run, the fastest first.
[[nodiscard]] std::vector<Kernels> available_kernels();

}  // namespace gridfire::render
