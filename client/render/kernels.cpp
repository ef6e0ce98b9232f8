// A gather is no faster than scalar loads. But neighbouring pixels come from neighbouring texels, so these kernels load
// a piece of a texture's row and permute it. Where a vector's pixels come from several rows, they choose among them.
#include "client/render/kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

// SVE's vectors have no size, so they cannot be members.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "client/render/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "shared/text/words.h"

HWY_BEFORE_NAMESPACE();
namespace gridfire::render::HWY_NAMESPACE {
namespace {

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

/// A run's texels within one band, already spread across its columns and shaded. Walls are mostly magnified, so these
/// are fewer than the pixels.
struct WallTexels {
  Pixels above;
  Pixels below;
};

/// By row of the sheet, outward from the first that the band needs.
using WallRows = std::array<WallTexels, kBandRows * kMaxTexelsPerPixel + kMaxSpread + 1>;

HWY_INLINE void shade_texels(const Columns& columns, const Run& run, int first, int count, WallRows& out) {
  const int x = run.first & -kLanes;
  const Sheet& sheet = *columns.sheet[run.first];
  const Ints places = (hn::LoadU(kIntTag, &columns.u[x]) - ints(run.u)) & ints((sheet.width() - 1) & (kLanes - 1));
  const Shade shade{hn::LoadU(kPixelTag, &columns.blue_red[x]), hn::LoadU(kPixelTag, &columns.green[x]),
                    hn::LoadU(kPixelTag, &columns.veil[x])};
  const int half = sheet.height() / 2;
  const ptrdiff_t stride = sheet.stride();
  const Pixel* middle = sheet.row(half) + run.u;
  const auto fill = [&](auto overbright, const Shade& gains) HWY_ATTR __attribute__((always_inline)) {
    for (int i = 0; i < count; ++i) {
      const ptrdiff_t outward = std::min(first + i, half - 1) * stride;
      out[i].above = shaded<overbright>(pick(middle - stride - outward, places), gains);
      out[i].below = shaded<overbright>(pick(middle + outward, places), gains);
    }
  };
  if (hn::AllTrue(kPixelTag, hn::Eq((shade.blue_red | shade.green) & pixels(Gain::kOne * 0x10001U), pixels(0))))
    fill(std::false_type(), {shade.blue_red + shade.blue_red, shade.green + shade.green, shade.veil});
  else
    fill(std::true_type(), shade);
}

HWY_INLINE void draw_run(const Columns& columns, const Run& run, const Band& band) {
  constexpr int kFraction = (1 << kStepBits) - 1;
  const int x = run.first & -kLanes;
  const int end = std::min(band.end, run.most_rows);
  const int nearest = band.half_pixels(band.first);
  const int furthest = band.half_pixels(end - 1);
  const int spread = std::max(((run.most_step - run.least_step) * furthest + kFraction) >> kStepBits, 1);
  const int first_texel = run.least_step * nearest >> kStepBits;
  WallRows texels;
  shade_texels(columns, run, first_texel, (run.least_step * furthest >> kStepBits) - first_texel + spread + 1, texels);

  // `least` follows the lane with the least step down the rows, and each lane is `lead` ahead of it.
  auto least = static_cast<uint32_t>(run.least_step * nearest - (first_texel << kStepBits));
  const uint32_t least_step = 2 * run.least_step;
  const Ints extra_step = hn::LoadU(kIntTag, &columns.step[x]) - ints(run.least_step);
  Ints lead = extra_step * ints(nearest);
  const ptrdiff_t pitch = band.frame.pitch;
  Pixel* const top_half = band.frame.row(band.y_above(0)) + x;
  Pixel* const bottom_half = band.frame.row(band.y_below(0)) + x;
  int row = band.first;
  const auto draw_row = [&](int rows_after, auto&& store) HWY_ATTR __attribute__((always_inline)) {
    const WallTexels* choices = &texels[least >> kStepBits];
    Ints boundary = ints(static_cast<int32_t>(~least & kFraction));
    Pixels above = choices[0].above;
    Pixels below = choices[0].below;
    int next = 1;
    do {
      const Mask further = greater(lead, boundary);
      above = hn::IfThenElse(further, choices[next].above, above);
      below = hn::IfThenElse(further, choices[next].below, below);
      boundary += ints(1 << kStepBits);
    } while (++next <= rows_after);
    store(above, top_half - row * pitch);
    store(below, bottom_half + row * pitch);
    least += least_step;
    lead += extra_step + extra_step;
    ++row;
  };

  const int whole_end = run.end - run.first == kLanes ? std::min(run.least_rows, end) : 0;
  while (spread == 1 && row < whole_end) draw_row(1, store_whole);
  while (row < whole_end) draw_row(spread, store_whole);
  const Mask in_run = between(x, run.first, run.end);
  const Ints rows = hn::LoadU(kIntTag, &columns.rows[x]);
  const int room = band.frame.width - x;
  while (row < end)
    draw_row(spread, [&](Pixels colours, Pixel* to)
                         HWY_ATTR { store_where(hn::And(in_run, greater(rows, ints(row))), colours, to, room); });
}

void draw_walls(const Columns& columns, std::span<const Run> runs, const Band& band) {
  for (const Run& run : runs)
    if (run.most_rows > band.first) draw_run(columns, run, band);
}

void draw_sky(const SkyColumns& columns, const SkyRow& sky) {
  const SkyColumns::Block* const blocks = columns.blocks.data();
  const SkyColumns::Load* const loads = columns.loads.data();
  const Pixel* const sheet = columns.sheet->row(0);
  const ptrdiff_t stride = columns.sheet->stride();
  const int top = columns.sheet->height() - 1;
  const int half_pixels = sky.half_pixels;
  const auto texels_at = [=](size_t x, int spread, auto&& pick_row) HWY_ATTR __attribute__((always_inline)) {
    const SkyColumns::Load load = loads[x / kLanes];
    const SkyColumns::Block& block = blocks[x / kMaxLanes];
    const Ints places = hn::Load(kIntTag, &block.place[x % kMaxLanes]);
    const Ints steps = hn::Load(kIntTag, &block.step[x % kMaxLanes]);
    const Ints v = hn::Min(hn::ShiftRight<kStepBits>(steps * ints(half_pixels)), ints(top));
    if constexpr (!kPermutes) return pick(sheet + load.u, places + v * ints(static_cast<int32_t>(stride)));
    const int lowest = std::min(load.least_step * half_pixels >> kStepBits, top);
    const Pixel* source = sheet + lowest * stride + load.u;
    hwy::Prefetch(source + 4 * stride);
    Pixels texels = pick_row(source, places);
    for (int next = 0; next < spread && (next == 0 || lowest + next < top); ++next)
      texels = hn::IfThenElse(greater(v, ints(lowest + next)), pick_row(source += stride, places), texels);
    return texels;
  };
  const int spread = (columns.step_spread * half_pixels >> kStepBits) + 1;
  const auto draw_part = [&](int x) HWY_ATTR __attribute__((always_inline)) {
    store_where(between(x, sky.first, sky.end), texels_at(x, spread, pick), sky.row + x, sky.width - x);
  };
  Pixel* const row = sky.row;
  const ptrdiff_t whole_end = sky.end - kLanes;
  ptrdiff_t x = sky.first & -kLanes;
  draw_part(static_cast<int>(x));
  x += kLanes;
  if (columns.most_place < kLanes / 2) {
    for (; spread == 1 && x <= whole_end; x += kLanes) store_whole(texels_at(x, 1, pick_near), row + x);
    for (; spread == 2 && x <= whole_end; x += kLanes) store_whole(texels_at(x, 2, pick_near), row + x);
  }
  for (; x <= whole_end; x += kLanes) store_whole(texels_at(x, spread, pick), row + x);
  if (x < sky.end) draw_part(static_cast<int>(x));
}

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

void draw_flat(const Flat& flat) {
  if (flat.layers[1].sheet != nullptr)
    (flat.overbright ? draw_with_spread<2, true> : draw_with_spread<2, false>)(flat);
  else
    (flat.overbright ? draw_with_spread<1, true> : draw_with_spread<1, false>)(flat);
}

void draw_patch(const Patch& patch, const Frame& frame, int top, int bottom) {
  const Shade shade{pixels(patch.gain.blue_red), pixels(patch.gain.green), pixels(patch.veil)};
  const int behind = patch.behind;
  const ptrdiff_t stride = patch.sheet->stride();
  const int32_t dv = patch.dv;
  for (int x = patch.first & -kLanes; x < patch.end; x += kLanes) {
    const Mask in_patch = between(x, patch.first, patch.end);
    const int room = frame.width - x;
    const int u = patch.texel_at(std::max(x, patch.first), top).x;
    const Pixels across = series(patch.u + (x - patch.first) * patch.du - (u << 16), patch.du);
    const Ints places = hn::BitCast(kIntTag, hn::ShiftRight<16>(across)) & ints(kLanes - 1);
    const Pixel* source = patch.sheet->row(0) + u;
    int32_t v = patch.v + (top - patch.top) * dv;
    for (int y = top; y < bottom; ++y, v += dv) {
      const Pixels texels = pick(source + (v >> 16) * stride, places);
      const Mask opaque = hn::And(in_patch, greater(ints(0), hn::BitCast(kIntTag, texels)));
      Pixel* to = frame.row(y) + x;
      Pixels colours = shaded(texels, shade);
      if (behind != 0) colours = shaded(load_within(to, room), {pixels(behind * 0x10001U), pixels(behind), colours});
      store_where(opaque, colours, to, room);
    }
  }
}

Kernels kernels() { return {hwy::TargetName(HWY_TARGET), kLanes, draw_walls, draw_sky, draw_flat, draw_patch}; }

}  // namespace
}  // namespace gridfire::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfire::render {

HWY_EXPORT(kernels);

std::vector<Kernels> available_kernels() {
  std::vector<Kernels> all;
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
  all.push_back(HWY_STATIC_DISPATCH(kernels)());
#else
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::ChosenTarget chosen;
    chosen.Update(target);
    all.push_back(HWY_DISPATCH_TABLE(kernels)[chosen.GetIndex()]());
  }
#endif
  for (Kernels& one : all) {
    one.name = lower_case(one.name);
    if (one.name.starts_with("avx3")) one.name.replace(0, 4, "avx512");
  }
  return all;
}

}  // namespace gridfire::render
#endif
