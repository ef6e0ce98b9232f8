#include "maps/formats/moving_ai.h"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "maps/formats/defaults.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

constexpr double kAbsurdSide = 1e15;

int64_t stated_size(std::string_view text, std::span<const std::string_view> header, std::string_view key) {
  for (std::string_view line : header) {
    if (lower_case(take_word(line, " \t:=")) != key) continue;
    const std::optional<double> size = parse_number(line);
    if (!size || !std::ranges::all_of(line, is_digit))
      throw Mistake(place_in(text, line), fmt::format("the {} must be a whole number, not {}", key, in_quotes(line)));
    return static_cast<int64_t>(std::min(*size, kAbsurdSide));
  }
  throw BadInput(fmt::format("a MovingAI map states its {} before the line 'map'", key));
}

Cell cell_for(char terrain) {
  switch (terrain) {
    case '.':
    case 'G':
    case 'S': return {};
    case 'T': return {CellKind::solid, Material::moss};
    case 'W': return {CellKind::solid, Material::blue};
    default: return {CellKind::solid};
  }
}

}  // namespace

Reading read_moving_ai(const Source& source) {
  std::vector<std::string_view> lines = lines_of(source.bytes);
  const auto marker =
      std::ranges::find_if(lines, [](std::string_view line) { return lower_case(trimmed(line)) == "map"; });
  if (marker == lines.end()) throw BadInput("a MovingAI map has the line 'map' above its rows");
  const int64_t width = stated_size(source.bytes, {lines.begin(), marker}, "width");
  const int64_t height = stated_size(source.bytes, {lines.begin(), marker}, "height");
  check_map_size(width, height);

  const std::span<std::string_view> rows(marker + 1, lines.end());
  remove_indent(rows);
  for (const std::string_view row : rows.first(std::min<size_t>(rows.size(), height)))
    if (std::ssize(row) != width)
      throw Mistake(place_in(source.bytes, row.substr(std::min<size_t>(row.size(), width))),
                    fmt::format("this row has {} cells, but the header says that the width is {}", row.size(), width));
  if (std::ssize(rows) < height || (std::ssize(rows) > height && std::ssize(rows[height]) == width))
    throw Mistake(place_in(source.bytes, lines.back()),
                  fmt::format("the map has {} rows, but the header says that the height is {}", rows.size(), height));

  Layout layout{.cells = {static_cast<int>(width), static_cast<int>(height)}};
  layout.cells.for_each_position([&](CellPos at) { layout.cells[at] = cell_for(rows[at.y][at.x]); });
  vary_walls(layout.cells);
  return {std::move(layout)};
}

}  // namespace gridfire::maps
