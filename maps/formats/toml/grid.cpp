#include "maps/formats/toml/grid.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include <fmt/core.h>

#include "maps/formats/defaults.h"
#include "maps/formats/toml/things.h"
#include "maps/formats/words.h"
#include "shared/text/plain_text.h"

namespace gridfire::maps {
namespace {

/// What one character stands for.
struct Symbol {
  Cell cell;
  Things things;
  bool finds_axis = false;

  // A door or a thing has the floor and the ceiling that are round it, unless it names its own.
  bool borrows_floor = false;
  bool borrows_ceiling = false;
};

void read_door(TomlValue entry, const Layout& layout, Symbol& symbol) {
  constexpr auto kAxes = std::to_array<std::string_view>({"x", "y"});
  const auto door = entry.find("door");
  const auto axis = entry.find("axis");
  if (!door || (door->is_flag() && !door->flag())) {
    if (axis) axis->refuse("only a door has an axis");
    return;
  }
  if (symbol.cell.kind == CellKind::solid) door->refuse("a cell cannot be both a wall and a door");
  symbol.cell.wall = door->is_flag() ? kDoorCell.wall : read_surface(entry, "door", layout, {});
  const bool along_y = axis && axis->parsed([&](auto name) { return index_of_name("axis", name, kAxes); }) == 1;
  symbol.cell.kind = along_y ? CellKind::door_y : CellKind::door_x;
  symbol.finds_axis = !axis;
}

Symbol read_symbol(TomlValue entry, Cell plain, const Layout& layout) {
  entry.allow_only(
      {"wall", "floor", "ceiling", "door", "axis", "solid", "pillar", "light", "prop", "spawn", "pickup", "flag"});
  const auto says_solid = entry.find("solid");
  const bool solid = says_solid ? says_solid->flag() : entry.find("wall").has_value();
  Symbol symbol{{solid ? CellKind::solid : CellKind::open,
                 read_surface(entry, "wall", layout, solid ? plain.wall : Cell{}.wall),
                 read_surface(entry, "floor", layout, plain.floor), read_ceiling(entry, layout, plain.ceiling)}};
  read_door(entry, layout, symbol);
  for (const std::string_view kind : {"pillar", "light", "prop", "spawn", "pickup", "flag"}) {
    const auto value = entry.find(kind);
    if (!value) continue;
    if (solid) value->refuse(fmt::format("a {} cannot stand in a wall", kind));
    if (const auto at = value->find("at")) at->refuse("a legend takes no 'at': the grid says where");
    symbol.things.read(kind, *value, layout, plain.wall);
  }
  const bool borrows = symbol.things.any() || is_door(symbol.cell.kind);
  symbol.borrows_floor = borrows && !entry.find("floor");
  symbol.borrows_ceiling = borrows && !entry.find("ceiling");
  return symbol;
}

class Legend {
 public:
  Legend(std::optional<TomlValue> table, Cell plain, const Layout& layout) {
    const auto like_plain = [&](CellKind kind, Material wall) { return Cell{kind, wall, plain.floor, plain.ceiling}; };
    define('.', {like_plain(CellKind::open, Cell{}.wall)});
    define('#', {like_plain(CellKind::solid, plain.wall)});
    define(' ', {like_plain(CellKind::solid, plain.wall)});
    define('+', {like_plain(kDoorCell.kind, kDoorCell.wall), {}, true, true, true});
    if (!table) return;
    for (const TomlValue entry : table->entries()) {
      const std::u32string mark = code_points(entry.key());
      if (mark.size() != 1)
        entry.refuse(fmt::format("{} is under [legend], where each key is one character{}", in_quotes(entry.key()),
                                 entry.is_table() ? "" : "; move it above that line"));
      define(mark[0], read_symbol(entry, plain, layout));
    }
  }

  const Symbol* find(char32_t mark) const {
    if (mark < ascii_.size()) return ascii_[mark];
    const auto found = symbols_.find(mark);
    return found != symbols_.end() ? &found->second : nullptr;
  }

  Legend(const Legend&) = delete;
  Legend& operator=(const Legend&) = delete;

 private:
  void define(char32_t mark, const Symbol& symbol) {
    const Symbol& stored = symbols_[mark] = symbol;
    if (mark < ascii_.size()) ascii_[mark] = &stored;
  }

  std::unordered_map<char32_t, Symbol> symbols_;
  std::array<const Symbol*, 128> ascii_{};
};

/// Where a character of the text block is in the file. Lines count back from the closing quotes, since TOML drops a
/// line break that follows the opening ones.
Place place_in_file(TomlValue grid, std::string_view row, size_t column) {
  const std::string_view text = grid.text();
  const size_t breaks = place_in(text, text.size()).line - 1;
  if (grid.end().line - grid.start().line < breaks) return grid.start();
  const Place inside = place_in(text, row);
  const size_t line = grid.end().line - breaks + inside.line - 1;
  const size_t quotes = breaks > 0 ? 3 : 1;
  return {line, inside.column + column + (line == grid.start().line ? grid.start().column + quotes - 1 : 0)};
}

Grid<const Symbol*> read_symbols(TomlValue grid, const Legend& legend) {
  std::vector<std::string_view> rows = lines_of(grid.text());
  remove_indent(rows);
  int64_t width = 0;
  for (const std::string_view row : rows)
    width = std::max<int64_t>(width, std::ssize(row) - std::ranges::count_if(row, continues_character));
  locating([&] { return grid.start(); }, [&] { check_map_size(width, std::ssize(rows)); });

  Grid<const Symbol*> symbols(static_cast<int>(width), static_cast<int>(rows.size()), legend.find(' '));
  for (int y = 0; y < symbols.height(); ++y) {
    const std::u32string marks = code_points(rows[y]);
    for (int x = 0; x < std::ssize(marks); ++x) {
      symbols[{x, y}] = legend.find(marks[x]);
      if (symbols[{x, y}] != nullptr) continue;
      size_t offset = 0;
      for (int i = 0; i < x; ++i) offset += character_at(rows[y], offset).size();
      throw Mistake(place_in_file(grid, rows[y], x),
                    fmt::format("{} is not in the legend", in_quotes(character_at(rows[y], offset))));
    }
  }
  return symbols;
}

/// The floor or ceiling that most of a cell's neighbours have, those that share a side counting double.
Material borrowed(const Grid<const Symbol*>& symbols, CellPos at, Material Cell::*part, bool Symbol::*borrows) {
  std::array<int, 256> votes{};
  Material best = symbols[at]->cell.*part;
  for_each_cell(at + CellPos{-1, -1}, at + CellPos{1, 1}, [&](CellPos near) {
    if (!symbols.contains(near) || symbols[near]->*borrows || symbols[near]->cell.kind == CellKind::solid) return;
    const Material material = symbols[near]->cell.*part;
    votes[static_cast<size_t>(material)] += near.x == at.x || near.y == at.y ? 2 : 1;
    if (votes[static_cast<size_t>(material)] > votes[static_cast<size_t>(best)]) best = material;
  });
  return best;
}

}  // namespace

void read_toml_grid(TomlValue map, Cell plain, Reading& reading) {
  Layout& layout = reading.layout;
  const Legend legend(map.find("legend"), plain, layout);
  const Grid<const Symbol*> symbols = read_symbols(map.at("grid"), legend);
  layout.cells = {symbols.width(), symbols.height()};
  std::ranges::transform(symbols.values(), layout.cells.values().begin(), &Symbol::cell);
  symbols.for_each_position([&](CellPos at) {
    const Symbol& symbol = *symbols[at];
    Cell& cell = layout.cells[at];
    if (symbol.finds_axis) cell.kind = door_across(layout.cells, at);
    if (symbol.borrows_floor) cell.floor = borrowed(symbols, at, &Cell::floor, &Symbol::borrows_floor);
    if (symbol.borrows_ceiling) cell.ceiling = borrowed(symbols, at, &Cell::ceiling, &Symbol::borrows_ceiling);
    if (symbol.things.any()) symbol.things.place(centre_of(at), reading);
  });
}

}  // namespace gridfire::maps
