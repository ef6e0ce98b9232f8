// The lines, numbers, colours and names that all text formats have.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maps/formats/curves.h"
#include "shared/text/words.h"

namespace gridfire::maps {

/// No number in a file may be larger, so that sums of a few fit an int.
constexpr double kFarthest = 1e8;

/// The bytes of the character that starts at `offset`.
[[nodiscard]] std::string_view character_at(std::string_view text, size_t offset);

/// The lines that are not blank, however they end, without white space at their ends.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// Takes away the indent that all rows share.
void remove_indent(std::span<std::string_view> rows);

/// The finite number that is all of `text`.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

// These throw BadInput.

[[nodiscard]] double within(std::string_view what, double value, double low, double high);
[[nodiscard]] Fixed within(std::string_view what, double value, Fixed low, Fixed high);

/// Within kFarthest of zero.
[[nodiscard]] double parse_coordinate(std::string_view what, std::string_view text);

/// "x,y x,y" and so on.
[[nodiscard]] Polyline parse_points(std::string_view text);

/// "#rrggbb" or "#rgb".
[[nodiscard]] Rgb parse_colour(std::string_view text);

/// Where `text` is among `names`, whatever its letter case.
[[nodiscard]] size_t index_of_name(std::string_view what, std::string_view text,
                                   std::span<const std::string_view> names);

/// A material of the game's, or one of `textures`. Only a ceiling can be sky.
[[nodiscard]] Material parse_ceiling(std::string_view text, std::span<const CustomTexture> textures = {});
[[nodiscard]] Material parse_surface(std::string_view text, std::span<const CustomTexture> textures = {});

[[nodiscard]] Team parse_team(std::string_view text);
[[nodiscard]] PropKind parse_prop(std::string_view text);
[[nodiscard]] PickupKind parse_pickup(std::string_view text);

}  // namespace gridfire::maps
