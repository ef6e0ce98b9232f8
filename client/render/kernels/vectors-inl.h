// The steps that all kernels share: picking texels, shading them and storing pixels, a vector at a time.
//
// A gather is no faster than scalar loads. But neighbouring pixels come from neighbouring texels, so the kernels load
// a piece of a texture's row and permute it. Where a vector's pixels come from several rows, they choose among them.
//
// Highway reads each header in this folder once for each instruction set, which is why their guards toggle.
#if defined(GRIDFIRE_KERNELS_VECTORS) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFIRE_KERNELS_VECTORS
#undef GRIDFIRE_KERNELS_VECTORS
#else
#define GRIDFIRE_KERNELS_VECTORS
#endif

#include <algorithm>
#include <array>

#include <hwy/highway.h>

#include "client/render/plan.h"

HWY_BEFORE_NAMESPACE();
namespace gridfire::render::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<uint32_t, kMaxLanes> kPixelTag;
constexpr hn::RebindToSigned<decltype(kPixelTag)> kIntTag;
constexpr int kLanes = hn::MaxLanes(kPixelTag);

using Pixels = hn::Vec<decltype(kPixelTag)>;
using Ints = hn::Vec<decltype(kIntTag)>;
using Mask = hn::Mask<decltype(kPixelTag)>;

/// On the other targets, WebAssembly among them, Highway's permute is a slower loop than its gather.
constexpr bool kPermutes = !HWY_ARCH_WASM && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128;

HWY_INLINE Ints ints(int32_t value) { return hn::Set(kIntTag, value); }
HWY_INLINE Pixels pixels(uint32_t value) { return hn::Set(kPixelTag, value); }
HWY_INLINE Mask greater(Ints a, Ints b) { return hn::RebindMask(kPixelTag, hn::Gt(a, b)); }

/// `start`, `start + step` and so on, modulo 2^32.
HWY_INLINE Pixels series(uint32_t start, uint32_t step) {
  return pixels(start) + hn::Iota(kPixelTag, 0) * pixels(step);
}

/// Of the vector that starts at column `x`, the lanes from column `first` to `end`.
HWY_INLINE Mask between(int x, int first, int end) {
  const Ints lanes = hn::Iota(kIntTag, 0);
  return hn::And(greater(lanes, ints(first - x - 1)), greater(ints(end - x), lanes));
}

/// `row[places]`. Each place is less than kLanes.
HWY_INLINE Pixels pick(const Pixel* row, Ints places) {
  if constexpr (kPermutes)
    return hn::TableLookupLanes(hn::LoadU(kPixelTag, row), hn::IndicesFromVec(kPixelTag, places));
  else
    return hn::GatherIndex(kPixelTag, row, places);
}

/// The same where each place is in the first half of a wide vector. Half a load crosses a cache line half as often, and
/// such crossings are what limit these kernels.
HWY_INLINE Pixels pick_near(const Pixel* row, Ints places) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  const Pixels near = hn::ZeroExtendVector(kPixelTag, hn::LoadU(hn::Half<decltype(kPixelTag)>(), row));
  return hn::TableLookupLanes(near, hn::IndicesFromVec(kPixelTag, places));
#else
  return pick(row, places);
#endif
}

/// Only `room` pixels exist from `from` on, which at a frame's right edge may be fewer than a vector.
HWY_INLINE Pixels load_within(const Pixel* from, int room) {
  if (HWY_LIKELY(room >= kLanes)) return hn::LoadU(kPixelTag, from);
  std::array<Pixel, kLanes> some{};
  std::copy_n(from, room, some.data());
  return hn::LoadU(kPixelTag, some.data());
}

HWY_INLINE void store_whole(Pixels values, Pixel* to) { hn::StoreU(values, kPixelTag, to); }

HWY_INLINE void store_where(Mask mask, Pixels values, Pixel* to, int room) {
  // Before AVX-512, a masked store is slower than a load and a blend.
  if (kLanes < 16 && HWY_LIKELY(room >= kLanes)) {
    hn::StoreU(hn::IfThenElse(mask, values, hn::LoadU(kPixelTag, to)), kPixelTag, to);
  } else if (kLanes == 16) {
    hn::BlendedStore(values, mask, kPixelTag, to);
  } else {
    std::array<Pixel, kLanes> some{};
    hn::StoreU(hn::IfThenElse(mask, values, load_within(to, room)), kPixelTag, some.data());
    std::copy_n(some.data(), room, to);
  }
}

struct Shade {
  Pixels blue_red;
  Pixels green;
  Pixels veil;
};

/// `texels * gain + veil`. Gains that are all less than one take fewer steps, and are then given doubled. Green is
/// multiplied with blue still below it, which saves another step and adds less than one to it.
template <bool Overbright = true>
HWY_INLINE Pixels shaded(Pixels texels, const Shade& shade) {
#if HWY_TARGET == HWY_SCALAR
  const auto channel = [&](int shift, Pixels high_byte, Pixels gain) {
    const Pixels lit = hn::ShiftRight < Overbright ? 23 : 24 > ((high_byte & pixels(0xffff)) * (gain & pixels(0xffff)));
    return hn::ShiftLeftSame(hn::Min(lit + (hn::ShiftRightSame(shade.veil, shift) & pixels(255)), pixels(255)), shift);
  };
  return channel(0, hn::ShiftLeft<8>(texels), shade.blue_red) | channel(8, texels, shade.green) |
         channel(16, hn::ShiftRight<8>(texels) & pixels(0xff00), hn::ShiftRight<16>(shade.blue_red));
#else
  const hn::Repartition<uint16_t, decltype(kPixelTag)> halves;
  const hn::Repartition<uint8_t, decltype(kPixelTag)> bytes;
  const auto pairs = hn::BitCast(halves, texels);
  auto odd = hn::MulHigh(pairs, hn::BitCast(halves, shade.green));
  auto even = hn::MulHigh(Overbright ? hn::ShiftLeft<8>(pairs) : pairs & hn::Set(halves, 0xff),
                          hn::BitCast(halves, shade.blue_red));
  if constexpr (Overbright) {
    odd = hn::SaturatedAdd(odd, odd);
    even = hn::ShiftRight<8>(hn::SaturatedAdd(even, even));
  }
  const auto lit = hn::BitCast(bytes, hn::OrAnd(even, odd, hn::Set(halves, 0xff00)));
  return hn::BitCast(kPixelTag, hn::SaturatedAdd(lit, hn::BitCast(bytes, shade.veil)));
#endif
}

}  // namespace gridfire::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
