#include <algorithm>

#include "maps/formats/files.h"
#include "maps/formats/load.h"
#include "maps/tool/command.h"
#include "maps/tool/plan_picture.h"

namespace gridfire::maps {
namespace {

constexpr int kUsualSide = 1600;  ///< In pixels.
constexpr int kLargestUsualScale = 48;

void plan(const Arguments& arguments) {
  const std::string& out = arguments.output("--out", "MAP");
  const Map map = load_map(arguments.text("MAP"));
  const int side = std::max(map.width(), map.height());
  const int scale = arguments.given("--scale") ? arguments.integer("--scale", 1, kMaxPictureSide / side)
                                               : std::clamp(kUsualSide / side, 1, kLargestUsualScale);
  write_file(out, encode_png(plan_picture(map, scale)));
}

}  // namespace

ToolCommand plan_command() {
  return {"plan",
          "Draw a map from above",
          {map_parameter(),
           {"--out", "TOP_DOWN.png", "Where to write the picture"},
           {"--scale", "N", "Pixels for each cell, in place of what suits a screen", ""}},
          plan};
}

}  // namespace gridfire::maps
