// Draws the sky.
#if defined(GRIDFIRE_KERNELS_SKY) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFIRE_KERNELS_SKY
#undef GRIDFIRE_KERNELS_SKY
#else
#define GRIDFIRE_KERNELS_SKY
#endif

#include <algorithm>

#include <hwy/cache_control.h>

#include "client/render/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridfire::render::HWY_NAMESPACE {

inline void draw_sky(const SkyColumns& columns, const SkyRow& sky) {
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

}  // namespace gridfire::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
