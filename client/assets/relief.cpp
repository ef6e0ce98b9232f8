#include "client/assets/relief.h"

namespace gridfire::assets {
namespace {

/// Highlights lean to warm and shadows to cool, as a painter would have them.
Colour light_for(float exposure) {
  return kWhite + (exposure > 0 ? Colour{1.05F, 1, 0.9F} : Colour{1.05F, 1.02F, 0.86F}) * exposure;
}

}  // namespace

void Relief::plate(Rect area, Layer layer) {
  edit(area, [&](Texel& texel, Float2 point, CellPos) { texel.cover(layer, area.depth(point)); });
}

void Relief::line(std::initializer_list<Float2> points, float radius, Layer layer) {
  for (const Float2* to = points.begin() + 1; to != points.end(); ++to) {
    const Float2 from = to[-1];
    const Rect ends{std::min(from.x, to->x), std::min(from.y, to->y), std::max(from.x, to->x), std::max(from.y, to->y)};
    edit(ends.inset(-radius - 1), [&](Texel& texel, Float2 point, CellPos) {
      const float depth = radius - distance_to_line(point, from, *to);
      if (depth > -0.5F) texel.cover(layer, depth);
    });
  }
}

void Relief::mottle(const Field& pattern, float tone, float bump) {
  edit([&](Texel& texel, Float2, CellPos place) {
    texel.colour = texel.colour * (1 + pattern[place] * tone);
    texel.height += pattern[place] * bump;
  });
}

void Relief::stain(const Field& pattern, float threshold, Colour colour, float strength) {
  edit([&](Texel& texel, Float2, CellPos place) {
    texel.colour =
        mix(texel.colour, colour, saturate((pattern[place] - threshold) * 1.6F) * strength * (1 - texel.glow));
  });
}

render::Image Relief::baked() const {
  Field heights(kMaterialSize, kMaterialSize);
  Field glows(kMaterialSize, kMaterialSize);
  Colour emitted;
  float glowing = 0;
  texels_.for_each_position([&](CellPos at) {
    const Texel& texel = texels_[at];
    heights[at] = texel.height;
    glows[at] = texel.glow;
    emitted += texel.colour * texel.glow;
    glowing += texel.glow;
  });
  const Field surroundings = blurred(heights, 3);
  if (glowing > 0) {
    glows = blurred(blurred(glows, 3), 2);
    emitted = emitted * (0.75F / glowing);
  }

  render::Image image(kMaterialSize, kMaterialSize);
  image.for_each_position([&](CellPos at) {
    const Texel& texel = texels_[at];
    const auto height = [&](int dx, int dy) { return heights[wrapped(at + CellPos{dx, dy})]; };
    const float slope = (height(0, 1) - height(0, -1)) * 0.17F + (height(1, 0) - height(-1, 0)) * 0.08F;
    // Looking up and to the left makes what stands there cast a shadow.
    const float prominence = texel.height - surroundings[wrapped(at + CellPos{-1, -1})];
    const float exposure = slope / (1 + std::abs(slope) * 1.5F) + prominence * (prominence > 0 ? 0.04F : 0.11F);
    const Colour lit = texel.colour * light_for(std::max(exposure, -0.6F));
    image[at] = to_pixel(mix(lit + emitted * glows[at], texel.colour, texel.glow));
  });
  return image;
}

}  // namespace gridfire::assets
