// Draws a rectangle of a sprite.
#if defined(GRIDFIRE_KERNELS_PATCH) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFIRE_KERNELS_PATCH
#undef GRIDFIRE_KERNELS_PATCH
#else
#define GRIDFIRE_KERNELS_PATCH
#endif

#include <algorithm>

#include "client/render/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gridfire::render::HWY_NAMESPACE {

inline void draw_patch(const Patch& patch, const Frame& frame, int top, int bottom) {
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

}  // namespace gridfire::render::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
