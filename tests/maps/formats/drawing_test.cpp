#include <cmath>

#include "maps/formats/curves.h"
#include "maps/formats/load.h"
#include "maps/formats/png.h"
#include "shared/world/cast.h"
#include "tests/maps/formats/reading.h"

namespace gridfire::maps {
namespace {

using test::point;
using testing::HasSubstr;

std::string drawn_png(int width, int height, auto&& is_dark) {
  Picture picture(width, height);
  picture.for_each_position([&](CellPos at) {
    picture[at] = is_dark(Point{at.x + 0.5, at.y + 0.5}) ? Rgb{60, 30, 90} : Rgb{250, 240, 200};
  });
  return encode_png(picture);
}

TEST(Drawing, ARingPlaysAsACircleWithThePlayersInside) {
  const Map map = load_source({"a.png", drawn_png(512, 512,
                                                  [](Point at) {
                                                    return std::abs(length(at - Point{256, 256}) - 204) < 4;
                                                  })})
                      .map;
  ASSERT_EQ(map.width(), 64);
  EXPECT_LT(map.segments().size(), 200U);
  for (int degrees = 0; degrees < 360; ++degrees) {
    const Angle way = Angle::from_degrees(degrees + 0.1);
    const std::optional<Hit> hit = cast(map, {}, {point(32, 32), direction(way), 40_fx});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->distance.to_double(), 25, 0.08);
    EXPECT_LT(std::abs((angle_of(-hit->normal * 1_fx) - way).signed_raw()), (9_deg).raw) << degrees;
  }
  for (const Spawn& spawn : map.layout().spawns) EXPECT_LT(length(spawn.position - point(32, 32)), 25_fx);
}

TEST(Drawing, ABoxKeepsItsFourCorners) {
  const auto in_box = [](Point at) { return at.x > 100 && at.x < 203 && at.y > 42 && at.y < 90; };
  const Layout layout = read_text("a", drawn_png(512, 128, in_box)).layout;
  ASSERT_EQ(layout.walls.size(), 1U);
  EXPECT_EQ(layout.walls[0].points.size(), 5U);
  EXPECT_THAT(layout.walls[0].points, testing::IsSupersetOf({point(12.5, 5.25), point(25.375, 5.25),
                                                             point(25.375, 11.25), point(12.5, 11.25)}));
}

TEST(Drawing, AHairlineIsWatertight) {
  const Map map = load_source({"a.png", drawn_png(256, 256, [](Point at) { return at.x == at.y; })}).map;
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const Vec2 from{random.between(33_fx, 63_fx), random.between(1_fx, 31_fx)};
    EXPECT_FALSE(in_sight(map, {}, from, {random.between(1_fx, 31_fx), random.between(33_fx, 63_fx)}));
  }
}

TEST(Drawing, PixelArtIsACellForEachPixel) {
  Random random(3);
  for (const Rows& rows :
       {rows_of(test::cluttered(random, 200, false)),
        Rows{"###########", "#....#....#", "#....#..#.#", "#.........#", "#....#....#", "###########"}}) {
    const auto is_wall = [&](Point at) { return rows[static_cast<size_t>(at.y)][static_cast<size_t>(at.x)] == '#'; };
    const Layout layout =
        read_text("a", drawn_png(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), is_wall)).layout;
    EXPECT_EQ(rows_of(layout), rows);
    EXPECT_EQ(layout.walls.size(), 0U);
  }
}

TEST(Drawing, NothingIsPutInsideADarkShapeThoughItHasMoreRoom) {
  // A comb whose teeth are too thin to hold a solid cell, and which parts the light into small pockets.
  const auto is_dark = [](Point at) { return std::fmod(at.x + 6, 32) < 12 || std::fmod(at.y + 6, 32) < 12; };
  const Map map = load_source({.name = "a.png", .bytes = drawn_png(256, 256, is_dark), .pixels_per_cell = 8}).map;
  for (const Spawn& spawn : map.layout().spawns) EXPECT_FALSE(is_dark(point_of(spawn.position) * 8));
  for (const Pickup& pickup : map.layout().pickups) EXPECT_FALSE(is_dark(point_of(pickup.position) * 8));
}

TEST(Drawing, RefusesWhatIsDamagedOrTooLarge) {
  const auto stripes = [](Point at) { return std::fmod(at.x, 2) < 1; };
  EXPECT_THAT(error_in("a", drawn_png(64, 64, stripes).substr(0, 80)), HasSubstr("the PNG is damaged"));
  EXPECT_THAT(error_in("a", drawn_png(2049, 2, stripes)), HasSubstr("the limit is 2048"));
  EXPECT_THAT(error_in("a", drawn_png(8193, 1, stripes)), HasSubstr("the limit is 8192"));
  EXPECT_THAT(error_of([] { (void)load_source({"a", encode_png(Picture(9, 9))}); }), HasSubstr("has no floor"));
}

}  // namespace
}  // namespace gridfire::maps
