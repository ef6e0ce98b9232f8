// A mind that knows nothing but how far a fan of rays reaches.
#pragma once

#include <array>

#include "shared/ai/mind.h"
#include "shared/math/random.h"

namespace gridfire::ai {

constexpr int kFanRays = 9;
constexpr Angle kFanSpacing = 20_deg;
constexpr Fixed kFanRange = 6_fx;

/// Distances from left to right, up to kFanRange. The middle ray is straight ahead.
using Fan = std::array<Fixed, kFanRays>;

/// Rays pass through doors, which open for whoever comes.
[[nodiscard]] Fan sense(const Map& map, Vec2 position, Angle facing);

class Sensor final : public Mind {
 public:
  Sensor(const Map& map, uint64_t seed) : map_(map), random_(seed) {}

  Command think(const View& view) override;

 private:
  void choose_turn(const Fan& fan);

  const Map& map_;
  Random random_;
  Fan last_fan_{};
  Angle turn_;  ///< Each tick, until the next look.
  bool turning_round_ = false;
  int ticks_to_look_ = 0;
};

}  // namespace gridfire::ai
