#include "maps/formats/save.h"
#include "maps/generator/generate.h"
#include "maps/tool/command.h"

namespace gridfire::maps {
namespace {

void generate_map(const Arguments& arguments) {
  const auto [width, height] = arguments.size("--size", kMinGeneratedSide, kMaxMapSide);
  Recipe recipe{.width = width, .height = height, .seed = arguments.seed("--seed")};
  arguments.read("--kind", program::choice(recipe.terrain, kTerrainNames));
  save_map(generate(recipe).layout(), arguments.text("--out"));
}

}  // namespace

ToolCommand generate_command() {
  Recipe usual;
  const program::Binding kind = program::choice(usual.terrain, kTerrainNames);
  return {"generate",
          "Make a connected, lit and furnished map from a seed",
          {{"--kind", kind.form, "What kind of place it is", kind.show()},
           {"--size", "WxH", "In cells. One number gives a square", std::to_string(usual.width)},
           {"--seed", "N", "The same seed gives the same map", std::to_string(usual.seed)},
           {"--out", "MAP.toml", "Where to write the map"}},
          generate_map};
}

}  // namespace gridfire::maps
