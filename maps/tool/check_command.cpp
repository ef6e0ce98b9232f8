#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "maps/formats/load.h"
#include "maps/generator/furnish.h"
#include "maps/tool/command.h"
#include "shared/ai/navigation.h"

namespace gridfire::maps {
namespace {

/// Warns of the spawns, pickups and flags that are cut off from the region where most spawns are.
void warn_of_the_cut_off(const Map& map, std::vector<std::string>& warnings) {
  const ai::Navigation navigation(map);
  const auto region_of = [&](Vec2 position) {
    const std::optional<CellPos> cell = navigation.locate(map, position);
    return cell ? std::optional(navigation.region(*cell)->zone) : std::nullopt;
  };
  const Vec2 home = main_spawn(map, navigation).value_or(map.layout().spawns.front().position);
  const std::optional<ai::Node> played = region_of(home);
  const auto warn = [&](std::string_view what, const auto& things) {
    const auto is_cut_off = [&](const auto& thing) { return region_of(thing.position) != played; };
    const auto first = std::ranges::find_if(things, is_cut_off);
    if (first == things.end()) return;
    const auto others = std::count_if(first + 1, things.end(), is_cut_off);
    warnings.push_back(fmt::format("the {} at {} cannot be reached from the spawn at {}{}", what,
                                   shown_point(first->position), shown_point(home),
                                   others > 0 ? fmt::format(", nor can {} more", others) : ""));
  };
  warn("spawn", map.layout().spawns);
  warn("pickup", map.layout().pickups);
  warn("flag", map.layout().flags);
}

void check(const Arguments& arguments) {
  Loaded loaded = load(arguments.text("MAP"));
  warn_of_the_cut_off(loaded.map, loaded.warnings);
  const Layout& layout = loaded.map.layout();
  const auto floor_cells =
      std::ssize(layout.cells.values()) - std::ranges::count(layout.cells.values(), CellKind::solid, &Cell::kind);
  const auto doors = std::ranges::count_if(layout.cells.values(), is_door, &Cell::kind);
  nlohmann::ordered_json report{{"title", layout.title},
                                {"width", layout.cells.width()},
                                {"height", layout.cells.height()},
                                {"floor_cells", floor_cells},
                                {"doors", doors},
                                {"segments", loaded.map.segments().size()},
                                {"pillars", layout.pillars.size()},
                                {"lights", layout.lights.size()},
                                {"props", layout.props.size()},
                                {"textures", layout.textures.size()},
                                {"spawns", layout.spawns.size()},
                                {"pickups", layout.pickups.size()},
                                {"flags", layout.flags.size()}};
  if (arguments.given("--json")) {
    report["warnings"] = loaded.warnings;
    fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    return;
  }
  for (const auto& item : report.items()) fmt::print("{:12} {}\n", item.key(), item.value().dump());
  for (const std::string& warning : loaded.warnings) fmt::print("warning: {}\n", warning);
}

}  // namespace

ToolCommand check_command() {
  return {"check",
          "Read a map, and report its errors and what may spoil a match",
          {map_parameter(), {"--json", "", "Print the report as JSON"}},
          check};
}

}  // namespace gridfire::maps
