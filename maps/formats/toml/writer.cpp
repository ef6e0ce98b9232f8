#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/core.h>

#include "maps/formats/packing.h"
#include "maps/formats/png.h"
#include "maps/formats/toml/toml_map.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

constexpr size_t kPointsPerLine = 5;
constexpr size_t kBase64PerLine = 116;

std::string string_of(std::string_view text) {
  std::string result = "\"";
  for (const char c : boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size())) {
    if (c == '"' || c == '\\') result += '\\';
    result += static_cast<unsigned char>(c) < ' ' || c == '\x7f' ? fmt::format("\\u{:04x}", int{c}) : std::string{c};
  }
  return result + '"';
}

/// The fewest decimals that `parse` turns back into `value`.
std::string shortest(auto value, double exact, auto&& parse) {
  double scale = 1;
  while (parse(std::round(exact * scale) / scale) != value) scale *= 10;
  return fmt::format("{}", std::round(exact * scale) / scale);
}

std::string text_of(Fixed value) { return shortest(value, value.to_double(), Fixed::from_double); }
std::string text_of(Angle angle) { return shortest(angle, angle.degrees(), Angle::from_degrees); }
std::string text_of(Vec2 point) { return fmt::format("[{}, {}]", text_of(point.x), text_of(point.y)); }
std::string text_of(Rgb colour) { return fmt::format("\"#{:02x}{:02x}{:02x}\"", colour.r, colour.g, colour.b); }

/// A long line goes in one string, which is read many times faster than a TOML list of as many numbers.
std::string text_of(const std::vector<Vec2>& points) {
  std::string text;
  if (points.size() <= 2) return fmt::format("[{}, {}]", text_of(points.front()), text_of(points.back()));
  for (size_t i = 0; i < points.size(); ++i) {
    if (i > 0) text += i % kPointsPerLine == 0 ? "\n      " : " ";
    text += text_of(points[i].x) + ',' + text_of(points[i].y);
  }
  const std::string quotes = points.size() > kPointsPerLine ? "'''" : "\"";
  return quotes + text + quotes;
}

std::string name_of(auto value, const auto& names) { return string_of(names[static_cast<size_t>(value)]); }

std::string name_of(Material material, const Layout& layout) {
  const int custom = static_cast<int>(material) - kFirstCustomMaterial;
  return custom < 0 ? name_of(material, kMaterialNames) : string_of(layout.textures[custom].name);
}

/// A kind of cell that the map has, and the character that stands for it.
struct Symbol {
  Cell cell;
  size_t uses = 0;
  std::string mark;
};

/// The most used first.
std::vector<Symbol> symbols_of(const Grid<Cell>& cells) {
  std::unordered_map<uint32_t, size_t> uses;
  for (const Cell cell : cells.values()) ++uses[std::bit_cast<uint32_t>(cell)];
  std::vector<Symbol> symbols;
  symbols.reserve(uses.size());
  for (const auto& [bits, count] : uses) symbols.push_back({std::bit_cast<Cell>(bits), count});
  std::ranges::sort(symbols, std::greater(),
                    [](const Symbol& symbol) { return std::pair(symbol.uses, std::bit_cast<uint32_t>(symbol.cell)); });
  return symbols;
}

/// The commonest solid cell gives the map's defaults, so that walls need not name the floor that they hide.
Cell plain_cell(const std::vector<Symbol>& symbols) {
  const auto found = std::ranges::find(symbols, CellKind::solid, [](const Symbol& symbol) { return symbol.cell.kind; });
  return found != symbols.end() ? found->cell : Cell{};
}

/// Heavy characters for walls and light ones for floors, so that the grid reads as a plan. Once a kind's own have run
/// out it takes accented letters, and then the planes of Unicode, which hold more than there are kinds of cell.
void choose_marks(std::vector<Symbol>& symbols) {
  std::array<std::string_view, 4> unused{".,:_~`;^abcdefghijklmnopqrstuvwxyz", "#%@&BHMNWXZKRQGEAFPSUVY0123456789",
                                         "-=", "|!"};
  char32_t spare = U'\u0100';
  for (Symbol& symbol : symbols) {
    std::string_view& own = unused[static_cast<size_t>(symbol.cell.kind)];
    if (own.empty()) {
      symbol.mark = boost::locale::conv::utf_to_utf<char>(&spare, &spare + 1);
      spare = spare == U'\u024f' ? U'\U00020000' : spare + 1;
    } else {
      symbol.mark = own.substr(0, 1);
      own.remove_prefix(1);
    }
  }
}

std::string grid_text(const Grid<Cell>& cells, const std::vector<Symbol>& symbols) {
  std::unordered_map<uint32_t, std::string_view> marks;
  for (const Symbol& symbol : symbols) marks[std::bit_cast<uint32_t>(symbol.cell)] = symbol.mark;
  std::string text = "\ngrid = '''\n";
  cells.for_each_position([&](CellPos at) {
    text += marks[std::bit_cast<uint32_t>(cells[at])];
    if (at.x + 1 == cells.width()) text += '\n';
  });
  return text + "'''\n";
}

std::string legend_text(const Layout& layout, const std::vector<Symbol>& symbols, Cell plain) {
  std::string text = "\n[legend]\n";
  for (const auto& [cell, uses, mark] : symbols) {
    const std::string wall = name_of(cell.wall, layout);
    const bool solid = cell.kind == CellKind::solid;
    std::string keys;
    if (is_door(cell.kind))
      keys = fmt::format(R"(, door = {}, axis = "{}")", wall, cell.kind == CellKind::door_x ? 'x' : 'y');
    else if (solid || cell.wall != Cell{}.wall)
      keys = fmt::format(", wall = {}{}", wall, solid ? "" : ", solid = false");
    if (!solid || cell.floor != plain.floor) keys += ", floor = " + name_of(cell.floor, layout);
    if (!solid || cell.ceiling != plain.ceiling) keys += ", ceiling = " + name_of(cell.ceiling, layout);
    text += fmt::format("{} = {{{} }}\n", is_letter(mark[0]) ? mark : string_of(mark), keys.substr(1));
  }
  return text;
}

std::string list_text(std::string_view name, const auto& items, auto&& keys_of) {
  if (items.empty()) return "";
  std::string text = fmt::format("\n{} = [\n", name);
  for (const auto& item : items) text += "  { " + keys_of(item) + " },\n";
  return text + "]\n";
}

std::string shapes_text(const Layout& layout) {
  const auto wall_keys = [&](const Wall& wall) {
    return fmt::format("material = {}, points = {}", name_of(wall.material, layout), text_of(wall.points));
  };
  const auto pillar_keys = [&](Pillar pillar) {
    return fmt::format("at = {}, radius = {}, material = {}", text_of(pillar.centre), text_of(pillar.radius),
                       name_of(pillar.material, layout));
  };
  return list_text("segments", layout.walls, wall_keys) + list_text("pillars", layout.pillars, pillar_keys);
}

std::string things_text(const Layout& layout) {
  const auto list = [](std::string_view name, const auto& things, auto&& keys_of) {
    return list_text(name, things,
                     [&](auto thing) { return "at = " + text_of(thing.position) + ", " + keys_of(thing); });
  };
  const auto light_keys = [](Light light) {
    return fmt::format("radius = {}, colour = {}", text_of(light.radius), text_of(light.colour));
  };
  const auto spawn_keys = [](Spawn spawn) {
    return "facing = " + text_of(spawn.facing) +
           (spawn.team == Team::none ? "" : ", team = " + name_of(spawn.team, kTeamNames));
  };
  return list("lights", layout.lights, light_keys) +
         list("props", layout.props, [](Prop prop) { return "kind = " + name_of(prop.kind, kPropNames); }) +
         list("spawns", layout.spawns, spawn_keys) +
         list("pickups", layout.pickups, [](Pickup item) { return "kind = " + name_of(item.kind, kPickupNames); }) +
         list("flags", layout.flags, [](Flag flag) { return "team = " + name_of(flag.team, kTeamNames); });
}

std::string textures_text(const Layout& layout) {
  std::string text;
  for (const CustomTexture& texture : layout.textures) {
    Picture picture(texture.side, texture.side);
    std::ranges::copy(texture.texels, picture.values().begin());
    const std::string base64 = to_base64(encode_png(picture));
    text += fmt::format("\n[textures.{}]\nbase64 = '''\n", string_of(texture.name));
    for (size_t i = 0; i < base64.size(); i += kBase64PerLine) text += base64.substr(i, kBase64PerLine) + '\n';
    text += "'''\n";
  }
  return text;
}

}  // namespace

std::string write_toml_map(const Layout& layout) {
  std::vector<Symbol> symbols = symbols_of(layout.cells);
  choose_marks(symbols);
  const Cell plain = plain_cell(symbols);
  return fmt::format("version = {}\ntitle = {}\nfog = {}\nambient = {}\nview_distance = {}\n", kTomlMapVersion,
                     string_of(layout.title), text_of(layout.fog), text_of(layout.ambient),
                     text_of(layout.view_distance)) +
         fmt::format("wall = {}\nfloor = {}\nceiling = {}\n", name_of(plain.wall, layout), name_of(plain.floor, layout),
                     name_of(plain.ceiling, layout)) +
         grid_text(layout.cells, symbols) + shapes_text(layout) + things_text(layout) +
         legend_text(layout, symbols, plain) + textures_text(layout);
}

}  // namespace gridfire::maps
