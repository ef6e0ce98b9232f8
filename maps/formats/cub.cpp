#include "maps/formats/cub.h"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/core.h>

#include "maps/formats/defaults.h"
#include "maps/formats/texture.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

/// A way to look, and the texture that walls show to someone who does.
struct Side {
  std::string_view key;
  std::string_view name;
  char spawn;
  CellPos step;
};

constexpr auto kSides = std::to_array<Side>({{"no", "north", 'N', {0, -1}},
                                             {"so", "south", 'S', {0, 1}},
                                             {"we", "west", 'W', {-1, 0}},
                                             {"ea", "east", 'E', {1, 0}}});

struct Header {
  std::array<std::optional<Material>, kSides.size()> walls;
  std::optional<Material> floor;
  std::optional<Material> ceiling;
};

/// A grid's first row is wall, where a header's line starts with a key.
bool starts_grid(std::string_view line) { return line.find_first_not_of("01 \t") == std::string_view::npos; }

bool is_comment(std::string_view line) { return trimmed(line).starts_with('#') || trimmed(line).starts_with("//"); }

Picture swatch(std::string_view numbers) {
  const auto channel = [&] {
    const std::optional<double> value = parse_number(take_word(numbers, " \t,;"));
    if (!value) throw BadInput("a colour is three numbers, such as 220,100,0");
    return static_cast<uint8_t>(within("a part of the colour", *value, 0, 255));
  };
  return {1, 1, Rgb{channel(), channel(), channel()}};
}

/// A scene's paths start at the project's folder, which is often one or two above the scene.
std::optional<std::string> find_texture(const Source& source, std::string_view path) {
  for (const std::string_view folder : {"", "../", "../../"}) {
    try {
      return source.open(std::string(folder).append(path), Source::Use::picture);
    } catch (const BadInput&) {
      continue;
    }
  }
  return std::nullopt;
}

/// Scenes travel without their textures, so an absent one is no cause for a warning.
std::optional<Material> read_texture(const Source& source, std::string_view path, Side side, Reading& reading) {
  const std::optional<std::string> bytes = find_texture(source, path);
  try {
    if (bytes) return add_texture(reading.layout, std::string(side.name), decode_picture(*bytes));
  } catch (const BadInput& error) {
    reading.warn(in_file(path, error) + "; one of our materials stands in");
  }
  return std::nullopt;
}

/// Lines with other keys are left out: students add their own, and older scenes give a window size and a sprite.
Header read_header(const Source& source, std::span<const std::string_view> lines, Reading& reading) {
  Header header;
  std::vector<std::string> seen;
  for (const std::string_view line : lines) {
    std::string_view value = line;
    const std::string key = lower_case(take_word(value));
    const auto* const side = std::ranges::find(kSides, key, &Side::key);
    if (side == kSides.end() && key != "f" && key != "c") continue;
    if (std::ranges::find(seen, key) != seen.end())
      throw Mistake(place_in(source.bytes, trimmed(line)), "an earlier line has the same key");
    seen.push_back(key);
    const auto colour = [&](const char* name) {
      return locating([&] { return place_in(source.bytes, value); },
                      [&] { return add_texture(reading.layout, name, swatch(value)); });
    };
    if (side != kSides.end()) header.walls[side - kSides.begin()] = read_texture(source, value, *side, reading);
    if (key == "f") header.floor = colour("floor");
    if (key == "c") header.ceiling = colour("ceiling");
  }
  return header;
}

void read_cell(char mark, CellPos at, Layout& layout) {
  Cell& cell = layout.cells[at];
  if (const auto* const side = std::ranges::find(kSides, mark, &Side::spawn); side != kSides.end())
    layout.spawns.push_back({centre_of(at), angle_of(corner_of(side->step))});
  else if (mark == '2')
    layout.props.push_back({centre_of(at), PropKind::barrel});
  else if (mark != '0' && mark != 'D')
    return;
  cell.kind = mark == 'D' ? kDoorCell.kind : CellKind::open;
  if (mark == 'D') cell.wall = kDoorCell.wall;
}

void read_grid(std::string_view text, std::span<const std::string_view> rows, const Header& header, Layout& layout) {
  int64_t width = 0;
  for (const std::string_view row : rows) width = std::max<int64_t>(width, std::ssize(row));
  check_map_size(width, std::ssize(rows));
  const Cell outside{CellKind::solid, Cell{}.wall, header.floor.value_or(Cell{}.floor),
                     header.ceiling.value_or(Cell{}.ceiling)};
  layout.cells = {static_cast<int>(width), static_cast<int>(rows.size()), outside};
  for (int y = 0; y < std::ssize(rows); ++y) {
    if (const size_t x = rows[y].find_first_not_of("10 NSEWD23456789"); x != std::string_view::npos) {
      const std::string_view mark = character_at(rows[y], x);
      throw Mistake(place_in(text, mark),
                    fmt::format("{} means nothing in a cub3D grid, which has 0, 1, N, S, E, W and spaces",
                                mark == "\t" ? "a tab" : in_quotes(mark)));
    }
    for (int x = 0; x < std::ssize(rows[y]); ++x) read_cell(rows[y][x], {x, y}, layout);
  }
  hang_doors(layout.cells);
}

/// A cell has one material for all its faces, so it takes that of the first face that can be seen.
void face_walls(const Header& header, Grid<Cell>& cells) {
  cells.for_each_position([&](CellPos at) {
    if (cells[at].kind != CellKind::solid) return;
    for (size_t i = 0; i < kSides.size(); ++i) {
      const CellPos viewer{at.x - kSides[i].step.x, at.y - kSides[i].step.y};
      if (!header.walls[i] || !cells.contains(viewer) || cells[viewer].kind == CellKind::solid) continue;
      cells[at].wall = *header.walls[i];
      return;
    }
  });
  vary_walls(cells);
}

}  // namespace

Reading read_cub(const Source& source) {
  std::vector<std::string_view> lines = lines_of(source.bytes);
  std::erase_if(lines, is_comment);
  const auto grid = std::ranges::find_if(lines, starts_grid);
  if (grid == lines.end()) throw BadInput("the scene has no grid, which would start with a row of 1s");
  Reading reading;
  const Header header = read_header(source, {lines.begin(), grid}, reading);
  read_grid(source.bytes, {grid, lines.end()}, header, reading.layout);
  face_walls(header, reading.layout.cells);
  return reading;
}

}  // namespace gridfire::maps
