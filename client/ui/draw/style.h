// The terms of all drawing over the picture: points, boxes, colours, and the palette.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/render/image.h"

namespace gridfire::ui {

constexpr float kPi = std::numbers::pi_v<float>;

constexpr float real(auto number) { return static_cast<float>(number); }
constexpr float saturated(float share) { return std::clamp(share, 0.0F, 1.0F); }

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float b) { return {a.x * b, a.y * b}; }
};

inline float length(Point a) { return std::sqrt(a.x * a.x + a.y * a.y); }
constexpr Point point_of(Vec2 a) { return {a.x.to_float(), a.y.to_float()}; }

/// Of length one. Zero points right, and a quarter turn down.
inline Point toward(float radians) { return {std::cos(radians), std::sin(radians)}; }
constexpr float radians(Angle angle) { return real(angle.signed_raw()) * 2 * kPi / Angle::kTurn; }

struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool contains(Point a) const { return a.x >= x && a.x < right() && a.y >= y && a.y < bottom(); }
  constexpr bool overlaps(Box b) const { return x < b.right() && b.x < right() && y < b.bottom() && b.y < bottom(); }
  constexpr Box grown(float margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
  constexpr Box left_part(float share) const { return {x, y, width * share, height}; }
};

/// 0xAARRGGBB, with straight alpha.
using Colour = render::Pixel;

constexpr Colour faded(Colour colour, float opacity) {
  return static_cast<Colour>(real(colour >> 24) * saturated(opacity)) << 24 | (colour & 0xffffff);
}

constexpr Colour mixed(Colour from, Colour to, float share) {
  Colour result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const float start = real(from >> shift & 255);
    result |= static_cast<Colour>(start + (real(to >> shift & 255) - start) * saturated(share)) << shift;
  }
  return result;
}

constexpr Colour kWhite = 0xffffffff;
constexpr Colour kInk = 0xff0b0d14;
constexpr Colour kPlate = faded(kInk, 0.78F);
constexpr Colour kTrack = faded(kWhite, 0.16F);
constexpr Colour kMuted = 0xffa4adbf;
constexpr Colour kAccent = 0xffff9a24;
constexpr Colour kDanger = 0xffff4b4b;
constexpr Colour kShield = 0xff5fdcff;
constexpr Colour kHealing = 0xff7cf0a0;

/// Light enough to read on a dark plate.
constexpr Colour colour_of(Team team) {
  return team == Team::none ? kWhite : team == Team::blue ? 0xff62a0ff : kAccent;
}

}  // namespace gridfire::ui
