#include "maps/generator/generate.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "maps/generator/furnish.h"
#include "maps/generator/terrains.h"
#include "shared/text/bad_input.h"

namespace gridfire::maps {
namespace {

/// More would make a huge map slow to bake and to send.
constexpr size_t kMostLights = 16'384;
constexpr size_t kMostProps = 32'768;

/// Keeps an even sample, and returns whether any had to go.
bool thin_out(auto& things, size_t most) {
  if (things.size() <= most) return false;
  for (size_t i = 0; i < most; ++i) things[i] = things[uint64_t{i} * things.size() / most];
  things.resize(most);
  return true;
}

}  // namespace

Map generate(const Recipe& recipe) {
  if (std::min(recipe.width, recipe.height) < kMinGeneratedSide)
    throw BadInput(fmt::format("a generated map needs at least {} cells a side, not {}x{}", kMinGeneratedSide,
                               recipe.width, recipe.height));
  check_map_size(recipe.width, recipe.height);

  const auto terrain = static_cast<size_t>(recipe.terrain);
  Layout layout{.title = fmt::format("{} {}", kTerrainNames[terrain], recipe.seed),
                .cells = {recipe.width, recipe.height, Cell{CellKind::solid}}};
  Random random(recipe.seed);
  constexpr std::array kBuilders{build_rooms, build_maze, build_caves, build_field};
  kBuilders[terrain](layout, random);

  if (thin_out(layout.lights, kMostLights)) layout.ambient = {196, 190, 200};
  thin_out(layout.props, kMostProps);
  Map map(std::move(layout));
  furnish(map);
  return map;
}

}  // namespace gridfire::maps
