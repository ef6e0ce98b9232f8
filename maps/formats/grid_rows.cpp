#include "maps/formats/grid_rows.h"

#include <algorithm>
#include <span>

#include "maps/formats/source.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kQuotes = "\"'";
constexpr std::string_view kPunctuation = " \t\r\n\"'`{}[](),;\\";

constexpr bool is_separator(char c) { return c == ',' || c == ';' || c == '|'; }
constexpr bool is_gap(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '"' || c == '\''; }

/// The strings in source code, if they are whole rows and not single cells.
std::vector<std::string_view> quoted_rows(std::string_view grid) {
  std::vector<std::string_view> rows;
  for (size_t open = grid.find_first_of(kQuotes); open != kNowhere && rows.size() <= kMaxMapSide;) {
    const size_t close = grid.find(grid[open], open + 1);
    if (close == kNowhere) return {};
    std::string_view row = grid.substr(open + 1, close - open - 1);
    if (row.ends_with("\\n")) row.remove_suffix(2);
    if (rows.empty() && (row.size() < 3 || row.find_first_of(",;\t\r\n") != kNowhere)) return {};
    rows.push_back(row);
    open = grid.find_first_of(kQuotes, close + 1);
  }
  return rows;
}

std::vector<std::string_view> innermost_groups(std::string_view grid) {
  std::vector<std::string_view> groups;
  size_t start = kNowhere;
  for (size_t i = 0; i < grid.size() && groups.size() <= kMaxMapSide; ++i) {
    const char c = grid[i];
    if (c == '{' || c == '[' || c == '(') start = i + 1;
    if ((c != '}' && c != ']' && c != ')') || start == kNowhere) continue;
    if (const std::string_view group = grid.substr(start, i - start); has_cells(group)) groups.push_back(group);
    start = kNowhere;
  }
  return groups;
}

/// Spaces may part a table's fields or be the floor of a drawing. In a table most rows have as many fields as each
/// other, and floor has a mark of its own.
bool is_spaced_table(std::span<const std::string_view> rows) {
  std::vector<std::string_view> fields;
  split_fields(rows[rows.size() / 2], fields);
  const size_t width = fields.size();
  if (width < 2) return false;
  size_t regular = 0;
  bool has_floor = false;
  for (const std::string_view row : rows) {
    split_fields(row, fields);
    if (fields.size() == width) ++regular;
    has_floor = has_floor || std::ranges::any_of(fields, [](std::string_view field) {
                  return field == "." || field == "_" || parse_number(field).value_or(1) <= 0;
                });
  }
  return has_floor && regular * 4 >= rows.size() * 3;
}

}  // namespace

bool has_cells(std::string_view text) { return text.find_first_not_of(kPunctuation) != kNowhere; }

std::vector<std::string_view> lines_with_cells(std::string_view text) {
  std::vector<std::string_view> lines = lines_of(text);
  std::erase_if(lines, [](std::string_view line) { return !has_cells(line); });
  return lines;
}

std::vector<std::string_view> character_rows(std::string_view grid) {
  std::vector<std::string_view> rows = quoted_rows(grid);
  if (!rows.empty()) return rows;
  rows = lines_with_cells(grid);
  remove_indent(rows);
  return rows;
}

std::vector<std::string_view> table_rows(std::string_view grid) {
  if (!quoted_rows(grid).empty()) return {};
  std::vector<std::string_view> rows = innermost_groups(grid);
  if (rows.size() < 2) rows = lines_with_cells(rows.empty() ? grid : rows[0]);
  if (rows.empty()) return rows;
  const std::string_view sample = trimmed(rows[rows.size() / 2]);
  if (sample.find_first_of(",;") != kNowhere) return rows;
  if (sample.find('|') != kNowhere && std::ranges::any_of(sample, is_digit)) return rows;
  if (sample.find('\t') != kNowhere && trimmed(rows[0]).find('\t') != kNowhere) return rows;
  return is_spaced_table(rows) ? rows : std::vector<std::string_view>();
}

void split_fields(std::string_view row, std::vector<std::string_view>& fields) {
  fields.clear();
  const bool tabs_separate = std::ranges::none_of(row, is_separator);
  bool awaits_field = true;
  for (size_t i = 0; i < row.size() && fields.size() <= 2 * kMaxMapSide;) {
    if (is_separator(row[i]) || (tabs_separate && row[i] == '\t')) {
      if (awaits_field) fields.push_back(row.substr(i, 0));
      awaits_field = true;
      ++i;
    } else if (is_gap(row[i])) {
      ++i;
    } else {
      const size_t start = i;
      while (i < row.size() && !is_separator(row[i]) && !is_gap(row[i])) ++i;
      fields.push_back(row.substr(start, i - start));
      awaits_field = false;
    }
  }
}

}  // namespace gridfire::maps
