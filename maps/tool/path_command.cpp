#include <stdexcept>

#include <fmt/core.h>

#include "maps/formats/load.h"
#include "maps/tool/command.h"
#include "shared/ai/shortest_path.h"

namespace gridfire::maps {
namespace {

CellPos cell_at(const std::vector<double>& at, std::string_view option, const ai::CellGraph& cells) {
  const auto refuse = [&](std::string_view reason) {
    throw BadInput(fmt::format("{} {:g},{:g} is {}", option, at[0], at[1], reason));
  };
  if (at[0] < 0 || at[1] < 0 || at[0] >= cells.width() || at[1] >= cells.height())
    refuse(fmt::format("outside the {}x{} map", cells.width(), cells.height()));
  const CellPos cell{static_cast<int>(at[0]), static_cast<int>(at[1])};
  if (!cells.has_room(cell)) refuse("in a wall");
  return cell;
}

void find_path(const Arguments& arguments) {
  const std::vector<double> from = arguments.numbers("--from", 2);
  const std::vector<double> to = arguments.numbers("--to", 2);
  const ai::Navigation navigation(load_map(arguments.text("MAP")));
  const CellPos start = cell_at(from, "--from", navigation.cells());
  const CellPos goal = cell_at(to, "--to", navigation.cells());
  const std::optional<ai::Path> path = ai::shortest_path(navigation, start, goal);
  if (!path) {
    if (arguments.given("--json")) fmt::print("{{\"length\":null}}\n");
    throw std::runtime_error(fmt::format("there is no way from {},{} to {},{}", start.x, start.y, goal.x, goal.y));
  }
  if (arguments.given("--json"))
    fmt::print("{{\"length\":{:.6f},\"steps\":{}}}\n", path->length_in_cells(), path->cells.size() - 1);
  else
    fmt::print("{:.3f} cells, in {} steps\n", path->length_in_cells(), path->cells.size() - 1);
}

}  // namespace

ToolCommand path_command() {
  return {"path",
          "Measure the shortest way between two cells, eight ways and without cutting corners",
          {map_parameter(),
           {"--from", "X,Y", "The cell where it starts"},
           {"--to", "X,Y", "The cell where it ends"},
           {"--json", "", "Print the result as JSON"}},
          find_path};
}

}  // namespace gridfire::maps
