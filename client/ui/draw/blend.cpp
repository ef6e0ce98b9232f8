#include "client/ui/draw/blend.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "client/ui/draw/blend.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfire::ui::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A channel as a factor, in 256ths.
constexpr uint32_t factor(Colour colour, int shift) { return (colour >> shift & 255) * 256 / 255; }

/// A whole vector of a row.
struct Whole {
  HWY_INLINE auto load(auto tag, const auto* from) const { return hn::LoadU(tag, from); }
  HWY_INLINE void store(auto tag, auto values, render::Pixel* to) const { hn::StoreU(values, tag, to); }
};

/// The first few lanes, on a processor that does not touch the memory of the others.
struct Some {
  size_t count;

  HWY_INLINE auto load(auto tag, const auto* from) const { return hn::MaskedLoad(hn::FirstN(tag, count), tag, from); }
  HWY_INLINE void store(auto tag, auto values, render::Pixel* to) const {
    hn::BlendedStore(values, hn::FirstN(tag, count), tag, to);
  }
};

/// Red and blue share one multiplication. `share` is in 256ths.
template <class Tag, class Vector>
HWY_INLINE void lay(Tag tag, auto lanes, Vector colours, Vector share, render::Pixel* to) {
  const Vector under = lanes.load(tag, to);
  const Vector rest = hn::Sub(hn::Set(tag, 256), share);
  const Vector outer = hn::Set(tag, 0xff00ff);
  const Vector green = hn::Set(tag, 0xff00);
  const Vector outer_sum = hn::Add(hn::Mul(hn::And(colours, outer), share), hn::Mul(hn::And(under, outer), rest));
  const Vector green_sum = hn::Add(hn::Mul(hn::And(colours, green), share), hn::Mul(hn::And(under, green), rest));
  lanes.store(tag, hn::ShiftRight<8>(hn::OrAnd(hn::AndNot(outer, outer_sum), green_sum, hn::ShiftLeft<8>(green))), to);
}

/// From a byte to 256ths, times an opacity in 256ths.
template <class Tag, class Vector>
HWY_INLINE Vector share_of(Tag tag, Vector alpha, uint32_t opacity) {
  return hn::ShiftRight<8>(hn::Mul(hn::Add(alpha, hn::ShiftRight<7>(alpha)), hn::Set(tag, opacity)));
}

struct Flat {
  Colour colour;

  template <class Tag>
  HWY_INLINE void operator()(Tag tag, auto lanes, int /*x*/, int /*y*/, render::Pixel* to) const {
    lay(tag, lanes, hn::Set(tag, colour), hn::Set(tag, factor(colour, 24)), to);
  }
};

struct Stencilled {
  Rows<uint8_t> coverage;
  Colour colour;

  template <class Tag>
  HWY_INLINE void operator()(Tag tag, auto lanes, int x, int y, render::Pixel* to) const {
    const auto bytes = lanes.load(hn::Rebind<uint8_t, Tag>(), coverage.first + y * coverage.pitch + x);
    lay(tag, lanes, hn::Set(tag, colour), share_of(tag, hn::PromoteTo(tag, bytes), factor(colour, 24)), to);
  }
};

struct Tinted {
  Rows<Colour> image;
  Colour tint;

  template <int Shift, class Tag, class Vector>
  HWY_INLINE Vector channel(Tag tag, Vector texels) const {
    const Vector mask = hn::Set(tag, 255U << Shift);
    return hn::And(hn::ShiftRight<8>(hn::Mul(hn::And(texels, mask), hn::Set(tag, factor(tint, Shift)))), mask);
  }

  template <class Tag>
  HWY_INLINE void operator()(Tag tag, auto lanes, int x, int y, render::Pixel* to) const {
    const auto texels = lanes.load(tag, image.first + y * image.pitch + x);
    const auto alpha = hn::ShiftRight<24>(texels);
    if (hn::AllTrue(tag, hn::Eq(alpha, hn::Zero(tag)))) return;
    lay(tag, lanes, hn::Or(hn::Or(channel<0>(tag, texels), channel<8>(tag, texels)), channel<16>(tag, texels)),
        share_of(tag, alpha, factor(tint, 24)), to);
  }
};

template <size_t Most, class Layer>
HWY_INLINE void advance(const Layer& layer, int& x, int y, int width, render::Pixel* row) {
  const hn::CappedTag<uint32_t, Most> tag;
  for (const int lanes = static_cast<int>(hn::Lanes(tag)); x + lanes <= width; x += lanes)
    layer(tag, Whole(), x, y, row + x);
}

/// Rows of text are short, so what whole vectors leave over takes a masked one, or shorter ones.
template <class Layer>
HWY_INLINE void cover(const render::Frame area, const Layer layer) {
  for (int y = 0; y < area.height; ++y) {
    int x = 0;
    advance<16>(layer, x, y, area.width, area.row(y));
#if HWY_MEM_OPS_MIGHT_FAULT
    advance<4>(layer, x, y, area.width, area.row(y));
    advance<1>(layer, x, y, area.width, area.row(y));
#else
    if (x < area.width)
      layer(hn::CappedTag<uint32_t, 16>(), Some{static_cast<size_t>(area.width - x)}, x, y, area.row(y) + x);
#endif
  }
}

void flat(const render::Frame& area, Colour colour) { cover(area, Flat{colour}); }
void stencilled(const render::Frame& area, Rows<uint8_t> rows, Colour colour) { cover(area, Stencilled{rows, colour}); }
void tinted(const render::Frame& area, Rows<Colour> image, Colour tint) { cover(area, Tinted{image, tint}); }

}  // namespace
}  // namespace gridfire::ui::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfire::ui {

HWY_EXPORT(flat);
HWY_EXPORT(stencilled);
HWY_EXPORT(tinted);

void blend_colour(const render::Frame& area, Colour colour) { HWY_DYNAMIC_DISPATCH(flat)(area, colour); }

void blend_stencil(const render::Frame& area, Rows<uint8_t> coverage, Colour colour) {
  HWY_DYNAMIC_DISPATCH(stencilled)(area, coverage, colour);
}

void blend_image(const render::Frame& area, Rows<Colour> image, Colour tint) {
  HWY_DYNAMIC_DISPATCH(tinted)(area, image, tint);
}

}  // namespace gridfire::ui
#endif
