#include "maps/formats/texture.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "maps/formats/source.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

/// An XPM file is a C array of strings: the sizes, one for each colour, and one for each row.
class XpmStrings {
 public:
  explicit XpmStrings(std::string_view text) : rest_(text) {}

  std::string_view next() {
    while (!rest_.empty() && !rest_.starts_with('"')) {
      const size_t skipped = rest_.starts_with("/*") ? rest_.find("*/") : 1;
      rest_.remove_prefix(std::min(skipped, rest_.size()));
    }
    const size_t end = rest_.find('"', 1);
    if (end == std::string_view::npos) throw BadInput("the XPM ends too soon");
    const std::string_view found = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return found;
  }

 private:
  std::string_view rest_;
};

Rgb grey(double percent) {
  const auto level = static_cast<uint8_t>(std::lround(within("a grey", percent, 0, 100) * 2.55));
  return {level, level, level};
}

/// From what follows a pixel's code, such as "c #ff8000" or "c gray40". Converters use X11's name for a colour that
/// happens to have one, so a rare name is taken as mid grey and does not cost the whole texture.
Rgb xpm_colour(std::string_view keys) {
  for (std::string_view key; !keys.empty() && key != "c";) key = take_word(keys);
  const std::string name = lower_case(take_word(keys));
  if (name.starts_with('#') && name.size() == 13)
    return parse_colour(name.substr(1, 2) + name.substr(5, 2) + name.substr(9, 2));
  if (name.starts_with('#')) return parse_colour(name);
  if (name.starts_with("gray") || name.starts_with("grey")) return grey(parse_number(name.substr(4)).value_or(75));
  static const std::map<std::string, Rgb> named{
      {"none", grey(0)},       {"black", grey(0)},        {"dimgray", grey(41)},   {"darkgray", grey(66)},
      {"silver", grey(75)},    {"lightgray", grey(83)},   {"gainsboro", grey(86)}, {"white", grey(100)},
      {"red", {255, 0, 0}},    {"green", {0, 255, 0}},    {"blue", {0, 0, 255}},   {"yellow", {255, 255, 0}},
      {"cyan", {0, 255, 255}}, {"magenta", {255, 0, 255}}};
  return named.contains(name) ? named.at(name) : grey(50);
}

Picture decode_xpm(std::string_view text) {
  XpmStrings strings(text);
  std::string_view sizes = strings.next();
  const auto next_size = [&](std::string_view what, double high) {
    return static_cast<int>(within(what, parse_number(take_word(sizes)).value_or(0), 1, high));
  };
  const int width = next_size("the XPM's width", kMaxPictureSide);
  const int height = next_size("the XPM's height", kMaxPictureSide);
  const int colours = next_size("the XPM's number of colours", 1 << 20);
  const size_t code_size = next_size("the XPM's number of characters for a pixel", 8);
  if (code_size * width * height > text.size()) throw BadInput("the XPM ends too soon");

  std::map<std::string_view, Rgb> palette;
  for (int i = 0; i < colours; ++i) {
    const std::string_view entry = strings.next();
    palette[entry.substr(0, code_size)] = xpm_colour(entry.substr(std::min(code_size, entry.size())));
  }
  Picture picture(width, height);
  for (int y = 0; y < height; ++y) {
    const std::string_view row = strings.next();
    for (int x = 0; x < width; ++x) {
      const auto found = palette.find(row.substr(std::min(x * code_size, row.size()), code_size));
      if (found == palette.end()) throw BadInput(fmt::format("the XPM's pixel at ({}, {}) has no colour", x, y));
      picture[{x, y}] = found->second;
    }
  }
  return picture;
}

/// The mean of the pixels under one texel, each by how much of it is covered. Lengths are in 1/side of a pixel.
Rgb texel(const Picture& picture, CellPos at, int side) {
  const CellPos low{at.x * picture.width(), at.y * picture.height()};
  const CellPos high = low + CellPos{picture.width(), picture.height()};
  const auto covered = [&](int pixel, int from, int to) {
    return int64_t{std::min(to, (pixel + 1) * side) - std::max(from, pixel * side)};
  };
  std::array<int64_t, 3> sum{};
  for_each_cell({low.x / side, low.y / side}, {(high.x - 1) / side, (high.y - 1) / side}, [&](CellPos pixel) {
    const int64_t weight = covered(pixel.x, low.x, high.x) * covered(pixel.y, low.y, high.y);
    const Rgb colour = picture[pixel];
    sum = {sum[0] + weight * colour.r, sum[1] + weight * colour.g, sum[2] + weight * colour.b};
  });
  const int64_t area = std::ssize(picture.values());
  const auto mean = [&](int64_t total) { return static_cast<uint8_t>((total + area / 2) / area); };
  return {mean(sum[0]), mean(sum[1]), mean(sum[2])};
}

}  // namespace

Picture decode_picture(std::string_view bytes) {
  if (is_png(bytes)) return decode_png(bytes);
  if (bytes.substr(0, 256).find("XPM") != std::string_view::npos) return decode_xpm(bytes);
  throw BadInput("a texture must be a PNG or XPM picture");
}

Material add_texture(Layout& layout, std::string name, const Picture& picture) {
  if (layout.textures.size() == kMaxTextures)
    throw BadInput(fmt::format("the map has too many textures: the limit is {}", kMaxTextures));
  const auto longer = static_cast<unsigned>(std::max(picture.width(), picture.height()));
  const int side = std::clamp(static_cast<int>(std::bit_ceil(longer)), kMinTextureSide, kMaxTextureSide);
  CustomTexture texture{std::move(name), side};
  for_each_cell({0, 0}, {side - 1, side - 1}, [&](CellPos at) { texture.texels.push_back(texel(picture, at, side)); });
  layout.textures.push_back(std::move(texture));
  return static_cast<Material>(kFirstCustomMaterial + layout.textures.size() - 1);
}

}  // namespace gridfire::maps
