// What is where in the picture.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include "tests/client/render/stage.h"
#include "tests/support/brute_force.h"

namespace gridfire::render {
namespace {

using test::camera_at;
using test::drawn;
using test::picture;
using test::plain_colour;
using test::plain_scenery;
using test::point;

constexpr Rgb kMagenta{255, 0, 255};

/// Fog is slight, because the view distance is long.
Layout hall(int width, int height) { return {.cells = {width, height}, .view_distance = 256_fx, .fog = {}}; }

bool is_near(Pixel actual, Rgb expected, int tolerance = 12) {
  const Rgb colour = colour_of(actual);
  return std::max({std::abs(colour.r - expected.r), std::abs(colour.g - expected.g),
                   std::abs(colour.b - expected.b)}) <= tolerance;
}

int count_near(const Image& image, Rgb colour) {
  return static_cast<int>(std::ranges::count_if(image.values(), [&](Pixel one) { return is_near(one, colour); }));
}

Billboard magenta(float width, float height) { return {Image(32, 32, pixel(kMagenta)), width, height}; }

/// Black, with a red top left quarter.
Layout with_marked_texture(Layout layout) {
  layout.textures.push_back({"marked", 16, std::vector<Rgb>(256)});
  for_each_cell({0, 0}, {7, 7}, [&](CellPos at) { layout.textures[0].texels[at.y * 16 + at.x] = {255, 0, 0}; });
  return layout;
}

Grid<float> depths(const Scene& scene, int width, int height) {
  Image image(width, height);
  Renderer renderer;
  renderer.draw(scene, frame_of(image));
  return renderer.pixel_depths(scene);
}

TEST(Depth, AgreesWithBruteForce) {
  Random random(5);
  for (int world = 0; world < 40; ++world) {
    Layout layout = test::cluttered(random, 16, world % 5 != 0);
    layout.view_distance = 9_fx;
    const Scenery scenery = plain_scenery(layout);
    const Camera camera{test::free_spot(scenery.map(), random), direction(random.angle()),
                        static_cast<float>(random.between(20, 170))};
    // In a wide frame most columns are interpolated.
    const int width = world % 2 == 0 ? 101 : 1501;
    const int height = random.between(40, 70);
    const Grid<float> found = depths({scenery, camera}, width, height);
    const double focal = width / 2.0 / std::tan(camera.field_of_view / 360 * std::numbers::pi);
    for (int x = 0; x < width; ++x) {
      const double side = (x + 0.5 - width / 2.0) / focal;
      const auto [ahead_x, ahead_y] = camera.facing;
      const Direction way{static_cast<int>(ahead_x - ahead_y * side), static_cast<int>(ahead_y + ahead_x * side)};
      const double wall = test::BruteForce(scenery.map(), {camera.position, way}).nearest;
      for (int y = 0; y < height; ++y) {
        const double flat = 0.5 * focal / std::max(std::abs(y + 0.5 - height / 2.0), 1e-9);
        ASSERT_NEAR((found[{x, y}]), std::min({wall, flat, 9.0}), 0.003) << world << ' ' << x << ' ' << y;
      }
    }
  }
}

TEST(Depth, IncludesSpritesAndPutsTheSkyAtTheViewDistance) {
  Layout layout = hall(9, 9);
  for (Cell& cell : layout.cells.values()) cell.ceiling = Material::sky;
  const Scenery scenery = plain_scenery(layout);
  const Billboard billboard = magenta(1, 1);
  const std::vector<Sprite> sprites{{&billboard, point(4, 4.5)}};
  const Grid<float> found = depths({scenery, camera_at(1, 4.5, 0_deg), {}, sprites}, 100, 100);
  EXPECT_EQ((found[{50, 50}]), 3);
  EXPECT_EQ((found[{50, 0}]), 256);
}

TEST(Depth, ShowsACornerThatPokesThroughASlantedWallFromEveryBearing) {
  Layout layout = hall(30, 30);
  layout.cells[{20, 20}].kind = CellKind::solid;
  layout.walls = {{{point(17.1, 23.1), point(23.1, 17.1)}}};
  const Scenery scenery = plain_scenery(layout);
  for (int turn = 0; turn < 200; turn += 10) {
    const Grid<float> found = depths({scenery, test::camera_at(3, 3, 45_deg + Angle::from_raw(turn))}, 1920, 1);
    EXPECT_LT(std::ranges::min(found.values().subspan(930, 40)), 24.08F) << turn;
  }
}

TEST(Walls, AFacingWallHasOneHeightAtAnyFieldOfView) {
  const Scenery scenery = plain_scenery(hall(4, 60));
  for (const float degrees : {30.F, 60.F, 90.F, 120.F, 170.F}) {
    const Image image = picture({scenery, camera_at(2, 30.3, 0_deg, degrees)}, 401, 900);
    const double expected = 401 / 2.0 / std::tan(degrees / 360 * std::numbers::pi) / 2;
    std::set<int> heights;
    for (int x = 0; x < image.width(); ++x) {
      int height = 0;
      for (int y = 0; y < image.height(); ++y) height += image[{x, y}] == image[{x, 450}] ? 1 : 0;
      heights.insert(height);
    }
    ASSERT_EQ(heights.size(), 1U) << degrees;
    EXPECT_NEAR(*heights.begin(), expected, 1) << degrees;
  }
}

TEST(Walls, ShowATextureTheRightWayRoundOnAllFourFaces) {
  Layout layout = with_marked_texture(hall(5, 5));
  layout.cells[{2, 2}] = {CellKind::solid, Material{kFirstCustomMaterial}};
  const Scenery scenery = plain_scenery(layout);
  for (const Angle facing : {0_deg, 90_deg, 180_deg, 270_deg}) {
    const Image image = picture({scenery, {point(2.5, 2.5) - direction(facing) * 1_fx, direction(facing)}}, 64, 64);
    image.for_each_position([&](CellPos at) {
      ASSERT_EQ(colour_of(image[at]).r > 100, at.x < 32 && at.y < 32) << facing.degrees() << ' ' << at.x << ' ' << at.y;
    });
  }
}

TEST(Walls, ShadeSmoothlyRoundAPillarAndACurve) {
  Layout round = hall(9, 9);
  round.pillars.push_back({point(5, 4.5), 1_fx, Material::blue});
  Layout faceted = hall(9, 9);
  faceted.walls.push_back({{}, Material::blue});
  for (int i = 0; i <= 12; ++i)
    faceted.walls[0].points.push_back(point(5, 4.5) + direction(Angle::from_degrees(180 + i * 30)) * 1_fx);
  for (const Layout& layout : {round, faceted}) {
    const Image image = picture({plain_scenery(layout), camera_at(1, 4.5, 0_deg, 26)}, 400, 10);
    std::set<int> blues;
    for (int x = 1; x < image.width(); ++x) {
      blues.insert(colour_of(image[{x, 5}]).b);
      ASSERT_TRUE(is_near(image[{x, 5}], colour_of(image[{x - 1, 5}]), 1)) << x;
    }
    EXPECT_GT(blues.size(), 15U);
  }
}

TEST(Walls, ADoorSlidesAside) {
  const Scenery scenery = plain_scenery(drawn({"#######", "...|...", "#######"}));
  DoorSchedule doors;
  doors.approach(scenery.map(), point(2.5, 1.5), {});
  const Grid<float> found =
      depths({scenery, camera_at(2.5, 1.5, 0_deg), doors.at(Tick{} + kDoorSlideTicks / 2)}, 64, 9);
  EXPECT_FLOAT_EQ((found[{31, 4}]), 4.5);
  EXPECT_NEAR((found[{32, 4}]), 1, 1e-4);
}

TEST(Walls, FewRaysMakeWideColumns) {
  const Scenery scenery = plain_scenery(hall(9, 9));
  Camera camera = camera_at(2, 3, 20_deg);
  camera.rays = 8;
  const Grid<float> found = depths({scenery, camera}, 160, 9);
  for (int x = 1; x < 160; ++x) EXPECT_EQ(std::abs(found[{x, 4}] - found[{x - 1, 4}]) > 1e-4, x % 20 == 0) << x;
}

TEST(Flats, ShowEachCellsOwnMaterialsWhereTheProjectionSays) {
  Random random(9);
  Layout layout = hall(8, 8);
  for (Cell& cell : layout.cells.values()) {
    cell.floor = static_cast<Material>(random.between(1, 21));
    cell.ceiling = static_cast<Material>(random.between(1, 21));
  }
  const Scenery scenery = plain_scenery(layout);
  int seen = 0;
  for (int view = 0; view < 8; ++view) {
    const Camera camera{point(4.3, 3.6), direction(random.angle())};
    const Image image = picture({scenery, camera}, 640, 480);
    for (int i = 0; i < 400; ++i) {
      const CellPos cell{random.below(8), random.below(8)};
      const Vec2 spot = corner_of(cell) + Vec2{random.between(0.1_fx, 0.9_fx), random.between(0.1_fx, 0.9_fx)};
      const bool up = random.chance(0.5);
      const std::optional<ScreenPoint> shown = Projection(camera, 640, 480).project(spot, up ? 1 : 0);
      if (!shown || shown->x < 0 || shown->x >= 640 || shown->y < 0 || shown->y >= 480) continue;
      ++seen;
      ASSERT_TRUE(is_near(image[{static_cast<int>(shown->x), static_cast<int>(shown->y)}],
                          plain_colour(up ? layout.cells[cell].ceiling : layout.cells[cell].floor)));
    }
  }
  EXPECT_GT(seen, 400);
}

TEST(Flats, LieTheSameWayWhereverTheCameraFaces) {
  Layout layout = with_marked_texture(hall(5, 5));
  for (Cell& cell : layout.cells.values()) cell.floor = Material{kFirstCustomMaterial};
  const Scenery scenery = plain_scenery(layout);
  for (int degrees = 0; degrees < 360; degrees += 40) {
    const Direction facing = direction(Angle::from_degrees(degrees));
    const Camera camera{point(2.5, 2.5) - facing * 1.5_fx, facing};
    const Image image = picture({scenery, camera}, 320, 240);
    for_each_cell({0, 0}, {1, 1}, [&](CellPos quarter) {
      const auto shown = *Projection(camera, 320, 240).project(point(2.25, 2.25) + corner_of(quarter) / 2, 0);
      EXPECT_EQ(colour_of(image[{static_cast<int>(shown.x), static_cast<int>(shown.y)}]).r > 100, quarter == CellPos{});
    });
  }
}

TEST(Sky, TurnsWithTheViewAndIgnoresWhereTheCameraStands) {
  Layout layout = hall(40, 40);
  for (Cell& cell : layout.cells.values()) cell.ceiling = Material::sky;
  const Scenery scenery = plain_scenery(layout);
  for (const double x : {10.0, 25.5}) {
    // The panorama's seam, at 0 degrees, is 30 degrees to the left: 200 - 200 tan 30 = 84.5 pixels from the edge.
    const Image image = picture({scenery, camera_at(x, x, 30_deg)}, 400, 300);
    for (int column = 0; column < 400; ++column)
      ASSERT_TRUE(column == 84 || (colour_of(image[{column, 20}]).g > 128) == (column > 84)) << column;
  }
}

TEST(Fog, IsTotalAtTheViewDistance) {
  Layout layout = hall(60, 60);
  layout.view_distance = 20_fx;
  layout.fog = {200, 100, 50};
  for (const Material ceiling : {Material::panel, Material::sky}) {
    for (Cell& cell : layout.cells.values()) cell.ceiling = ceiling;
    // Rows 492 to 507 are further than 20 cells, and the rows beside them only just nearer.
    const Image image = picture({plain_scenery(layout), camera_at(30, 30, 80_deg)}, 640, 1000);
    for (int x = 0; x < 640; ++x) {
      for (int y = 492; y < 508; ++y) ASSERT_EQ(colour_of(image[{x, y}]), layout.fog);
      ASSERT_TRUE(is_near(image[{x, 491}], layout.fog, 40) && is_near(image[{x, 508}], layout.fog, 40));
    }
  }
}

TEST(Sprites, HaveTheirSizeAndHeightInTheWorld) {
  const Scenery scenery = plain_scenery(hall(9, 9));
  const Billboard billboard = magenta(0.5F, 0.25F);
  const std::vector<Sprite> sprites{{&billboard, point(3, 5), 0.6F}};
  const Image image = picture({scenery, camera_at(1, 4.5, 0_deg), {}, sprites}, 400, 300);
  image.for_each_position([&](CellPos at) {
    ASSERT_EQ(is_near(image[at], kMagenta), at.x >= 225 && at.x < 275 && at.y >= 115 && at.y < 140);
  });
}

TEST(Sprites, AreNotClippedBesideAWall) {
  const Billboard billboard = magenta(0.9F, 0.8F);
  const std::vector<Sprite> sprites{{&billboard, point(5, 4.25)}};
  Layout walled = hall(9, 9);
  for (int x = 0; x < 9; ++x) walled.cells[{x, 3}].kind = CellKind::solid;
  for (const Camera& camera : {camera_at(3, 4.5, 0_deg), camera_at(3, 6, 330_deg), camera_at(7.5, 4.6, 170_deg)}) {
    const int in_the_open = count_near(picture({plain_scenery(hall(9, 9)), camera, {}, sprites}, 400, 300), kMagenta);
    EXPECT_GT(in_the_open, 2000);
    EXPECT_EQ(count_near(picture({plain_scenery(walled), camera, {}, sprites}, 400, 300), kMagenta), in_the_open);
  }
}

TEST(Sprites, ShowAtTheScreensEdgeWhenTheirMiddleIsOffIt) {
  const Scenery scenery = plain_scenery(hall(9, 9));
  const Billboard billboard = magenta(1, 1);
  for (const double aside : {-2.25, 2.25}) {
    const std::vector<Sprite> sprites{{&billboard, point(3, 4.5 + aside)}};
    EXPECT_EQ(count_near(picture({scenery, camera_at(1, 4.5, 0_deg), {}, sprites}, 400, 300), kMagenta), 25 * 100);
  }
}

TEST(Sprites, AreHiddenByAThinWallJustInFrontAndByNearerSprites) {
  Layout layout = hall(9, 9);
  layout.walls.push_back({{point(4, 0), point(4, 4.5)}});
  const Scenery scenery = plain_scenery(layout);
  const Billboard billboard = magenta(1, 1);
  std::vector<Sprite> sprites{{&billboard, point(4.05, 4.5)}};
  const Camera camera = camera_at(2.05, 4.5, 0_deg);
  EXPECT_EQ(count_near(picture({scenery, camera, {}, sprites}, 400, 300), kMagenta), 50 * 100);

  const Billboard green(Image(4, 4, pixel({0, 255, 0})), 1, 1);
  sprites.insert(sprites.begin(), {&green, point(3.5, 4.5)});
  EXPECT_EQ(count_near(picture({scenery, camera, {}, sprites}, 400, 300), kMagenta), 0);
}

TEST(Sprites, FadeOutByTheViewDistanceInEveryDirection) {
  Layout layout = hall(40, 40);
  layout.view_distance = 8_fx;
  const Scenery scenery = plain_scenery(layout);
  const Billboard billboard = magenta(1, 1);
  const Camera camera = camera_at(20, 20, 0_deg, 170);
  const Image empty = picture({scenery, camera}, 800, 100);
  const auto contrast = [&](Angle bearing, Fixed distance) {
    const std::vector<Sprite> sprites{{&billboard, camera.position + direction(bearing) * distance}};
    const Image image = picture({scenery, camera, {}, sprites}, 800, 100);
    int most = 0;
    image.for_each_position(
        [&](CellPos at) { most = std::max(most, std::abs(colour_of(image[at]).r - colour_of(empty[at]).r)); });
    return most;
  };
  for (const Angle bearing : {0_deg, 45_deg, 80_deg, 285_deg}) {
    EXPECT_GT(contrast(bearing, 4_fx), 100);
    EXPECT_LT(contrast(bearing, 7.95_fx), 12);
    EXPECT_EQ(contrast(bearing, 8.01_fx), 0);
  }
}

TEST(Renderer, TellsWhetherAWallHidesAPoint) {
  const Scenery scenery = plain_scenery(drawn({".....", "..#..", "....."}));
  Image image(100, 50);
  Renderer renderer;
  renderer.draw({scenery, camera_at(0.5, 1.5, 0_deg)}, frame_of(image));
  const auto shows = [&](double x, double y) { return renderer.shows(*renderer.projection().project(point(x, y))); };
  EXPECT_TRUE(shows(1.9, 1.5));
  EXPECT_FALSE(shows(3.5, 1.5));
  EXPECT_TRUE(shows(3.5, 2.8));
  EXPECT_FALSE(shows(0.7, 2.5)) << "off the frame";
  EXPECT_FALSE(renderer.projection().project(point(0.2, 1.5))) << "behind the camera";
}

}  // namespace
}  // namespace gridfire::render
