#include "maps/tool/canvas.h"

namespace gridfire::maps {

Rgb blended(Rgb under, Rgb over, double share) {
  const auto channel = [&](uint8_t from, uint8_t to) { return static_cast<uint8_t>(from + (to - from) * share); };
  return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b)};
}

void Canvas::line(Point from, Point to, double radius, Rgb colour, double opacity) {
  cover(from, to, radius,
        [&](CellPos pixel, double share) { picture_[pixel] = blended(picture_[pixel], colour, share * opacity); });
}

void Canvas::stamp(const render::Image& image, Point centre, double size) {
  constexpr int kSamples = 4;  // Along each side of a pixel.
  const double texels_per_cell = std::max(image.width(), image.height()) / size;
  const Point half{size / 2, size / 2};
  for_each_cell(pixel_at(centre - half), pixel_at(centre + half), [&](CellPos pixel) {
    if (!picture_.contains(pixel)) return;
    Rgb mean;
    int hits = 0;
    for_each_cell({0, 0}, {kSamples - 1, kSamples - 1}, [&](CellPos sample) {
      const Point inside = Point{sample.x + 0.5, sample.y + 0.5} * (1.0 / kSamples) - Point{0.5, 0.5};
      const Point at = (middle_of(pixel) + inside * (1.0 / scale_) - centre) * texels_per_cell +
                       Point{image.width() / 2.0, image.height() / 2.0};
      const CellPos texel = cell_of(vec2_of(at));
      if (image.contains(texel) && render::alpha_of(image[texel]) != 0)
        mean = blended(mean, render::colour_of(image[texel]), 1.0 / ++hits);
    });
    picture_[pixel] = blended(picture_[pixel], mean, static_cast<double>(hits) / (kSamples * kSamples));
  });
}

}  // namespace gridfire::maps
