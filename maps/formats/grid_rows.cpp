#include "maps/formats/grid_rows.h"

#include <algorithm>
#include <span>
#include <utility>

#include "maps/formats/plain_grid.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kQuotes = "\"'";
constexpr std::string_view kPunctuation = " \t\r\n\"'`{}[](),;\\";

constexpr bool is_separator(char c) { return c == ',' || c == ';' || c == '|'; }
constexpr bool is_gap(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '"' || c == '\''; }

bool has_cells(std::string_view text) { return text.find_first_not_of(kPunctuation) != kNowhere; }

void blank_out(std::string& text, std::string_view part) {
  const std::span bytes = std::span(text).subspan(part.data() - text.data(), part.size());
  std::ranges::replace_if(
      bytes, [](char c) { return c != '\n' && c != '\r'; }, ' ');
}

void blank_out_c_comments(std::string& text) {
  const std::string_view all = text;
  for (size_t start = all.find('/'); start != kNowhere; start = all.find('/', start + 1)) {
    const std::string_view rest = all.substr(start);
    if (rest.starts_with("//")) blank_out(text, rest.substr(0, rest.find_first_of("\r\n")));
    if (rest.starts_with("/*")) blank_out(text, rest.substr(0, std::min(rest.find("*/", 2), rest.size()) + 2));
  }
}

/// Whether a line has the same wall at both ends and is as wide as one beside it. All of it is then a row, though it
/// may look like a comment.
bool is_walled_row(std::span<const std::string_view> lines, size_t number) {
  const std::string_view line = lines[number];
  const std::string_view content = trimmed(line);
  if (content.size() < 3 || content.front() != content.back() ||
      std::string_view("#|=*%+").find(content.front()) == kNowhere)
    return false;
  return (number > 0 && lines[number - 1].size() == line.size()) ||
         (number + 1 < lines.size() && lines[number + 1].size() == line.size());
}

/// Whether the first of `lines`, which follows a title, underlines it. A top wall has its twin at the bottom.
bool is_underline(std::span<const std::string_view> lines) {
  // Or the bytes of ─ and ═.
  if (lines[0].find_first_not_of("-= \xe2\x94\x80\x95\x90") != kNowhere) return false;
  return lines.size() < 3 || lines[1].size() != lines[0].size() || std::ranges::count(lines, lines[0]) == 1;
}

/// Whether a line that has words in it is still a row, with a mistake that must be reported.
bool is_spoilt_row(std::string_view line) {
  line = trimmed(line);
  const auto is_sign = [](char c) { return !is_letter(c) && is_grid_character({&c, 1}); };
  if (line.find(' ') == kNowhere && is_sign(line.front()) && is_sign(line.back())) return true;
  std::vector<std::string_view> fields;
  split_fields(line, fields);
  const auto numbers = std::ranges::count_if(fields, [](auto field) { return parse_number(field).has_value(); });
  return numbers * 3 > std::ssize(fields) * 2;
}

/// Whether a fifth of a line is letters, not all the same, some of which mean nothing in a grid.
bool is_prose(std::string_view line) {
  size_t marks = 0;
  size_t letters = 0;
  bool foreign = false;
  std::string_view last_letter;
  bool varied = false;
  for (size_t i = 0; i < line.size(); ++i) {
    if (line[i] == ' ' || continues_character(line[i])) continue;
    ++marks;
    if (!is_letter(line[i]) && (line[i] & 0x80) == 0) continue;
    ++letters;
    const std::string_view letter = character_at(line, i);
    foreign = foreign || !is_grid_character(letter);
    varied = varied || (letters > 1 && letter != last_letter);
    last_letter = letter;
  }
  return foreign && varied && letters * 5 >= marks && !is_spoilt_row(line);
}

/// How many of the first lines are a title between two rules, with the grid's own top wall still to come.
size_t banner_in(std::span<const std::string_view> lines) {
  const auto is_rule = [&](size_t number) {
    return number < lines.size() && lines[number].find_first_not_of(lines[number][0]) == kNowhere;
  };
  size_t end = 1;
  while (end < lines.size() && is_prose(lines[end])) ++end;
  return end > 1 && is_rule(0) && is_rule(end) && is_rule(end + 1) ? end + 1 : 0;
}

/// Tutorials often keep walls and floors in two arrays, and nothing says which is which.
void refuse_second_array(std::string_view grid) {
  int depth = 0;
  int parts = 0;
  bool found_one = false;
  size_t start = 0;
  for (size_t i = 0; i < grid.size(); ++i) {
    const bool opens = grid[i] == '{' || grid[i] == '[';
    if (opens && depth++ == 0) {
      start = i;
      parts = 0;
    } else if (depth > 0 && (opens || grid[i] == '\n')) {
      ++parts;
    } else if ((grid[i] == '}' || grid[i] == ']') && depth > 0 && --depth == 0 && parts > 2 &&
               has_cells(grid.substr(start, i - start)) && std::exchange(found_one, true)) {
      throw Mistake(place_in(grid, start), "a second grid starts here; keep only the one with the walls");
    }
  }
}

/// What stands before the value in a line such as `int map[2][2] = {` or `map += L"##"`.
std::string_view declaration_in(std::string_view line) {
  const size_t equals = line.find('=');
  const auto is_name = [&](char c) { return is_letter(c) && !is_grid_character({&c, 1}); };
  if (equals == kNowhere || std::ranges::none_of(line.substr(0, equals), is_name)) return line.substr(0, 0);
  const size_t brace = line.find('{', equals);
  return line.substr(0, brace != kNowhere ? brace : line.find_first_of("[\"'", equals));
}

/// A comment as scripts have them, alone on its line or after a row.
std::string_view remark_in(std::string_view line) {
  const std::string_view content = trimmed(line);
  if (content.starts_with("# ") && is_prose(content)) return content;
  const std::string_view tail = line.substr(std::min(line.rfind(" # "), line.size()));
  return is_prose(tail) ? tail : line.substr(0, 0);
}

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

std::vector<std::string_view> lines_with_cells(std::string_view text) {
  std::vector<std::string_view> lines = lines_of(text);
  std::erase_if(lines, [](std::string_view line) { return !has_cells(line); });
  return lines;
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

std::string only_grid(std::string_view text) {
  std::string grid(text);
  blank_out_c_comments(grid);
  const std::vector<std::string_view> written = lines_of(text);
  const size_t banner = banner_in(written);
  for (size_t number = 0; number < written.size(); ++number) {
    const std::string_view line =
        std::string_view(grid).substr(written[number].data() - text.data(), written[number].size());
    if (number < banner) {
      blank_out(grid, line);
    } else if (has_cells(line) && is_walled_row(written, number)) {
      std::ranges::copy(written[number], grid.begin() + (line.data() - grid.data()));
    } else {
      blank_out(grid, remark_in(without_trailing_space(line)));
      blank_out(grid, declaration_in(line));
    }
  }
  // Prose before the rows and after them is left out, with any line that underlines it. Among them it is an error.
  const std::vector<std::string_view> lines = lines_with_cells(grid);
  auto first = lines.begin();
  for (; first != lines.end() && (is_prose(*first) || (first != lines.begin() && is_underline({first, lines.end()})));
       ++first)
    blank_out(grid, *first);
  for (auto last = lines.end(); last != first && is_prose(*(last - 1)); --last) blank_out(grid, *(last - 1));
  refuse_second_array(grid);
  return grid;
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
