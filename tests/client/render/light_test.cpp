#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "shared/world/cast.h"
#include "tests/client/render/stage.h"

namespace gridfire::render {
namespace {

using test::drawn;
using test::point;

constexpr Rgb kWhite{255, 255, 255};

Layout dark(Layout layout, std::vector<Light> lights) {
  layout.ambient = layout.fog = {};
  layout.lights = std::move(lights);
  return layout;
}

Layout dark_hall(std::vector<Light> lights) { return dark({.cells = {12, 12}}, std::move(lights)); }

double red_at(const LightGrid& grid, Vec2 at) { return grid.at(at, {}).r / double{Gain::kOne}; }

double unshadowed(const Light& light, Vec2 at) {
  const double nearness = 1 - std::pow(length(at - light.position).to_double() / light.radius.to_double(), 2);
  return nearness > 0 ? nearness * nearness * light.colour.r / 255 : 0;
}

Vec2 anywhere(Random& random, Fixed side = 12_fx) { return {random.between(0_fx, side), random.between(0_fx, side)}; }

/// A ring of thin walls round (6, 6).
Wall ring(Random& random, int corners) {
  Wall wall;
  for (int i = 0; i < corners; ++i) {
    const Direction way = direction(Angle::from_degrees(360.0 * i / corners + random.below(100 / corners)));
    wall.points.push_back(point(6, 6) + way * random.between(2.5_fx, 3_fx));
  }
  wall.points.push_back(wall.points[0]);
  return wall;
}

/// Each holds (6, 6) in, and is convex or nearly so.
std::vector<Layout> enclosures() {
  Random random(2);
  std::vector<Layout> all(9, dark_hall({}));
  all[0].walls.push_back({{point(6, 3), point(9, 6), point(6, 9), point(3, 6), point(6, 3)}});
  all[1].walls.push_back({{point(4, 4), point(8, 4), point(8, 8.0625), point(4, 8.0625), point(4, 4)}});
  for (int i = 2; i < 8; ++i) all[i].walls.push_back(ring(random, i + 1));
  for_each_cell({0, 0}, {11, 11}, [&](CellPos cell) {
    if (std::max(std::abs(cell.x - 6), std::abs(cell.y - 6)) == 3) all[8].cells[cell].kind = CellKind::solid;
  });
  all[8].cells[{9, 6}].kind = CellKind::door_y;
  all[8].cells[{3, 3}].kind = CellKind::open;  // Its neighbours touch only at a corner.
  return all;
}

TEST(Light, FadesToNothingAtItsRadiusInItsOwnColour) {
  const Light light{point(6.2, 5.7), 5_fx, {200, 100, 0}};
  const Map map(dark_hall({light}));
  const LightGrid grid(map);
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const Vec2 at = anywhere(random);
    const Gain gain = grid.at(at, {});
    ASSERT_NEAR(red_at(grid, at), unshadowed(light, at), 0.012) << at;
    ASSERT_NEAR(gain.g, gain.r / 2.0, 300);
    ASSERT_EQ(gain.b, 0);
  }
}

TEST(Light, AddsToTheAmbientUpToTwiceAsBright) {
  Layout layout =
      dark_hall({{point(3, 3), 4_fx, {128, 0, 0}}, {point(9, 9), 4_fx, kWhite}, {point(9, 9), 4_fx, kWhite}});
  layout.ambient = kWhite;
  const Map map(layout);
  const LightGrid grid(map);
  EXPECT_NEAR(red_at(grid, point(10, 1)), 1, 0.01);
  EXPECT_NEAR(red_at(grid, point(3, 3)), 1.5, 0.02);
  EXPECT_NEAR(red_at(grid, point(9, 9)), 2, 0.02);
}

TEST(Light, IsStoppedByCellsPillarsAndWalls) {
  Layout layout = dark_hall({{point(6.5, 6.5), 8_fx, kWhite}});
  layout.cells[{8, 6}].kind = CellKind::solid;
  layout.pillars.push_back({point(4.5, 6.5), 0.4_fx});
  layout.walls.push_back({{point(6, 4.4), point(7, 4.6)}});
  const Map map(layout);
  const LightGrid grid(map);
  for (const Vec2 shaded : {point(9.5, 6.5), point(3.5, 6.5), point(6.5, 3.5)}) EXPECT_EQ(red_at(grid, shaded), 0);
  EXPECT_GT(red_at(grid, point(6.5, 9.5)), 0.7);
}

TEST(Light, NeitherLeaksThroughWallsNorDarkensAlongThem) {
  Random random(4);
  const Light light{point(6, 6), 12_fx, kWhite};
  for (Layout& layout : enclosures()) {
    layout.lights = {light};
    const Map map(layout);
    const LightGrid grid(map);
    for (int i = 0; i < 3000; ++i) {
      const Hit hit = *cast(map, {}, {light.position, direction(random.angle()), 12_fx});
      const Fixed gap = random.between(0.002_fx, 0.2_fx);
      const Vec2 inside = hit.point + hit.normal * gap;
      const Vec2 outside = hit.point - hit.normal * gap;
      const bool by_the_door = cell_of(inside) == CellPos{9, 6};
      if (in_sight(map, {}, light.position, inside) && !by_the_door) {
        ASSERT_NEAR(red_at(grid, inside), unshadowed(light, inside), 0.05) << inside;
      }
      if (!map.is_solid(cell_of(outside))) {
        ASSERT_EQ(red_at(grid, outside), 0) << outside;
      }
    }
    EXPECT_EQ(red_at(grid, point(3.99, 3.99)), 0);
  }
}

TEST(Light, LeavesNoGlowInAPictureOfADarkRoomAndNoShadowInALitOne) {
  Random random(6);
  for (Layout& layout : enclosures()) {
    for (Cell& cell : layout.cells.values()) cell.wall = cell.floor = cell.ceiling = Material::concrete;
    layout.view_distance = 256_fx;
    for (const Vec2 outside : {point(1, 1), point(11, 1), point(1, 11), point(11, 11), point(11, 6.5)})
      layout.lights.push_back({outside, 32_fx, kWhite});
    const Scenery lit_outside = test::plain_scenery(layout);
    layout.lights = {{point(6.2, 6.4), 32_fx, kWhite}};
    const Scenery lit_inside = test::plain_scenery(layout);
    for (int view = 0; view < 6; ++view) {
      const Camera camera{point(5.5, 5.5) + anywhere(random, 1_fx), direction(random.angle())};
      const auto red = [](Pixel one) { return colour_of(one).r; };
      EXPECT_EQ(red(std::ranges::max(test::picture({lit_outside, camera}, 320, 200).values(), {}, red)), 0);
      EXPECT_GT(red(std::ranges::min(test::picture({lit_inside, camera}, 320, 200).values(), {}, red)),
                test::plain_colour(Material::concrete).r * 0.55);
    }
  }
}

TEST(Light, ChangesSmoothlyAlongASlantedWall) {
  for (const double rise : {6.0, 4.3}) {
    Layout layout = dark_hall({{point(5, 7), 2.5_fx, kWhite}, {point(5, 7), 2.5_fx, kWhite}});
    layout.walls.push_back({{point(3, 6 - rise / 2), point(9, 6 + rise / 2)}, Material::blue});
    const Image image = test::picture({test::plain_scenery(layout), test::camera_at(4.6, 7.4, 315_deg, 70)}, 1200, 9);
    for (int x = 1; x < image.width(); ++x)
      ASSERT_NEAR(colour_of(image[{x, 4}]).b, colour_of(image[{x - 1, 4}]).b, 2) << rise << ' ' << x;
  }
}

TEST(Light, FallsOnSpritesUnlessTheyGlow) {
  const Scenery scenery = test::plain_scenery(dark_hall({{point(6, 6), 8_fx, {0, 255, 0}}}));
  const Billboard billboard(Image(4, 4, pixel({200, 200, 200})), 1, 1);
  for (const bool glows : {false, true}) {
    const std::vector<Sprite> sprites{{.billboard = &billboard, .position = point(6, 6), .full_bright = glows}};
    const Rgb seen = colour_of(test::picture({scenery, test::camera_at(5, 6, 0_deg), {}, sprites}, 40, 40)[{20, 20}]);
    EXPECT_NEAR(seen.r, glows ? 200 : 0, 6);
    EXPECT_NEAR(seen.g, 200, 6);
  }
}

TEST(Light, FromInsideAWallOrOnTheMapsEdgeDoesNoHarm) {
  Layout layout =
      dark(drawn({".....", "..#..", "....."}), {{point(2.5, 1.5), 4_fx, kWhite}, {point(5, 3), 1_fx, kWhite}});
  layout.pillars.push_back({point(0.5, 0.5), 0.3_fx});
  layout.lights.push_back({point(0.6, 0.5), 4_fx, kWhite});
  const Map map(layout);
  const LightGrid grid(map);
  for (const Vec2 at : {point(1.9, 1.5), point(3.1, 1.5), point(1, 0.5), point(-7, 90)}) EXPECT_EQ(red_at(grid, at), 0);
  EXPECT_GT(red_at(grid, point(4.8, 2.8)), 0.6);
}

}  // namespace
}  // namespace gridfire::render
