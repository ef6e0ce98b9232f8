#include "shared/ai/wander.h"

#include "shared/ai/noise.h"

namespace gridfire::ai {
namespace {

constexpr Fixed kPhasePerTick = 0.6_fx / kTicksPerSecond;
constexpr Fixed kLastPhase = 30'000_fx;
constexpr int kDrift = (4_deg).raw;
constexpr int kVeer = (6_deg).raw;

}  // namespace

Command Wander::think(const View& view) {
  phase_ = phase_ < kLastPhase ? phase_ + kPhasePerTick : Fixed{};
  const int drift = (perlin_noise(seed_, {phase_, 0.5_fx}) * kDrift).floor();
  if (squared(view.self.velocity) > squared(kRunSpeed * 0.9_fx))
    veer_ = 0;
  else if (veer_ == 0)
    veer_ = cross(direction(view.self.facing), view.self.velocity) < 0 ? -kVeer : kVeer;
  return {view.self.facing + Angle::from_raw(veer_ != 0 ? veer_ : drift), Buttons{}.with(Button::forward)};
}

}  // namespace gridfire::ai
