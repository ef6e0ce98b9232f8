// Light and fog, as the numbers by which kernels multiply and add.
#pragma once

#include <algorithm>
#include <cstdint>

#include "client/render/image.h"

namespace gridfire::render {

/// A factor for each channel, from zero to nearly two.
struct Gain {
  static constexpr int kOne = 1 << 15;

  int r = kOne;
  int g = kOne;
  int b = kOne;

  /// `share` is from 0 to 1.
  constexpr Gain scaled(float share) const {
    const auto factor = static_cast<int>(share * kOne);
    return {r * factor >> 15, g * factor >> 15, b * factor >> 15};
  }

  constexpr void operator+=(Gain more) { *this = {r + more.r, g + more.g, b + more.b}; }
};

/// Rounded toward zero, so that it never overshoots.
constexpr Gain slope_between(Gain from, Gain to, int steps) {
  const int share = Gain::kOne / steps;
  const auto rate = [&](int change) { return change * share / Gain::kOne; };
  return {rate(to.r - from.r), rate(to.g - from.g), rate(to.b - from.b)};
}

/// White leaves a texel as it is.
constexpr Gain gain_of(Rgb light) {
  return {light.r * Gain::kOne / 255, light.g * Gain::kOne / 255, light.b * Gain::kOne / 255};
}

/// A gain as the 16-bit halves that multiply a pixel's even and odd bytes. Packing is linear, so a packed gain plus a
/// packed difference, even a negative one, is the packed sum.
struct PackedGain {
  uint32_t blue_red = 0;
  uint32_t green = 0;
};

constexpr PackedGain packed(Gain gain) {
  return {static_cast<uint32_t>(gain.b) + (static_cast<uint32_t>(gain.r) << 16), static_cast<uint32_t>(gain.g)};
}

/// The fog between the eye and something.
struct Haze {
  float clear = 1;  ///< The share of the thing's own colour that is left.
  Pixel veil = 0;   ///< What is then added.
};

/// `share` is from 0 to 1.
constexpr Pixel dimmed(Pixel colour, float share) {
  const auto factor = static_cast<uint32_t>(static_cast<int>(share * 256));
  return ((colour & 0xff00ff) * factor >> 8 & 0xff00ff) | ((colour & 0xff00) * factor >> 8 & 0xff00);
}

class Fog {
 public:
  Fog() = default;
  Fog(Rgb colour, Fixed view_distance) : colour_(pixel(colour)), per_cell_(1 / view_distance.to_float()) {}

  /// Thin nearby, where the fight is, and total at the view distance.
  Haze at(float depth) const {
    const float way = depth * per_cell_;
    const float thickness = std::min(way * (1 + way) * 0.501F, 1.0F);
    return {1 - thickness, dimmed(colour_, thickness)};
  }

 private:
  Pixel colour_ = 0;
  float per_cell_ = 1;
};

}  // namespace gridfire::render
