// Plans and draws the floor, the ceiling and the sky, a row at a time, where no wall covers them.
#pragma once

#include <array>
#include <vector>

#include "client/render/kernels.h"
#include "client/render/walls.h"

namespace gridfire::render {

/// The light along a part of a row that no wall covers, up to column `end`.
struct LitSpan {
  int end = 0;
  std::span<const Ramp> ramps;
  bool overbright = false;
};

/// The room in which one thread draws flats.
class Flats {
 public:
  void resize(int width);

  void draw(const Shot& shot, const Kernels& kernels, const Walls& walls, const SkyColumns& sky, const Band& band);

 private:
  void find_edges(const Walls& walls, const Band& band);
  void find_light(const Shot& shot, const Band& band, int row, float clear);

  /// For each row of a band, the columns at which the floor comes into sight and goes out of it, by turns.
  std::array<std::vector<int>, kBandRows> edges_;
  std::vector<Gain> knots_;
  std::vector<Ramp> ramps_;
  std::vector<LitSpan> spans_;
};

}  // namespace gridfire::render
