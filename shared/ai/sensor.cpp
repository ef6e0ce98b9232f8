#include "shared/ai/sensor.h"

#include <algorithm>

#include "shared/world/cast.h"

namespace gridfire::ai {
namespace {

constexpr int kMiddle = kFanRays / 2;
constexpr int kTicksBetweenLooks = 4;
constexpr int kSharpestTurn = (7_deg).raw;
constexpr Fixed kTooClose = 0.7_fx;
constexpr Fixed kClearAgain = 1.2_fx;

}  // namespace

Fan sense(const Map& map, Vec2 position, Angle facing) {
  Fan fan;
  for (int i = 0; i < kFanRays; ++i) {
    const Ray ray{position, direction(facing + Angle::from_raw((i - kMiddle) * kFanSpacing.raw)), kFanRange};
    const std::optional<Hit> hit = cast(map, Doors::all_open(), ray);
    fan[i] = hit ? hit->distance : kFanRange;
  }
  return fan;
}

Command Sensor::think(const View& view) {
  if (--ticks_to_look_ <= 0) {
    choose_turn(sense(map_, view.self.position, view.self.facing));
    ticks_to_look_ = kTicksBetweenLooks;
  }
  return {view.self.facing + turn_, turning_round_ ? Buttons{} : Buttons{}.with(Button::forward)};
}

void Sensor::choose_turn(const Fan& fan) {
  // Long rays pull toward their side. A little chance keeps it from running the same loop for ever.
  int64_t pull = 0;
  int64_t total = 1;
  Fixed change;
  for (int i = 0; i < kFanRays; ++i) {
    const int64_t weight = (squared(fan[i]) >> 16) * random_.between(2, 6);
    pull += weight * (i - kMiddle);
    total += weight;
    change = std::max(change, abs(fan[i] - last_fan_[i]));
  }
  last_fan_ = fan;

  // A picture that stays the same is a gap too narrow to pass, unless there is nothing in it.
  const bool wedged = change < 0.1_fx && std::ranges::min(fan) < 0.35_fx && fan[kMiddle] < kFanRange;
  if (turning_round_) {
    turning_round_ = fan[kMiddle] < kClearAgain && random_.below(16) != 0;
  } else if (fan[kMiddle] < kTooClose || wedged) {
    turning_round_ = true;
    turn_ = Angle::from_raw(pull < 0 ? -kSharpestTurn : kSharpestTurn);
  } else {
    turn_ = Angle::from_raw(std::clamp<int64_t>(pull * kFanSpacing.raw / total / 12, -kSharpestTurn, kSharpestTurn));
  }
}

}  // namespace gridfire::ai
