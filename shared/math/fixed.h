// Fixed-point numbers, so that the simulation gives the same bits on every processor.
#pragma once

#include <compare>
#include <cstdint>

namespace gridfire {

/// A 16.16 number, usually of cells. Products round toward zero, so that motion is the same in every direction.
struct Fixed {
  static constexpr int kFractionBits = 16;
  static constexpr int32_t kOne = 1 << kFractionBits;

  int32_t raw = 0;

  /// The caller guarantees that the value fits: these narrow without checking.
  static constexpr Fixed from_raw(int64_t value) { return {static_cast<int32_t>(value)}; }
  static constexpr Fixed from_int(int value) { return {value * kOne}; }
  static constexpr Fixed from_double(double value) {
    return {static_cast<int32_t>(value * kOne + (value < 0 ? -0.5 : 0.5))};
  }

  constexpr int floor() const { return raw >> kFractionBits; }
  constexpr Fixed fraction() const { return {raw & (kOne - 1)}; }
  constexpr double to_double() const { return static_cast<double>(raw) / kOne; }
  constexpr float to_float() const { return static_cast<float>(raw) / kOne; }

  friend constexpr auto operator<=>(Fixed, Fixed) = default;
  friend constexpr Fixed operator-(Fixed a) { return {-a.raw}; }
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return {a.raw + b.raw}; }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return {a.raw - b.raw}; }
  friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_raw(int64_t{a.raw} * b.raw / kOne); }
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return from_raw(int64_t{a.raw} * kOne / b.raw); }
  friend constexpr Fixed operator*(Fixed a, int b) { return {a.raw * b}; }
  friend constexpr Fixed operator/(Fixed a, int b) { return {a.raw / b}; }
  constexpr Fixed& operator+=(Fixed b) { return *this = *this + b; }
  constexpr Fixed& operator-=(Fixed b) { return *this = *this - b; }
};

constexpr Fixed abs(Fixed a) { return a.raw < 0 ? -a : a; }

consteval Fixed operator""_fx(long double value) { return Fixed::from_double(static_cast<double>(value)); }
consteval Fixed operator""_fx(unsigned long long value) { return Fixed::from_int(static_cast<int>(value)); }

}  // namespace gridfire
