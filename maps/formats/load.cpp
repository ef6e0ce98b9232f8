#include "maps/formats/load.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include <fmt/core.h>
#include <shipped_maps.inc>

#include "maps/formats/files.h"
#include "maps/formats/read.h"
#include "maps/generator/furnish.h"
#include "maps/generator/generate.h"
#include "shared/game/round.h"
#include "shared/text/nearest_name.h"
#include "shared/world/collision.h"

namespace gridfire::maps {
namespace {

namespace fs = std::filesystem;

constexpr int kRandomSide = 48;
constexpr int kMostMoved = 1000;

/// The nearest place within two cells where a body fits.
std::optional<Vec2> nearest_room(const Map& map, Vec2 position) {
  constexpr int kSteps = 8;
  std::optional<Vec2> nearest;
  for_each_cell({-kSteps, -kSteps}, {kSteps, kSteps}, [&](CellPos steps) {
    const Vec2 offset = corner_of(steps) / 4;
    if (nearest && squared(offset) >= squared(*nearest - position)) return;
    if (fits(map, {}, position + offset, kBodyRadius + 0.05_fx)) nearest = position + offset;
  });
  return nearest;
}

template <class Thing>
std::vector<Thing> clear_of_walls(std::string_view what, const std::vector<Thing>& things, const Map& map,
                                  Reading& reading) {
  std::vector<Thing> clear;
  int moved = 0;
  for (Thing thing : things) {
    if (const Vec2 was = thing.position; !fits(map, {}, was)) {
      if (++moved > kMostMoved) throw BadInput(fmt::format("over {} of the {}s are in walls", kMostMoved, what));
      const std::optional<Vec2> room = nearest_room(map, was);
      reading.warn(fmt::format("the {} at {} is in a wall, and was {}", what, shown_point(was),
                               room ? "moved to " + shown_point(*room) : "left out"));
      if (!room) continue;
      thing.position = *room;
    }
    clear.push_back(thing);
  }
  return clear;
}

/// Furnishes `map` as if the buried cells were solid.
void furnish_outside(const std::vector<CellPos>& buried, Map& map) {
  Layout filled = map.layout();
  for (const CellPos cell : buried) filled.cells[cell].kind = CellKind::solid;
  Map model(std::move(filled));
  furnish(model);
  map.set_places(model.layout().spawns, model.layout().pickups, model.layout().flags);
}

Loaded playable(Reading reading) {
  if (std::ranges::none_of(reading.layout.cells.values(), [](Cell cell) { return cell.kind == CellKind::open; }))
    throw BadInput("the map has no floor: every cell is a wall");
  Map map(std::move(reading.layout));
  std::vector<Spawn> spawns = map.layout().spawns;
  for (const size_t number : reading.unturned) spawns[number].facing = open_facing(map, spawns[number].position);
  spawns = clear_of_walls("spawn", spawns, map, reading);
  std::vector<Pickup> pickups = clear_of_walls("pickup", map.layout().pickups, map, reading);
  std::vector<Flag> flags = clear_of_walls("flag", map.layout().flags, map, reading);
  for (const Team team : kTeams)
    if (!flags.empty() && std::ranges::count(flags, team, &Flag::team) == 0)
      reading.warn(fmt::format("no flag's team is {}, so the map cannot host capture-the-flag",
                               kTeamNames[static_cast<size_t>(team)]));
  map.set_places(std::move(spawns), std::move(pickups), std::move(flags));
  if (reading.buried.empty())
    furnish(map);
  else
    furnish_outside(reading.buried, map);
  return {std::move(map), std::move(reading.warnings)};
}

/// A bare word that is no file was probably meant for one of our names.
void check_is_no_misspelt_name(const fs::path& file) {
  if (std::error_code unknown; file.has_parent_path() || file.has_extension() || fs::exists(file, unknown)) return;
  std::vector<std::string_view> names;
  for (const auto& [name, text] : embedded::shipped_maps()) names.push_back(name);
  names.emplace_back("random");
  throw BadInput(unknown_name("map or file", file.string(), names));
}

/// A picture is sent to every player, so a map from a stranger must not be able to name any on the machine.
void check_is_near(const fs::path& picture, const fs::path& map_file) {
  // It follows links, and is empty if it cannot.
  std::error_code unknown;
  const fs::path way = fs::relative(fs::absolute(picture), fs::absolute(map_file).parent_path(), unknown);
  if (way.empty() || std::ranges::count(way, "..") > 2)
    throw BadInput(fmt::format("{} is not read: a picture must be within the folder two above the map's",
                               shown_path(picture.string())));
}

std::string read_beside(const fs::path& map_file, std::string name, Source::Use use) {
  std::ranges::replace(name, '\\', '/');
  const fs::path path = map_file.parent_path() / name;
  if (use == Source::Use::picture) check_is_near(path, map_file);
  // A pipe or a device might never end.
  if (std::error_code unknown; fs::is_other(path, unknown))
    throw BadInput(fmt::format("cannot read {}: it is not a file", shown_path(path.string())));
  return read_file(path);
}

}  // namespace

Loaded load_source(const Source& source) {
  Reading reading = read_map(source);
  if (reading.layout.title.empty()) reading.layout.title = fs::path(source.name).stem().string();
  return naming_file(source.name, [&] { return playable(std::move(reading)); });
}

Loaded load(const std::string& name_or_file, uint64_t seed, int pixels_per_cell) {
  if (name_or_file == "random")
    return {generate({static_cast<Terrain>(seed % kTerrainNames.size()), kRandomSide, kRandomSide, seed})};
  if (const auto shipped = embedded::shipped_maps(); shipped.contains(name_or_file))
    return load_source({name_or_file + ".toml", shipped.at(name_or_file)});
  check_is_no_misspelt_name(name_or_file);
  const std::string bytes = read_file(name_or_file);
  const auto open = [&](const std::string& name, Source::Use use) { return read_beside(name_or_file, name, use); };
  return load_source({name_or_file, bytes, open, pixels_per_cell});
}

Map load_map(const std::string& name_or_file, uint64_t seed) { return load(name_or_file, seed).map; }

std::vector<std::string> shipped_map_names() {
  std::vector<std::string> names;
  for (const auto& [name, text] : embedded::shipped_maps()) names.emplace_back(name);
  return names;
}

}  // namespace gridfire::maps
