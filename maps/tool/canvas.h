// Smooth-edged drawing on a picture of a map. Places and lengths are in cells.
#pragma once

#include <algorithm>

#include "client/render/image.h"
#include "maps/formats/curves.h"
#include "maps/formats/png.h"

namespace gridfire::maps {

/// `share` is from 0, all `under`, to 1.
[[nodiscard]] Rgb blended(Rgb under, Rgb over, double share);

class Canvas {
 public:
  Canvas(int width, int height, int scale) : picture_(width * scale, height * scale), scale_(scale) {}

  Picture& picture() { return picture_; }
  int scale() const { return scale_; }
  Point middle_of(CellPos pixel) const { return {(pixel.x + 0.5) / scale_, (pixel.y + 0.5) / scale_}; }
  CellPos pixel_at(Point point) const {
    return {static_cast<int>(std::floor(point.x * scale_)), static_cast<int>(std::floor(point.y * scale_))};
  }

  /// Calls `visit(pixel, share)` with how much of each pixel is within `radius` of a segment. It is never thinner
  /// than a pixel.
  void cover(Point from, Point to, double radius, auto&& visit) const {
    const double reach = std::max(radius * scale_, 0.5) + 0.5;
    const Point margin = Point{reach, reach} * (1.0 / scale_);
    const CellPos first = pixel_at(Point{std::min(from.x, to.x), std::min(from.y, to.y)} - margin);
    const CellPos last = pixel_at(Point{std::max(from.x, to.x), std::max(from.y, to.y)} + margin);
    for_each_cell(first, last, [&](CellPos pixel) {
      const double share = reach - distance_to_segment(middle_of(pixel), from, to) * scale_;
      if (share > 0 && picture_.contains(pixel)) visit(pixel, std::min(share, 1.0));
    });
  }

  void line(Point from, Point to, double radius, Rgb colour, double opacity = 1);
  void disc(Point centre, double radius, Rgb colour, double opacity = 1) {
    line(centre, centre, radius, colour, opacity);
  }

  /// The image, with its longer side `size` long, laid on by its alpha.
  void stamp(const render::Image& image, Point centre, double size);

 private:
  Picture picture_;
  int scale_;
};

}  // namespace gridfire::maps
