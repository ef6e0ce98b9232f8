#include "shared/ai/steering.h"

#include <algorithm>
#include <cstdlib>

namespace gridfire::ai {

Buttons keys_toward(Angle facing, Angle heading) {
  constexpr int kSixteenth = Angle::kTurn / 16;
  const int turn = (heading - facing).signed_raw();
  const int size = std::abs(turn);
  Buttons keys;
  if (size < 3 * kSixteenth) keys = keys.with(Button::forward);
  if (size > 5 * kSixteenth) keys = keys.with(Button::back);
  if (size > kSixteenth && size < 7 * kSixteenth) keys = keys.with(turn > 0 ? Button::right : Button::left);
  return keys;
}

Angle turned_toward(Angle facing, Angle wanted, Angle limit) {
  return facing + Angle::from_raw(std::clamp<int>((wanted - facing).signed_raw() / 5, -limit.raw, limit.raw));
}

}  // namespace gridfire::ai
