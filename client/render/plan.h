// A frame's plan: plain integers, which are all that the kernels read.
//
// The eye is at half the walls' height, so a frame is symmetrical about the horizon in all but its textures. Rows are
// therefore counted outward from the horizon, and the one above and the one below are drawn together.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "client/render/shade.h"
#include "client/render/texture.h"

namespace gridfire::render {

constexpr int kMaxFrameSide = 16384;
constexpr int kBandRows = 32;

constexpr int rows_from_horizon(int height) { return (height + 1) / 2; }

/// Rows `first` to `end` on each side of the horizon. If the frame's height is odd, row 0 is on both sides.
struct Band {
  Frame frame;
  int first = 0;
  int end = 0;

  int y_below(int row) const { return frame.height / 2 + row; }
  int y_above(int row) const { return (frame.height - 1) / 2 - row; }

  /// From the horizon to the centres of a row's pixels.
  int half_pixels(int row) const { return y_below(row) - y_above(row); }
};

/// A wall's texel row, counted from its middle, is `step * half_pixels >> kStepBits`.
constexpr int kStepBits = 17;
constexpr int kMaxTexelsPerPixel = 2;

inline int step_of(float texels_per_pixel) {
  return static_cast<int>(std::min<float>(texels_per_pixel, kMaxTexelsPerPixel) * (1 << (kStepBits - 1)));
}

/// The walls, by column, in arrays that are long enough to load whole vectors. A texel is drawn as
/// `texel * gain + veil`, where each channel stops at 255.
struct Columns {
  std::vector<const Sheet*> sheet;
  std::vector<int32_t> u;
  std::vector<int32_t> step;
  std::vector<int32_t> rows;       ///< That the wall covers, on each side of the horizon.
  std::vector<uint32_t> blue_red;  ///< The halves of a PackedGain.
  std::vector<uint32_t> green;
  std::vector<Pixel> veil;

  void resize(int width) {
    sheet.resize(width);
    for (auto* field : {&u, &step, &rows}) field->resize(width + kMaxLanes);
    for (auto* field : {&blue_red, &green, &veil}) field->resize(width + kMaxLanes);
  }
};

/// As for a wall, but the sheet's rows count up from the horizon, and its texels are drawn as they are.
struct SkyColumns {
  struct Load {
    int u = 0;
    int least_step = 0;
  };

  struct alignas(64) Block {
    std::array<int32_t, kMaxLanes> place;  ///< Of each column's texel within its vector's load.
    std::array<int32_t, kMaxLanes> step;
  };

  const Sheet* sheet = nullptr;
  std::vector<Load> loads;  ///< By vector of columns.
  std::vector<Block> blocks;
  int most_place = 0;
  int step_spread = 0;  ///< The most by which the steps differ within any one vector.

  void resize(int width) {
    loads.resize(width + kMaxLanes);
    blocks.resize(width / kMaxLanes + 1);
  }
};

/// Part of a row of the sky.
struct SkyRow {
  Pixel* row = nullptr;
  int half_pixels = 0;
  int width = 0;  ///< Of the frame.
  int first = 0;
  int end = 0;
};

/// The most by which the texel rows of a run's columns differ, in any one row of pixels.
constexpr int kMaxSpread = 8;

/// Neighbouring columns, within one vector, whose texels in any row of their sheet come from one load.
struct Run {
  int first = 0;
  int end = 0;
  int u = 0;  ///< Where that load starts.
  int least_step = 0;
  int most_step = 0;
  int least_rows = 0;
  int most_rows = 0;
};

/// The gain along part of a row, up to column `end`: `start + x * slope`, modulo 2^32. Where one ramp meets the next,
/// `end` is a multiple of kMaxLanes.
struct Ramp {
  int end = 0;
  PackedGain start;
  PackedGain slope;
};

/// In texels a pixel. It keeps those of eight or more pixels within half as many texels.
constexpr double kMaxFlatStep = 0.42;

/// Part of a row of floor or ceiling, or of both if their sheets are of one size.
struct Flat {
  struct Layer {
    const Sheet* sheet = nullptr;
    Pixel* row = nullptr;
  };

  std::array<Layer, 2> layers;  ///< The second may have no sheet.
  int width = 0;                ///< Of the frame.
  int first = 0;
  int end = 0;

  /// Column x shows the texel at `u + x * du` and `v + x * dv`, in 16.16 and modulo the sheet.
  /// |dv| <= |du| <= kMaxFlatStep.
  uint32_t u = 0;
  uint32_t v = 0;
  int32_t du = 0;
  int32_t dv = 0;

  std::span<const Ramp> ramps;  ///< From the one that holds column `first`.
  bool overbright = false;      ///< False if every gain is less than one.
  Pixel veil = 0;
};

/// A rectangle of a sprite that no wall hides.
struct Patch {
  const Sheet* sheet = nullptr;
  int first = 0;
  int end = 0;
  int top = 0;
  int bottom = 0;

  /// The texel at column `first` and row `top`, and its steps, in 16.16. du <= 1, and no pixel is off the sheet.
  int32_t u = 0;
  int32_t v = 0;
  int32_t du = 0;
  int32_t dv = 0;

  PackedGain gain;
  Pixel veil = 0;
  int behind = 0;  ///< The gain of what shows through it, which is added.
  float depth = 0;
  int order = 0;  ///< Of two at one depth, the later is in front.

  /// The place in the sheet of the texel at a pixel.
  CellPos texel_at(int x, int y) const { return {(u + (x - first) * du) >> 16, (v + (y - top) * dv) >> 16}; }
};

}  // namespace gridfire::render
