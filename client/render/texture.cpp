#include "client/render/texture.h"

#include <algorithm>

namespace gridfire::render {
namespace {

Pixel mean(const Image& image, CellPos first, CellPos last) {
  int red = 0;
  int green = 0;
  int blue = 0;
  int opaque = 0;
  for_each_cell(first, last, [&](CellPos at) {
    if (alpha_of(image[at]) == 0) return;
    const Rgb colour = colour_of(image[at]);
    red += colour.r;
    green += colour.g;
    blue += colour.b;
    ++opaque;
  });
  if (2 * opaque < (last.x - first.x + 1) * (last.y - first.y + 1)) return 0;
  const auto share = [&](int sum) { return static_cast<uint8_t>((sum + opaque / 2) / opaque); };
  return pixel({share(red), share(green), share(blue)});
}

Image shrunk(const Image& image, int width, int height) {
  Image result(width, height);
  result.for_each_position([&](CellPos at) {
    const CellPos first{at.x * image.width() / width, at.y * image.height() / height};
    const CellPos end{(at.x + 1) * image.width() / width, (at.y + 1) * image.height() / height};
    result[at] = mean(image, first, end + CellPos{-1, -1});
  });
  return result;
}

Image transpose(const Image& image) {
  Image result(image.height(), image.width());
  image.for_each_position([&](CellPos at) { result[{at.y, at.x}] = image[at]; });
  return result;
}

}  // namespace

Image halved(const Image& image) { return shrunk(image, (image.width() + 1) / 2, (image.height() + 1) / 2); }

Sheet::Sheet(const Image& image) : width_(image.width()), height_(image.height()) {
  texels_.reserve(stride() * (height_ + kMaxLanes));
  for (int v = 0; v < height_ + kMaxLanes; ++v) {
    const Pixel* source = &image[{0, v % height_}];
    texels_.insert(texels_.end(), source, source + width_);
    for (int u = 0; u < kMaxLanes; ++u) texels_.push_back(source[u % width_]);
  }
}

Texture::Texture(const Image& image) {
  std::vector<Image> squares{image};
  for (Pixel& texel : squares[0].values()) texel = pixel(colour_of(texel));
  while (squares.back().width() > 1) squares.push_back(halved(squares.back()));
  for (; !squares.empty(); squares.pop_back()) {
    Image& narrowed = squares.back();
    transposed_.emplace_back(transpose(narrowed));
    sheets_.emplace_back(narrowed);
    for (int slant = 1; slant <= kMaxSlant; ++slant) {
      narrowed = shrunk(narrowed, (narrowed.width() + 1) / 2, narrowed.height());
      sheets_.emplace_back(narrowed);
    }
  }
}

Billboard::Billboard(const Image& image, float width, float height) {
  CellPos first{image.width() - 1, image.height() - 1};
  CellPos last;
  image.for_each_position([&](CellPos at) {
    if (alpha_of(image[at]) == 0) return;
    first = {std::min(first.x, at.x), std::min(first.y, at.y)};
    last = {std::max(last.x, at.x), std::max(last.y, at.y)};
  });
  last = {std::max(first.x, last.x), std::max(first.y, last.y)};

  const auto across = [&](int u) { return (static_cast<float>(u) / static_cast<float>(image.width()) - 0.5F) * width; };
  const auto up = [&](int v) { return (1 - static_cast<float>(v) / static_cast<float>(image.height())) * height; };
  extent_ = {across(first.x), across(last.x + 1), up(last.y + 1), up(first.y)};

  Image cropped(last.x - first.x + 1, last.y - first.y + 1);
  cropped.for_each_position([&](CellPos at) { cropped[at] = mean(image, first + at, first + at); });
  sheets_.emplace_back(cropped);
  while (cropped.values().size() > 1) sheets_.emplace_back(cropped = halved(cropped));
}

const Sheet& Billboard::sheet_within(float width, float height) const {
  return *std::find_if(sheets_.begin(), sheets_.end() - 1, [&](const Sheet& sheet) {
    return static_cast<float>(sheet.width()) <= width && static_cast<float>(sheet.height()) <= height;
  });
}

}  // namespace gridfire::render
