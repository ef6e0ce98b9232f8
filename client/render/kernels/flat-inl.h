// Draws a row of floor, of ceiling, or of both.
#if defined(GRIDFIRE_KERNELS_FLAT) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFIRE_KERNELS_FLAT
#undef GRIDFIRE_KERNELS_FLAT
#else
#define GRIDFIRE_KERNELS_FLAT
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "client/render/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridfire::render::HWY_NAMESPACE {

/// Calls `visit` with 0, then with 1 if there are two, as constants so that each layer's vectors stay in registers.
template <int Layers>
HWY_INLINE void for_each_layer(auto&& visit) {
  visit(std::integral_constant<int, 0>());
  if constexpr (Layers == 2) visit(std::integral_constant<int, 1>());
}

/// One coordinate of the texels along a flat's row, a vector at a time. It follows the least of the vector's lanes
/// twice over, in a scalar and in a vector, because moving a value from one to the other costs more than an addition.
class Track {
 public:
  HWY_INLINE Track(uint32_t start, int32_t step, int x, int side)
      : leads_(hn::BitCast(kIntTag, series(-std::min(step, 0) * (kLanes - 1), step))),
        fraction_step_(ints(step * kLanes)),
        shift_(32 - std::countr_zero(static_cast<unsigned>(side))) {
    const uint32_t least = start + static_cast<uint32_t>(step) * x + std::min(step, 0) * (kLanes - 1);
    fraction_ = ints(static_cast<int32_t>(least & 0xffff));
    place_ = least << (shift_ - 16);
    place_step_ = static_cast<uint32_t>(step * kLanes) << (shift_ - 16);
  }

  /// The least of the vector's texels.
  HWY_INLINE ptrdiff_t least() const { return static_cast<ptrdiff_t>(uint64_t{place_} >> shift_); }

  /// How far past that each lane is, in whole texels.
  HWY_INLINE Ints offsets() const { return hn::ShiftRight<16>(fraction_ + leads_); }
  HWY_INLINE Mask offset_reaches(int texels) const { return greater(fraction_, ints((texels << 16) - 1) - leads_); }

  HWY_INLINE void advance() {
    place_ += place_step_;
    fraction_ = (fraction_ + fraction_step_) & ints(0xffff);
  }

 private:
  Ints leads_;
  Ints fraction_;
  Ints fraction_step_;
  int shift_;
  uint32_t place_ = 0;  ///< In the top bits, so that it wraps round the sheet unaided.
  uint32_t place_step_ = 0;
};

/// A vector's texels lie in one row of each sheet and the `spread` rows after it.
template <int Layers>
HWY_INLINE std::array<Pixels, Layers> flat_texels(const std::array<const Pixel*, Layers>& sheets, ptrdiff_t stride,
                                                  const Track& u, const Track& v, int spread) {
  std::array<Pixels, Layers> texels;
  const ptrdiff_t corner = v.least() * stride + u.least();
  const Ints places = kPermutes ? u.offsets() : u.offsets() + v.offsets() * ints(static_cast<int32_t>(stride));
  for_each_layer<Layers>([&](auto layer) HWY_ATTR { texels[layer] = pick_near(sheets[layer] + corner, places); });
  HWY_UNROLL(3)
  for (int next = 1; kPermutes && next <= spread; ++next) {
    const Mask further = v.offset_reaches(next);
    for_each_layer<Layers>([&](auto layer) HWY_ATTR {
      texels[layer] = hn::IfThenElse(further, pick_near(sheets[layer] + corner + next * stride, places), texels[layer]);
    });
  }
  return texels;
}

template <int Layers, bool Overbright>
HWY_NOINLINE void draw_layers(const Flat& flat, auto spread) {
  const Sheet& sheet = *flat.layers[0].sheet;
  const ptrdiff_t stride = sheet.stride();
  std::array<const Pixel*, Layers> sheets{};
  std::array<Pixel*, Layers> rows{};
  for_each_layer<Layers>([&](auto layer) {
    sheets[layer] = flat.layers[layer].sheet->row(0);
    rows[layer] = flat.layers[layer].row;
  });
  ptrdiff_t x = flat.first & -kLanes;
  Track u(flat.u, flat.du, flat.first & -kLanes, sheet.width());
  Track v(flat.v, flat.dv, flat.first & -kLanes, sheet.width());
  for (const Ramp* ramp = flat.ramps.data(); x < flat.end; ++ramp) {
    const auto gains = [&](uint32_t start, uint32_t slope) HWY_ATTR {
      constexpr int kScale = Overbright ? 1 : 2;
      return std::pair(series((start + static_cast<uint32_t>(x) * slope) * kScale, slope * kScale),
                       pixels(slope * kScale * kLanes));
    };
    const auto blue_red = gains(ramp->start.blue_red, ramp->slope.blue_red);
    const auto green = gains(ramp->start.green, ramp->slope.green);
    Shade shade{blue_red.first, green.first, pixels(flat.veil)};
    const auto draw_vector = [&](auto&& store) HWY_ATTR __attribute__((always_inline)) {
      const auto texels = flat_texels<Layers>(sheets, stride, u, v, spread);
      for_each_layer<Layers>([&](auto layer)
                                 HWY_ATTR { store(shaded<Overbright>(texels[layer], shade), rows[layer] + x); });
      u.advance();
      v.advance();
      shade.blue_red += blue_red.second;
      shade.green += green.second;
      x += kLanes;
    };

    const auto part = [&](Pixels colours, Pixel* to) HWY_ATTR {
      const auto at = static_cast<int>(x);
      store_where(between(at, flat.first, flat.end), colours, to, flat.width - at);
    };
    const int end = std::min(ramp->end, flat.end);
    if (x < flat.first) draw_vector(part);
    while (x <= end - kLanes) draw_vector(store_whole);
    if (x < end) draw_vector(part);
  }
}

/// The usual spreads are constants, so that their loops unroll.
template <int Layers, bool Overbright>
void draw_with_spread(const Flat& flat) {
  const int spread = kPermutes ? (std::abs(flat.dv) * (kLanes - 1) + 0xffff) >> 16 : 0;
  if (spread <= 1) return draw_layers<Layers, Overbright>(flat, std::integral_constant<int, 1>());
  if (spread == 2) return draw_layers<Layers, Overbright>(flat, std::integral_constant<int, 2>());
  if (spread == 3) return draw_layers<Layers, Overbright>(flat, std::integral_constant<int, 3>());
  draw_layers<Layers, Overbright>(flat, spread);
}

inline void draw_flat(const Flat& flat) {
  if (flat.layers[1].sheet != nullptr)
    (flat.overbright ? draw_with_spread<2, true> : draw_with_spread<2, false>)(flat);
  else
    (flat.overbright ? draw_with_spread<1, true> : draw_with_spread<1, false>)(flat);
}

}  // namespace gridfire::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
