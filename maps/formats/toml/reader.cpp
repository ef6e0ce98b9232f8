#include <algorithm>

#include <fmt/core.h>

#include "maps/formats/curves.h"
#include "maps/formats/defaults.h"
#include "maps/formats/packing.h"
#include "maps/formats/texture.h"
#include "maps/formats/toml/grid.h"
#include "maps/formats/toml/things.h"
#include "maps/formats/toml/toml_map.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

void check_version(TomlValue map) {
  const auto value = map.find("version");
  if (!value) map.refuse(fmt::format("a Gridfire map starts with 'version = {}'", kTomlMapVersion));
  if (const double version = value->number(1, kFarthest); version > kTomlMapVersion)
    value->refuse(
        fmt::format("the map is in version {:g} of the format, and this program reads up to {}: update Gridfire",
                    version, kTomlMapVersion));
}

Picture read_picture(TomlValue entry, const Source& source) {
  if (entry.is_table()) {
    entry.allow_only({"base64"});
    return entry.at("base64").parsed([](std::string_view text) { return decode_picture(from_base64(text)); });
  }
  return entry.parsed([&](std::string_view file) {
    const std::string bytes = source.open(std::string(file), Source::Use::picture);
    return naming_file(file, [&] { return decode_picture(bytes); });
  });
}

void read_textures(TomlValue table, const Source& source, Layout& layout) {
  for (const TomlValue entry : table.entries()) {
    if (std::ranges::find(kMaterialNames, entry.key()) != kMaterialNames.end())
      entry.refuse(fmt::format("'{}' is one of the game's materials; give the texture another name", entry.key()));
    const Picture picture = read_picture(entry, source);
    locating([&] { return entry.start(); }, [&] { add_texture(layout, std::string(entry.key()), picture); });
  }
}

Point read_point(TomlValue value) {
  const std::vector<TomlValue> parts = value.items();
  if (parts.size() != 2) value.refuse("a point is [x, y]");
  return {parts[0].number(-kFarthest, kFarthest), parts[1].number(-kFarthest, kFarthest)};
}

Point on_grid(Point point, TomlValue value, const Grid<Cell>& cells) {
  if (point.x < 0 || point.y < 0 || point.x > cells.width() || point.y > cells.height())
    value.refuse(
        fmt::format("({:g}, {:g}) is outside the {}x{} grid", point.x, point.y, cells.width(), cells.height()));
  return point_of(vec2_of(point));
}

Polyline read_points(TomlValue list, const Grid<Cell>& cells) {
  Polyline line;
  if (list.is_text())
    for (const Point point : list.parsed(parse_points)) line.push_back(on_grid(point, list, cells));
  else
    for (const TomlValue item : list.items()) line.push_back(on_grid(read_point(item), item, cells));
  if (line.size() < 2) list.refuse("a wall needs at least two points");
  return line;
}

bool is_closed(TomlValue entry) {
  const auto closed = entry.find("closed");
  return closed && closed->flag();
}

Polyline read_segment(TomlValue entry, const Grid<Cell>& cells) {
  entry.allow_only({"points", "closed", "material"});
  Polyline line = read_points(entry.at("points"), cells);
  if (is_closed(entry)) line.push_back(line.front());
  return line;
}

Polyline read_curve(TomlValue entry, const Grid<Cell>& cells) {
  entry.allow_only({"through", "closed", "centre", "radius", "from", "to", "material"});
  if (const auto through = entry.find("through")) {
    entry.allow_only({"through", "closed", "material"});
    return spline(read_points(*through, cells), is_closed(entry));
  }
  if (!entry.find("centre")) entry.refuse("a curve has either points to go 'through', or a 'centre' and a 'radius'");
  entry.allow_only({"centre", "radius", "from", "to", "material"});
  const TomlValue radius = entry.at("radius");
  const std::vector<TomlValue> radii = radius.is_list() ? radius.items() : std::vector{radius, radius};
  if (radii.size() != 2) radius.refuse("a radius is one number, or [along x, along y]");
  const auto size = [](TomlValue value) { return value.number(kMinPillarRadius.to_double(), kMaxMapSide); };
  const bool whole = !entry.find("from") && !entry.find("to");
  const double from = whole ? 0 : entry.at("from").number(-720, 720);
  const double to = whole ? 360 : entry.at("to").number(from - 360, from + 360);
  return arc(read_point(entry.at("centre")), {size(radii[0]), size(radii[1])}, from, to);
}

std::vector<TomlValue> list_in(TomlValue map, std::string_view key) {
  const auto list = map.find(key);
  return list ? list->items() : std::vector<TomlValue>();
}

void read_walls(TomlValue map, Material plain, Layout& layout) {
  WallBuilder walls(layout);
  const auto add = [&](TomlValue entry, const Polyline& line) {
    if (!walls.add(line, read_surface(entry, "material", layout, plain)))
      entry.refuse("no part of this wall is on the grid");
  };
  for (const TomlValue entry : list_in(map, "segments")) add(entry, read_segment(entry, layout.cells));
  for (const TomlValue entry : list_in(map, "curves")) add(entry, read_curve(entry, layout.cells));
}

void read_things(TomlValue map, Material wall, Reading& reading) {
  const Layout& layout = reading.layout;
  for (const std::string_view list : {"pillars", "lights", "props", "spawns", "pickups", "flags"}) {
    for (const TomlValue entry : list_in(map, list)) {
      if (!entry.is_table()) entry.refuse(fmt::format("each of the {} is a table such as {{ at = [1.5, 2.5] }}", list));
      Things things;
      things.read(list.substr(0, list.size() - 1), entry, layout, wall);
      const TomlValue at = entry.at("at");
      things.place(vec2_of(on_grid(read_point(at), at, layout.cells)), reading);
    }
  }
}

Reading read_map(TomlValue map, const Source& source) {
  // A newer version may have keys that this one lacks, and must be refused for the right reason.
  if (map.find("version")) check_version(map);
  map.allow_only({"version", "title", "fog", "ambient", "view_distance", "wall", "floor", "ceiling", "grid", "legend",
                  "textures", "segments", "curves", "pillars", "lights", "props", "spawns", "pickups", "flags"});
  check_version(map);

  Reading reading;
  Layout& layout = reading.layout;
  if (const auto textures = map.find("textures")) read_textures(*textures, source, layout);
  const Cell plain{CellKind::open, read_surface(map, "wall", layout, Cell{}.wall),
                   read_surface(map, "floor", layout, Cell{}.floor), read_ceiling(map, layout, Cell{}.ceiling)};
  read_toml_grid(map, plain, reading);
  if (!map.find("wall") && !map.find("legend")) vary_walls(layout.cells);
  read_walls(map, plain.wall, layout);
  read_things(map, plain.wall, reading);

  if (!layout.lights.empty()) layout.ambient = kAmbientAmongLights;
  if (const auto title = map.find("title")) layout.title = title->text();
  if (const auto fog = map.find("fog")) layout.fog = read_colour(*fog);
  if (const auto ambient = map.find("ambient")) layout.ambient = read_colour(*ambient);
  if (const auto view = map.find("view_distance"))
    layout.view_distance = view->fixed(kMinViewDistance, kMaxViewDistance);
  return reading;
}

}  // namespace

Reading read_toml_map(const Source& source) {
  Reading reading;
  TomlValue::parse(source.bytes, [&](TomlValue map) { reading = read_map(map, source); });
  return reading;
}

}  // namespace gridfire::maps
