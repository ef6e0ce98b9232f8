// Floating-point points and colours. Art is never simulated, so it need not be exact.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "client/render/image.h"
#include "shared/math/random.h"

namespace gridfire::assets {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float radians(float degrees) { return degrees * kPi / 180; }
constexpr float real(int value) { return static_cast<float>(value); }
constexpr float square(float value) { return value * value; }
constexpr float saturate(float value) { return std::min(std::max(value, 0.F), 1.F); }
constexpr auto mix(auto from, auto to, float share) { return from + (to - from) * share; }

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
constexpr float ease(float from, float to, float value) {
  const float t = saturate((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

constexpr float between(Random& random, float low, float high) {
  return mix(low, high, real(random.below(4096)) / 4096);
}

struct Float2 {
  float x = 0;
  float y = 0;

  friend constexpr Float2 operator+(Float2 a, Float2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Float2 operator-(Float2 a, Float2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Float2 operator*(Float2 a, float k) { return {a.x * k, a.y * k}; }
};

struct Float3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend constexpr Float3 operator+(Float3 a, Float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Float3 operator-(Float3 a, Float3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Float3 operator*(Float3 a, Float3 b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
  friend constexpr Float3 operator*(Float3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
  constexpr Float3& operator+=(Float3 b) { return *this = *this + b; }
};

constexpr float dot(Float2 a, Float2 b) { return a.x * b.x + a.y * b.y; }
constexpr float dot(Float3 a, Float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr float cross(Float2 a, Float2 b) { return a.x * b.y - a.y * b.x; }
constexpr Float3 cross(Float3 a, Float3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline float length(Float2 a) { return std::sqrt(dot(a, a)); }
inline float length(Float3 a) { return std::sqrt(dot(a, a)); }
inline Float2 unit(Float2 a) { return a * (1 / length(a)); }
inline Float3 unit(Float3 a) { return a * (1 / length(a)); }
inline Float2 on_circle(float turns) { return {std::cos(turns * 2 * kPi), std::sin(turns * 2 * kPi)}; }

constexpr Float2 middle_of(CellPos pixel) { return {real(pixel.x) + 0.5F, real(pixel.y) + 0.5F}; }
inline CellPos pixel_at(Float2 point) {
  return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// How far `point` is from the line that runs between `from` and `to`.
inline float distance_to_line(Float2 point, Float2 from, Float2 to) {
  const Float2 along = to - from;
  return length(point - from - along * saturate(dot(point - from, along) / (dot(along, along) + 1e-9F)));
}

/// Red, green and blue as a screen shows them, from 0 to 1. More than 1 is clipped when it becomes a pixel.
using Colour = Float3;

constexpr Colour kWhite{1, 1, 1};

constexpr Colour hex(int rrggbb) {
  return Colour{real(rrggbb >> 16), real(rrggbb >> 8 & 255), real(rrggbb & 255)} * (1.F / 255);
}

constexpr render::Pixel to_pixel(Colour colour, float alpha = 1) {
  const auto byte = [](float value) { return static_cast<uint8_t>(std::clamp(static_cast<int>(value * 255), 0, 255)); };
  return render::pixel({byte(colour.x), byte(colour.y), byte(colour.z)}, byte(alpha));
}

}  // namespace gridfire::assets
