#include "shared/world/map.h"

#include <gmock/gmock.h>

#include "shared/text/bad_input.h"
#include "tests/support/worlds.h"

namespace gridfire {
namespace {

using test::point;

void expect_refused(const Layout& layout, const std::string& cause) {
  EXPECT_THAT([&] { return Map(layout); }, testing::ThrowsMessage<BadInput>(testing::HasSubstr(cause)));
}

TEST(Map, OutsideTheGridIsSolid) {
  const Map map(test::drawn({".."}));
  EXPECT_FALSE(map.is_solid({1, 0}));
  for (const CellPos outside : {CellPos{-1, 0}, {2, 0}, {0, -1}, {0, 1}}) EXPECT_TRUE(map.is_solid(outside));
}

TEST(Map, NamesTheLimitThatALayoutBreaks) {
  const Grid<Cell> cells(4, 4);
  expect_refused({}, "no cells");
  expect_refused({.cells = {kMaxMapSide + 1, 1}}, "the limit is 2048 a side");
  expect_refused({.cells = {1, 1, Cell{.floor = Material::sky}}}, "only a ceiling can be sky");
  expect_refused({.cells = {1, 1, Cell{.wall = Material{200}}}}, "no texture");
  expect_refused({.cells = cells, .walls = {{{point(1, 1), point(5, 1)}}}}, "(5, 1), outside the 4x4 grid");
  expect_refused({.cells = cells, .pillars = {{point(1, 1), 9_fx}}}, "radius is 9");
  expect_refused({.cells = cells, .pillars = std::vector<Pillar>(256, {point(1.5, 1.5), 0.1_fx})},
                 "the cell at (1, 1)");
  expect_refused({.cells = cells, .props = std::vector<Prop>(17, {point(2.5, 1.5)})}, "(2, 1) has more than 16 props");
  expect_refused({.cells = cells, .pickups = std::vector<Pickup>(17, {point(2, 1)})}, "more than 16 pickups");
  expect_refused({.cells = cells, .lights = std::vector<Light>(kMaxThings, {point(1, 1), kMaxLightRadius})},
                 "within reach of lights");
  expect_refused({.cells = cells, .textures = {{"odd", 17, {}}}}, "'odd' must be a square");
}

TEST(Map, ItsTitleIsOneLineOfText) {
  EXPECT_EQ(Map({.title = "a\n\x1b[0mb", .cells = {1, 1}}).layout().title, "a [0mb");
}

}  // namespace
}  // namespace gridfire
