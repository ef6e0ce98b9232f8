// Finds the rows of a plain grid among the titles, comments and source code that people keep round it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridfire::maps {

/// `text` with spaces in place of all that is not grid, so that what is left keeps its line and column.
[[nodiscard]] std::string only_grid(std::string_view text);

/// The rows of a grid that has one character for each cell, without any quotes round them.
[[nodiscard]] std::vector<std::string_view> character_rows(std::string_view grid);

/// The rows of a table: what is in its innermost brackets, or else its lines. None if it is not a table.
[[nodiscard]] std::vector<std::string_view> table_rows(std::string_view grid);

/// A table row's fields, without white space or quotes. There is an empty one wherever two separators meet.
void split_fields(std::string_view row, std::vector<std::string_view>& fields);

}  // namespace gridfire::maps
