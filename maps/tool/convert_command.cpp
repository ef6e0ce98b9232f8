#include <fmt/core.h>

#include "maps/formats/load.h"
#include "maps/formats/png.h"
#include "maps/formats/save.h"
#include "maps/tool/command.h"

namespace gridfire::maps {
namespace {

void convert(const Arguments& arguments) {
  const std::string& out = arguments.output("OUT", "MAP");
  const int scale =
      arguments.given("--pixels-per-cell") ? arguments.integer("--pixels-per-cell", 1, kMaxPictureSide) : 0;
  const Loaded loaded = load(arguments.text("MAP"), 0, scale);
  for (const std::string& warning : loaded.warnings) fmt::print(stderr, "warning: {}\n", warning);
  save_map(loaded.map.layout(), out);
}

}  // namespace

ToolCommand convert_command() {
  return {"convert",
          "Write a map in Gridfire's own format, as one file",
          {map_parameter(),
           {"OUT", "", "The .toml file to write"},
           {"--pixels-per-cell", "N", "The scale of a PNG picture, in place of one that is chosen for it", ""}},
          convert};
}

}  // namespace gridfire::maps
