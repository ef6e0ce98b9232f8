// A tiling surface of colours and heights, which is carved, weathered and then lit to make a material.
#pragma once

#include <initializer_list>

#include "client/assets/field.h"
#include "client/assets/materials.h"
#include "client/assets/vector.h"

namespace gridfire::assets {

constexpr float kTile = kMaterialSize;

/// In texels, like every length on a relief. What crosses an edge comes back at the opposite one.
struct Rect {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
  float chamfer = 0;  ///< Cut off each corner.

  constexpr Rect inset(float by) const {
    return {left + by, top + by, right - by, bottom - by, std::max(0.F, chamfer - by * 0.6F)};
  }

  /// How far inside the outline the point is; negative outside.
  float depth(Float2 point) const {
    const float across = std::min(point.x - left, right - point.x);
    const float down = std::min(point.y - top, bottom - point.y);
    return std::min({across, down, (across + down - chamfer) * 0.7071F});
  }
};

struct Layer {
  Colour colour;
  float height = 0;
  float bevel = 1;  ///< The width of the slope up or down from what was there.
  float glow = 0;   ///< From 0 to 1. What glows is not shaded, and lights its surroundings.
};

struct Texel {
  Colour colour;
  float height = 0;
  float glow = 0;

  /// Puts a layer over this texel, which is `depth` inside the layer's outline.
  void cover(const Layer& layer, float depth) {
    const float share = saturate(depth + 0.5F);
    colour = mix(colour, layer.colour, share);
    glow = mix(glow, layer.glow, share);
    height = mix(height, layer.height, saturate((depth + 0.5F) / layer.bevel));
  }
};

class Relief {
 public:
  explicit Relief(Colour ground) : texels_(kMaterialSize, kMaterialSize, {ground}) {}

  /// Calls `change(texel, point, place)` in and just around the area. `place` is where to read a tile_noise().
  void edit(Rect area, auto&& change) {
    for_each_cell(pixel_at({area.left, area.top}), pixel_at({area.right - 0.01F, area.bottom - 0.01F}),
                  [&](CellPos at) {
                    const CellPos place = wrapped(at);
                    change(texels_[place], middle_of(at), place);
                  });
  }
  void edit(auto&& change) { edit({0, 0, kTile, kTile}, change); }

  void plate(Rect area, Layer layer);
  void line(std::initializer_list<Float2> points, float radius, Layer layer);
  void disc(Float2 centre, float radius, Layer layer) { line({centre, centre}, radius, layer); }

  /// Varies the brightness by `tone` and the height by `bump`, for each unit of the pattern.
  void mottle(const Field& pattern, float tone, float bump);

  /// Tints by up to `strength` wherever the pattern rises above `threshold`.
  void stain(const Field& pattern, float threshold, Colour colour, float strength);

  /// Lights the surface from the upper left, darkens its hollows and wears its ridges.
  [[nodiscard]] render::Image baked() const;

 private:
  static constexpr CellPos wrapped(CellPos at) { return {at.x & (kMaterialSize - 1), at.y & (kMaterialSize - 1)}; }

  Grid<Texel> texels_;
};

[[nodiscard]] inline Field tile_noise(Noise kind) { return noise(kMaterialSize, kMaterialSize, kind); }

}  // namespace gridfire::assets
