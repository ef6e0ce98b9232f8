// Lets a mind loose on a map, and notes how it gets on.
#pragma once

#include "shared/ai/mind.h"

namespace gridfire::test {

/// A body alone on a map, with the doors that it opens.
struct Walker {
  const Map& map;
  View view;

  void obey(Command command);
};

struct Walk {
  int ticks_in_walls = 0;
  int longest_stay = 0;  ///< The most ticks that it spent within a cell's distance of one point.
  int sharpest_turn = 0;
  double pace = 0;      ///< The distance covered, as a share of running all the time.
  double coverage = 0;  ///< The share of its region that it came within two cells of.
};

Walk walk(const Map& map, const ai::Navigation& navigation, ai::Profile profile, Vec2 start, int ticks, uint64_t seed);

}  // namespace gridfire::test
