// Pictures prepared for drawing: each at every size that the renderer needs, laid out for whole-vector loads.
#pragma once

#include <bit>
#include <vector>

#include "client/render/image.h"

namespace gridfire::render {

/// The most pixels that a kernel handles at once.
constexpr int kMaxLanes = 16;

/// Rounded down, for choosing a size. The value is not negative.
constexpr int log2_of(float value) { return (std::bit_cast<int32_t>(value) >> 23) - 127; }

/// A picture at one size. It repeats for kMaxLanes more texels to the right and below, so that no load need wrap.
class Sheet {
 public:
  explicit Sheet(const Image& image);

  int width() const { return width_; }
  int height() const { return height_; }
  ptrdiff_t stride() const { return width_ + kMaxLanes; }
  const Pixel* row(int v) const { return texels_.data() + v * stride(); }

 private:
  int width_;
  int height_;
  std::vector<Pixel> texels_;
};

/// What covers walls, floors and ceilings. A size is given as `bits`, for a side of 2^bits texels.
class Texture {
 public:
  /// A wall seen at a slant is narrow but still tall, so its sheets are up to this many bits narrower than they are
  /// high.
  static constexpr int kMaxSlant = 3;

  /// The image is a square whose side is a power of two, and at least 2.
  explicit Texture(const Image& image);

  int bits() const { return static_cast<int>(transposed_.size()) - 1; }
  const Sheet& sheet(int bits, int slant = 0) const { return sheets_[bits * (kMaxSlant + 1) + slant]; }
  const Sheet& transposed(int bits) const { return transposed_[bits]; }

 private:
  std::vector<Sheet> sheets_;
  std::vector<Sheet> transposed_;
};

/// A sprite's picture, with its size in the world.
class Billboard {
 public:
  /// Cells from the sprite's position: to the right on the screen, and up.
  struct Extent {
    float left = 0;
    float right = 0;
    float bottom = 0;
    float top = 0;
  };

  /// Alpha 0 is transparent and any other is opaque. `width` and `height` are in cells, and the middle of the image's
  /// bottom edge is the sprite's position.
  Billboard(const Image& image, float width, float height);

  /// Of the opaque part, which is all that the sheets hold.
  const Extent& extent() const { return extent_; }

  /// The largest sheet that is no larger than this many pixels, or the single texel that ends the series.
  const Sheet& sheet_within(float width, float height) const;

 private:
  Extent extent_;
  std::vector<Sheet> sheets_;
};

/// Each texel is the mean of those that it covers, and transparent if most of them are. Odd sides round up.
[[nodiscard]] Image halved(const Image& image);

}  // namespace gridfire::render
