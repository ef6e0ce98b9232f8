#include "maps/formats/words.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <fmt/core.h>

#include "maps/formats/source.h"
#include "shared/text/nearest_name.h"

namespace gridfire::maps {
namespace {

constexpr size_t kMaxLines = 1 << 20;

}  // namespace

std::string_view character_at(std::string_view text, size_t offset) {
  size_t end = offset + 1;
  while (end < text.size() && continues_character(text[end])) ++end;
  return text.substr(offset, end - offset);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (text = without_bom(text); !text.empty();) {
    const size_t end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    if (const auto line = without_trailing_space(text.substr(0, end)); !line.empty()) lines.push_back(line);
    if (lines.size() > kMaxLines)
      throw BadInput(fmt::format("the file has over {} lines; the limit is {} cells a side", kMaxLines, kMaxMapSide));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

void remove_indent(std::span<std::string_view> rows) {
  size_t indent = std::string_view::npos;
  for (const std::string_view row : rows) indent = std::min(indent, row.find_first_not_of(" \t"));
  for (std::string_view& row : rows) row.remove_prefix(std::min(indent, row.size()));
}

std::optional<double> parse_number(std::string_view text) {
  // libc++ has no from_chars for doubles.
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  if (text.empty() || end != terminated.c_str() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

double within(std::string_view what, double value, double low, double high) {
  if (value >= low && value <= high) return value;
  throw BadInput(fmt::format("{} is {:g}; it must be from {:g} to {:g}", what, value, low, high));
}

Fixed within(std::string_view what, double value, Fixed low, Fixed high) {
  return Fixed::from_double(within(what, value, low.to_double(), high.to_double()));
}

double parse_coordinate(std::string_view what, std::string_view text) {
  const std::optional<double> value = parse_number(trimmed(text));
  if (!value) throw BadInput(fmt::format("{} is {}, which is not a number", what, in_quotes(text)));
  return within(what, *value, -kFarthest, kFarthest);
}

Polyline parse_points(std::string_view text) {
  constexpr std::string_view kSeparators = " ,\n\t\r";
  Polyline points;
  for (text = trimmed(text); !text.empty() && points.size() <= kMaxWallPoints;) {
    const double x = parse_coordinate("a point's x", take_word(text, kSeparators));
    points.push_back({x, parse_coordinate("a point's y", take_word(text, kSeparators))});
  }
  return points;
}

Rgb parse_colour(std::string_view text) {
  const std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
  if ((digits.size() != 3 && digits.size() != 6) ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
    throw BadInput(fmt::format("{} is not a colour; write one like \"#ffa040\"", in_quotes(text)));
  const size_t width = digits.size() / 3;
  const auto channel = [&](size_t i) {
    return static_cast<uint8_t>(std::stoi(digits.substr(i * width, width), nullptr, 16) * (width == 1 ? 0x11 : 1));
  };
  return {channel(0), channel(1), channel(2)};
}

size_t index_of_name(std::string_view what, std::string_view text, std::span<const std::string_view> names) {
  auto found = std::ranges::find(names, text);
  if (found == names.end()) found = std::ranges::find(names, lower_case(trimmed(text)));
  if (found == names.end()) throw BadInput(unknown_name(what, text, names));
  return found - names.begin();
}

Material parse_ceiling(std::string_view text, std::span<const CustomTexture> textures) {
  std::vector<std::string_view> names;
  names.reserve(textures.size() + kMaterialNames.size());
  for (const CustomTexture& texture : textures) names.emplace_back(texture.name);
  names.insert(names.end(), kMaterialNames.begin(), kMaterialNames.end());
  const size_t index = index_of_name("material", text, names);
  return static_cast<Material>(index < textures.size() ? kFirstCustomMaterial + index : index - textures.size());
}

Material parse_surface(std::string_view text, std::span<const CustomTexture> textures) {
  const Material material = parse_ceiling(text, textures);
  if (material == Material::sky) throw BadInput("only a ceiling can be sky");
  return material;
}

Team parse_team(std::string_view text) { return static_cast<Team>(index_of_name("team", text, kTeamNames)); }

PropKind parse_prop(std::string_view text) { return static_cast<PropKind>(index_of_name("prop", text, kPropNames)); }

PickupKind parse_pickup(std::string_view text) {
  return static_cast<PickupKind>(index_of_name("pickup", text, kPickupNames));
}

}  // namespace gridfire::maps
