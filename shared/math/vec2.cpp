#include "shared/math/vec2.h"

#include <bit>
#include <cmath>
#include <cstdlib>

namespace gridfire {

int64_t integer_sqrt(int64_t value) {
  // The hardware's root is only a first guess: the result is exact whatever it rounds to.
  auto root = static_cast<int64_t>(std::sqrt(static_cast<double>(value)));
  while (root * root > value) --root;
  while ((root + 1) * (root + 1) <= value) ++root;
  return root;
}

Vec2 clamp_length(Vec2 a, Fixed limit) { return squared(a) <= squared(limit) ? a : unit(a) * limit; }

Direction unit(Vec2 a) {
  if (a == Vec2{}) return {};
  // Scaled up to 30 bits first, so that a short vector's root keeps its precision.
  const int shift = std::countl_zero(static_cast<uint32_t>(std::abs(a.x.raw) | std::abs(a.y.raw))) - 2;
  const int64_t x = shift > 0 ? int64_t{a.x.raw} << shift : a.x.raw / 2;
  const int64_t y = shift > 0 ? int64_t{a.y.raw} << shift : a.y.raw / 2;
  const int64_t size = integer_sqrt(x * x + y * y);
  return {static_cast<int32_t>(x * Direction::kOne / size), static_cast<int32_t>(y * Direction::kOne / size)};
}

}  // namespace gridfire
