#include "maps/formats/grid_surroundings.h"

#include <algorithm>
#include <array>
#include <utility>

#include "maps/formats/grid_rows.h"
#include "maps/formats/plain_grid.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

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
    } else if (depth > 0 && (grid[i] == '}' || grid[i] == ']')) {
      --depth;
      const bool ends_grid = depth == 0 && parts > 2 && has_cells(grid.substr(start, i - start));
      if (ends_grid && std::exchange(found_one, true))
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

/// Whether a line is the size of the grid under it: `24 16`, `24x16`, or `24` for a square.
bool states_size(std::span<const std::string_view> rows, size_t width) {
  std::string line = lower_case(rows[0]);
  std::ranges::replace(line, 'x', ' ');
  std::vector<std::string_view> fields;
  split_fields(line, fields);
  if (fields.size() == 1) fields.push_back(fields[0]);
  const auto sizes = std::to_array({std::to_string(width), std::to_string(rows.size() - 1)});
  return width > 2 && std::ranges::is_permutation(fields, sizes);
}

/// Whether the first line is a ruler, or figures such as a date over a drawing that has none.
bool is_headed_by_figures(std::span<const std::string_view> rows) {
  const auto has_digit = [](std::string_view row) { return std::ranges::any_of(row, is_digit); };
  if (rows.size() < 3 || rows[0].empty() || !is_digit(rows[0].front())) return false;
  if (rows[0].starts_with("01234")) return true;
  return std::ranges::none_of(rows.subspan(1), has_digit) &&
         (rows[0].size() != rows[1].size() || rows[0].starts_with("1234"));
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

bool starts_with_heading(std::span<const std::string_view> rows, size_t width, bool is_table) {
  return states_size(rows, width) || (!is_table && is_headed_by_figures(rows));
}

}  // namespace gridfire::maps
