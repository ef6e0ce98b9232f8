// When something last happened, for what fades after it.
#pragma once

#include <optional>

#include "client/ui/draw/style.h"
#include "protocol/channel/basics.h"

namespace gridfire::ui {

struct Cue {
  std::optional<Time> at;

  /// In seconds, and very long if it never happened.
  float age(Time now) const { return at ? real(to_seconds(now - *at)) : 1e6F; }

  /// From 1 as it happens to 0 after `seconds`.
  float left(Time now, float seconds) const { return saturated(1 - age(now) / seconds); }

  /// 1 until the last half second of `seconds`, and then down to 0.
  float lingering(Time now, float seconds) const { return saturated((seconds - age(now)) * 2); }
};

/// From 0 up to 1, over and over.
inline float cycle(Time now, double seconds) {
  return real(std::fmod(to_seconds(now.time_since_epoch()) / seconds, 1));
}

}  // namespace gridfire::ui
