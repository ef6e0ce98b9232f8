#include "maps/formats/plain_grid.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include <fmt/core.h>

#include "maps/formats/defaults.h"
#include "maps/formats/flood.h"
#include "maps/formats/grid_rows.h"
#include "maps/formats/grid_surroundings.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

/// What is written for a cell: a number, or one of the values below. Whether 0 and gaps are floor is decided last.
using Mark = int64_t;

constexpr Mark kGap = -1;  ///< A space or an empty field, or what is past the end of a short row.
constexpr Mark kDot = -2;  ///< A sign for floor, such as `.`, or a negative number.
constexpr Mark kSpawn = -3;
constexpr Mark kDoor = -4;
constexpr Mark kOutside = -5;
constexpr Mark kFirstWallSign = Mark{1} << 32;

std::optional<Mark> mark_of_sign(std::string_view sign) {
  if (sign.size() > 1) {
    if (sign == "█" || sign == "▓" || sign == "▒" || sign == "■") return kFirstWallSign + static_cast<uint8_t>(sign[2]);
    if (sign == "·" || sign == "░" || sign == "□") return kDot;
    return sign == "\u00a0" ? std::optional(kGap) : std::nullopt;
  }
  switch (sign[0]) {
    case ' ': return kGap;
    case '.':
    case '_':
    case 'E':
    case 'G': return kDot;
    case 'P':
    case 'S':
    case '@': return kSpawn;
    case 'D': return kDoor;
    case '+':
    case '-':
    case '|': return kFirstWallSign;
    case '#':
    case 'X':
    case 'x':
    case 'W':
    case '*':
    case '=':
    case '%': return kFirstWallSign + sign[0];
    default: return is_digit(sign[0]) ? std::optional<Mark>(sign[0] - '0') : std::nullopt;
  }
}

std::optional<Mark> mark_of_field(std::string_view field) {
  if (field.empty()) return kGap;
  if (uint32_t number = 0; std::from_chars(field.data(), field.data() + field.size(), number) ==
                           std::from_chars_result{field.data() + field.size(), std::errc()})
    return number;
  if (character_at(field, 0) == field) return mark_of_sign(field);
  const std::optional<double> number = parse_number(field);
  if (!number || *number != std::floor(*number) || *number >= kFirstWallSign) return std::nullopt;
  return *number < 0 ? kDot : static_cast<Mark>(*number);
}

struct Row {
  std::string_view text;
  std::vector<Mark> marks;
};

Row read_characters(std::string_view text, std::string_view row) {
  Row result{row};
  for (size_t i = 0; i < row.size();) {
    const std::string_view sign = character_at(row, i);
    const std::optional<Mark> mark = mark_of_sign(sign);
    if (!mark)
      throw Mistake(place_in(text, sign),
                    fmt::format("{} means nothing in a plain grid: '#' is wall and '.' is floor", in_quotes(sign)));
    result.marks.push_back(*mark);
    if (result.marks.size() > kMaxMapSide) break;
    i += sign.size();
  }
  return result;
}

Row read_fields(std::string_view text, std::string_view row) {
  std::vector<std::string_view> fields;
  split_fields(row, fields);
  Row result{row};
  for (const std::string_view field : fields) {
    const std::optional<Mark> mark = mark_of_field(field);
    if (!mark) throw Mistake(place_in(text, field), fmt::format("{} is not a whole number", in_quotes(field)));
    result.marks.push_back(*mark);
  }
  while (!result.marks.empty() && result.marks.back() == kGap) result.marks.pop_back();
  return result;
}

/// Whether marks number the rows or the columns. Kinds of wall might count up from 1 too, but not `beside` a wall.
bool is_numbering(std::span<const Mark> marks, std::span<const Mark> beside) {
  if (marks.size() < 4) return false;
  const bool has_corner = marks[0] == kGap;
  if (has_corner) marks = marks.subspan(1);
  if (std::ranges::adjacent_find(marks, [](Mark one, Mark next) { return next != one + 1; }) != marks.end())
    return false;
  return marks[0] == 0 ||
         (marks[0] == 1 && (has_corner || std::ranges::all_of(beside, [](Mark mark) { return mark > 0; })));
}

/// Drops a heading and a first column that only number the cells, as spreadsheets and data frames are saved.
void drop_numbering(std::vector<Row>& rows) {
  if (rows.size() < 2) return;
  const bool has_heading = is_numbering(rows[0].marks, rows[1].marks);
  const bool has_corner = has_heading && rows[0].marks[0] == kGap;
  if (has_heading) rows.erase(rows.begin());
  const auto column = [&](size_t x) {
    std::vector<Mark> marks;
    marks.reserve(rows.size());
    for (const Row& row : rows) marks.push_back(x < row.marks.size() ? row.marks[x] : kGap);
    return marks;
  };
  if (!has_corner && !is_numbering(column(0), column(1))) return;
  for (Row& row : rows)
    if (!row.marks.empty()) row.marks.erase(row.marks.begin());
}

/// Drops empty columns on the left, and refuses a row that has lost a field or gained one.
void square_up_table(std::string_view text, std::vector<Row>& rows) {
  drop_numbering(rows);
  ptrdiff_t margin = kMaxMapSide;
  for (const Row& row : rows)
    margin =
        std::min(margin, std::ranges::find_if(row.marks, [](Mark mark) { return mark != kGap; }) - row.marks.begin());
  for (Row& row : rows) row.marks.erase(row.marks.begin(), row.marks.begin() + margin);
  if (rows.size() == 1) throw BadInput("the table is one long row, so its width is unknown; put each row on a line");
  if (std::ranges::any_of(rows, [](const Row& row) { return std::ranges::count(row.marks, kGap) > 0; })) return;
  for (const Row& row : rows)
    if (row.marks.size() != rows[0].marks.size())
      throw Mistake(place_in(text, row.text),
                    fmt::format("this row has {} cells, and the first has {}", row.marks.size(), rows[0].marks.size()));
}

std::vector<Row> read_rows(std::string_view text) {
  std::vector<std::string_view> lines = table_rows(text);
  const bool is_table = !lines.empty();
  if (!is_table) lines = character_rows(text);
  if (lines.empty()) throw BadInput("the file holds no map in a format that Gridfire reads");
  const auto read = [&](std::string_view line) { return (is_table ? read_fields : read_characters)(text, line); };
  if (starts_with_heading(lines, read(lines.back()).marks.size(), is_table)) lines.erase(lines.begin());

  const auto too_large = [&](std::string_view line, std::string_view way) {
    return Mistake(place_in(text, line),
                   fmt::format("the map is too {}; the limit is {} cells a side", way, kMaxMapSide));
  };
  if (lines.size() > kMaxMapSide) throw too_large(lines[kMaxMapSide], "tall");
  std::vector<Row> rows;
  for (const std::string_view line : lines) {
    rows.push_back(read(line));
    if (rows.back().marks.size() > kMaxMapSide) throw too_large(line, "wide");
  }
  if (is_table) square_up_table(text, rows);
  return rows;
}

/// A blank line means nothing, but one between two walls, and not between the other rows, may part two levels.
void warn_of_second_grid(std::string_view text, const std::vector<Row>& rows, Reading& reading) {
  const auto is_wall = [](const Row& row) {
    return std::ranges::all_of(row.marks, [](Mark mark) { return mark > 0; });
  };
  const auto start_of = [&](size_t y) { return text.begin() + (rows[y].text.data() - text.data()); };
  const auto breaks_before = [&](size_t y) { return std::count(start_of(y - 1), start_of(y), '\n'); };
  for (size_t y = 1; y + 1 < rows.size(); ++y)
    if (is_wall(rows[y - 1]) && is_wall(rows[y]) && breaks_before(y) > breaks_before(y + 1))
      return reading.warn(fmt::format("line {} may start a second grid, and was read as part of the first",
                                      place_in(text, rows[y].text).line));
}

Grid<Mark> grid_of(const std::vector<Row>& rows) {
  size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.marks.size());
  check_map_size(static_cast<int64_t>(width), std::ssize(rows));
  Grid<Mark> marks(static_cast<int>(width), static_cast<int>(rows.size()), kGap);
  for (int y = 0; y < marks.height(); ++y) std::ranges::copy(rows[y].marks, &marks[{0, y}]);
  return marks;
}

ptrdiff_t count_on_edge(const Grid<Mark>& marks, auto&& wanted) {
  ptrdiff_t count = 0;
  for_each_on_edge(marks, [&](CellPos at) { count += wanted(marks[at]) ? 1 : 0; });
  return count;
}

/// The first cell that is blank and has `floor` beside it.
std::optional<CellPos> blank_beside(const Grid<Mark>& marks, Mark floor, auto&& is_blank) {
  std::optional<CellPos> found;
  marks.for_each_position([&](CellPos at) {
    if (found || !is_blank(marks[at])) return;
    for_each_side(at, [&](CellPos side) {
      if (marks.contains(side) && marks[side] == floor) found = at;
    });
  });
  return found;
}

/// Leaves kDot for all floor. Zero is floor in most grids, but a wall in those that draw floor with blanks.
void settle_floor(Grid<Mark>& marks, auto&& place_of, Reading& reading) {
  const auto is_blank = [](Mark mark) { return mark == kGap || mark == kDot; };
  const auto replace = [&](Mark from, Mark to) { std::ranges::replace(marks.values(), from, to); };
  const auto zeros = std::ranges::count(marks.values(), 0);
  const std::optional<CellPos> meeting = zeros > 0 ? blank_beside(marks, 0, is_blank) : std::nullopt;
  if (meeting) {
    const auto outer_zeros = count_on_edge(marks, [](Mark mark) { return mark == 0; });
    const bool zeros_enclose = outer_zeros > 0 && count_on_edge(marks, is_blank) == 0;
    if (!zeros_enclose || std::ranges::count_if(marks.values(), is_blank) * 2 < zeros - outer_zeros)
      throw Mistake(place_of(*meeting),
                    "the grid is ambiguous: this blank cell and the 0 beside it could each be floor; "
                    "write all floor as 0, or all walls as '#'");
  } else if (zeros > 0) {
    replace(0, kDot);
    replace(kGap, kOutside);
  } else if (std::ranges::count(marks.values(), kDot) > 0 && flood_from_edge(marks, kGap, kOutside) > 0) {
    if (const auto leak = blank_beside(marks, kDot, [](Mark mark) { return mark == kOutside; }))
      reading.warn(fmt::format("line {} has nothing for column {} of the grid, beside floor, so that cell is solid",
                               place_of(*leak).line, leak->x + 1));
  }
  replace(kGap, kDot);
}

void build(const Grid<Mark>& marks, Reading& reading) {
  Layout& layout = reading.layout;
  WallPalette palette;
  layout.cells = {marks.width(), marks.height()};
  std::ranges::transform(marks.values(), layout.cells.values().begin(), [&](Mark mark) {
    if (mark == kDoor) return kDoorCell;
    if (mark == kDot || mark == kSpawn) return Cell{};
    return mark == kOutside ? Cell{CellKind::solid} : Cell{CellKind::solid, palette.material_for(mark)};
  });
  if (palette.kinds() <= 1) vary_walls(layout.cells);
  hang_doors(layout.cells);
  marks.for_each_position([&](CellPos at) {
    if (marks[at] == kSpawn) reading.add_spawn(centre_of(at));
  });
}

}  // namespace

bool is_grid_character(std::string_view character) { return mark_of_sign(character).has_value(); }

Reading read_plain_grid(const Source& source) {
  const std::string text = only_grid(source.bytes);
  const std::vector<Row> rows = read_rows(text);
  Grid<Mark> marks = grid_of(rows);
  const auto place_of = [&](CellPos at) {
    const std::string_view row = rows[at.y].text;
    std::vector<std::string_view> fields;
    split_fields(row, fields);
    if (fields.size() == rows[at.y].marks.size() && at.x < std::ssize(fields)) return place_in(text, fields[at.x]);
    const Place start = place_in(text, row);
    return Place{start.line, start.column + at.x};
  };
  Reading reading;
  warn_of_second_grid(text, rows, reading);
  settle_floor(marks, place_of, reading);
  build(marks, reading);
  return reading;
}

}  // namespace gridfire::maps
