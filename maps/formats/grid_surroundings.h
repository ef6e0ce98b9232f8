// Tells a plain grid from the titles, comments and source code that people keep round it.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gridfire::maps {

/// `text` with spaces in place of all that is not grid, so that what is left keeps its line and column.
/// Throws Mistake if there are two arrays.
[[nodiscard]] std::string only_grid(std::string_view text);

/// Whether the first row only looks like one: it is the grid's size, a ruler or a date. `width` is the last row's.
[[nodiscard]] bool starts_with_heading(std::span<const std::string_view> rows, size_t width, bool is_table);

}  // namespace gridfire::maps
