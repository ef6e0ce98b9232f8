// Angles and their trigonometry, in integers: libm's sine differs between platforms.
#pragma once

#include <cstdint>

#include "shared/math/vec2.h"

namespace gridfire {

/// A heading in 65,536ths of a turn. Zero is +x and a quarter turn is +y.
struct Angle {
  static constexpr int kTurn = 1 << 16;

  uint16_t raw = 0;

  /// These wrap round.
  static constexpr Angle from_raw(int64_t value) { return {static_cast<uint16_t>(value)}; }
  static constexpr Angle from_degrees(double degrees) {
    return from_raw(static_cast<int64_t>(degrees / 360 * kTurn + (degrees < 0 ? -0.5 : 0.5)));
  }

  constexpr double degrees() const { return raw * 360.0 / kTurn; }

  /// The same angle as a turn of at most half a circle, negative to the left.
  constexpr int signed_raw() const { return static_cast<int16_t>(raw); }

  friend constexpr bool operator==(Angle, Angle) = default;
  friend constexpr Angle operator+(Angle a, Angle b) { return from_raw(a.raw + b.raw); }
  friend constexpr Angle operator-(Angle a, Angle b) { return from_raw(a.raw - b.raw); }
};

consteval Angle operator""_deg(unsigned long long degrees) { return Angle::from_degrees(static_cast<double>(degrees)); }

/// The cosine and sine, within 2^-23, and exact along the axes.
[[nodiscard]] Direction direction(Angle angle);

/// The heading of `a`, within one unit. Zero if `a` is zero.
[[nodiscard]] Angle angle_of(Vec2 a);

}  // namespace gridfire
