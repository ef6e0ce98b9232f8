// Points, displacements and directions in the plane. x runs right and y runs down.
#pragma once

#include <cstdint>

#include "shared/math/fixed.h"

namespace gridfire {

struct Vec2 {
  Fixed x;
  Fixed y;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, Fixed b) { return {a.x * b, a.y * b}; }
  friend constexpr Vec2 operator/(Vec2 a, int b) { return {a.x / b, a.y / b}; }
  constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
};

/// Products of raw values, so exact, with 32 fraction bits.
constexpr int64_t dot(Vec2 a, Vec2 b) { return int64_t{a.x.raw} * b.x.raw + int64_t{a.y.raw} * b.y.raw; }
constexpr int64_t cross(Vec2 a, Vec2 b) { return int64_t{a.x.raw} * b.y.raw - int64_t{a.y.raw} * b.x.raw; }
constexpr int64_t squared(Fixed a) { return int64_t{a.raw} * a.raw; }
constexpr int64_t squared(Vec2 a) { return dot(a, a); }

/// The square root, rounded down, of a value from 0 to 2^62.
[[nodiscard]] int64_t integer_sqrt(int64_t value);

[[nodiscard]] inline Fixed length(Vec2 a) { return Fixed::from_raw(integer_sqrt(squared(a))); }

/// `a`, shortened if it is longer than `limit`.
[[nodiscard]] Vec2 clamp_length(Vec2 a, Fixed limit);

/// The point `numerator / denominator` of the way from `a` to `b`.
constexpr Vec2 lerp(Vec2 a, Vec2 b, int64_t numerator, int64_t denominator) {
  return {a.x + Fixed::from_raw((b.x - a.x).raw * numerator / denominator),
          a.y + Fixed::from_raw((b.y - a.y).raw * numerator / denominator)};
}

/// A direction in 8.24, fine enough to tell one pixel's ray from the next. Usually of length one.
struct Direction {
  static constexpr int kFractionBits = 24;
  static constexpr int32_t kOne = 1 << kFractionBits;

  int32_t x = 0;
  int32_t y = 0;

  friend constexpr bool operator==(Direction, Direction) = default;
  friend constexpr Direction operator-(Direction a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Direction a, Fixed b) {
    return {Fixed::from_raw(int64_t{a.x} * b.raw / kOne), Fixed::from_raw(int64_t{a.y} * b.raw / kOne)};
  }
};

/// Products of raw values, so exact, with 40 fraction bits.
constexpr int64_t dot(Direction a, Vec2 b) { return int64_t{a.x} * b.x.raw + int64_t{a.y} * b.y.raw; }
constexpr int64_t cross(Direction a, Vec2 b) { return int64_t{a.x} * b.y.raw - int64_t{a.y} * b.x.raw; }

/// A quarter turn from +x toward +y, which is to the right of someone who faces `a`.
constexpr Direction to_the_right(Direction a) { return {-a.y, a.x}; }

/// The direction of length one along `a`, or zero if `a` is zero.
[[nodiscard]] Direction unit(Vec2 a);

}  // namespace gridfire
