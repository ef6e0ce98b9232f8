// Draws runs of wall columns, down a band.
#if defined(GRIDFIRE_KERNELS_WALL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFIRE_KERNELS_WALL
#undef GRIDFIRE_KERNELS_WALL
#else
#define GRIDFIRE_KERNELS_WALL
#endif

#include <algorithm>
#include <array>
#include <span>

#include "client/render/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridfire::render::HWY_NAMESPACE {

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

inline void draw_walls(const Columns& columns, std::span<const Run> runs, const Band& band) {
  for (const Run& run : runs)
    if (run.most_rows > band.first) draw_run(columns, run, band);
}

}  // namespace gridfire::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
