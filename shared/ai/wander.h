// A mind that drifts: Perlin noise turns it, and it veers off whatever it bumps into.
#pragma once

#include "shared/ai/mind.h"
#include "shared/math/random.h"

namespace gridfire::ai {

class Wander final : public Mind {
 public:
  explicit Wander(uint64_t seed) : seed_(Random(seed).next()) {}

  Command think(const View& view) override;

 private:
  uint64_t seed_;
  Fixed phase_;
  int veer_ = 0;  ///< The turn each tick while it is held up, kept to one side so that it gets out of corners.
};

}  // namespace gridfire::ai
