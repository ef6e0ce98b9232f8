// Splits a plain grid into rows and fields, whether it is drawn, quoted or a table.
#pragma once

#include <string_view>
#include <vector>

namespace gridfire::maps {

/// Whether there is more than white space, quotes, brackets and separators.
[[nodiscard]] bool has_cells(std::string_view text);
[[nodiscard]] std::vector<std::string_view> lines_with_cells(std::string_view text);

/// The rows of a grid that has one character for each cell, without any quotes round them.
[[nodiscard]] std::vector<std::string_view> character_rows(std::string_view grid);

/// The rows of a table: what is in its innermost brackets, or else its lines. None if it is not a table.
[[nodiscard]] std::vector<std::string_view> table_rows(std::string_view grid);

/// A table row's fields, without white space or quotes. There is an empty one wherever two separators meet.
void split_fields(std::string_view row, std::vector<std::string_view>& fields);

}  // namespace gridfire::maps
