#include <fmt/core.h>

#include "maps/formats/png.h"
#include "maps/formats/toml/toml_map.h"
#include "tests/maps/formats/reading.h"

namespace gridfire::maps {
namespace {

using test::point;
using testing::ElementsAre;
using testing::HasSubstr;

/// Eight cells square, and open. What follows it starts on line 12.
std::string yard(const std::string& rest) {
  std::string text = "version = 1\ngrid = '''\n";
  for (int y = 0; y < 8; ++y) text += "........\n";
  return text + "'''\n" + rest;
}

Layout layout_of(const std::string& text, const Files& beside = {}) { return read_text("a.toml", text, beside).layout; }

TEST(TomlMap, TheLegendPlacesCellsAndThings) {
  const Layout layout = layout_of(R"(
    version = 1
    wall = "stone"
    grid = '''
      ###+##
      #S,,é#
      #,,,,+
      ##BB
    '''
    [legend]
    B = { wall = "brick" }
    "," = { floor = "grass", ceiling = "sky" }
    S = { spawn = "blue", light = { colour = "#f80", radius = 3 } }
    "é" = { pickup = "rail", floor = "sand" })");
  EXPECT_THAT(rows_of(layout), ElementsAre("###-##", "#....#", "#....|", "######"));
  EXPECT_EQ(cell_at(layout, 0, 0).wall, Material::stone);
  EXPECT_EQ(cell_at(layout, 2, 3).wall, Material::brick);
  EXPECT_EQ(cell_at(layout, 1, 1), cell_at(layout, 2, 1));
  EXPECT_EQ(cell_at(layout, 4, 1).floor, Material::sand);
  EXPECT_EQ(cell_at(layout, 4, 1).ceiling, Material::sky);
  EXPECT_THAT(layout.spawns, ElementsAre(Spawn{point(1.5, 1.5), 0_deg, Team::blue}));
  EXPECT_THAT(layout.lights, ElementsAre(Light{point(1.5, 1.5), 3_fx, {255, 136, 0}}));
  EXPECT_THAT(layout.pickups, ElementsAre(Pickup{point(4.5, 1.5), PickupKind::rail}));
}

TEST(TomlMap, AnArcStaysOnItsCircleAndIsCutAtTheEdge) {
  const Layout layout =
      layout_of(yard("curves = [{ centre = [4, 4], radius = 3, from = 0, to = 90 },"
                     "          { centre = [0, 4], radius = 2 }]"));
  ASSERT_EQ(layout.walls.size(), 3U);
  const std::vector<Vec2>& points = layout.walls[0].points;
  EXPECT_EQ(points.front(), point(7, 4));
  EXPECT_EQ(points.back(), point(4, 7));
  for (size_t i = 1; i < points.size(); ++i)
    EXPECT_NEAR(length(lerp(points[i - 1], points[i], 1, 2) - point(4, 4)).to_double(), 3, 0.003);
  EXPECT_NEAR(length(layout.walls[1].points.back() - point(0, 6)).to_double(), 0, 0.003);
}

TEST(TomlMap, ASplinePassesThroughItsPointsWithoutKinks) {
  const Layout layout = layout_of(yard("curves = [{ through = '1,4 4,1 7,4 4,7', closed = true }]"));
  const std::vector<Vec2>& points = layout.walls.at(0).points;
  EXPECT_THAT(points, testing::IsSupersetOf({point(1, 4), point(4, 1), point(7, 4), point(4, 7)}));
  EXPECT_EQ(points.front(), points.back());
  for (size_t i = 2; i < points.size(); ++i)
    EXPECT_LT(std::abs((angle_of(points[i] - points[i - 1]) - angle_of(points[i - 1] - points[i - 2])).signed_raw()),
              (7_deg).raw);
}

TEST(TomlMap, ATextureOfAnySizeIsResampled) {
  Picture picture(600, 10, {255, 0, 0});
  for_each_cell({300, 0}, {599, 9}, [&](CellPos at) { picture[at] = {0, 0, 255}; });
  const Layout layout =
      layout_of(yard("floor = 'rug'\n[textures]\nrug = 'art/rug.png'"), {{"art/rug.png", encode_png(picture)}});
  EXPECT_EQ(static_cast<int>(cell_at(layout, 0, 0).floor), kFirstCustomMaterial);
  ASSERT_EQ(layout.textures.at(0).side, 256);
  EXPECT_EQ(layout.textures[0].texels[127], (Rgb{255, 0, 0}));
  EXPECT_EQ(layout.textures[0].texels[128], (Rgb{0, 0, 255}));
}

TEST(TomlMap, ErrorsGiveThePlaceAndTheNearestName) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {yard("  titel = 'x'"), "a.toml:12:3: unknown key 'titel'; did you mean 'title'?"},
      {yard("wall = 'brik'"), "a.toml:12:8: unknown material 'brik'; did you mean 'brick'?"},
      {yard("lights = [{ at = [1, 1], color = '#fff' }]"), ":12:26: unknown key 'color'; did you mean 'colour'?"},
      {yard("lights = [{ at = [1, 1], radius = 1e9 }]"), ":12:35: radius is 1e+09; it must be from 0.25 to 32"},
      {yard("spawns = [{ at = [nan, 1] }]"), ":12:19: at is nan"},
      {yard("spawns = [{ at = [70000, 1] }]"), ":12:18: (70000, 1) is outside the 8x8 grid"},
      {yard("pickups = [{ at = [1, 1] }]"), ":12:12: the key 'kind' is missing"},
      {yard("floor = 'sky'"), ":12:9: only a ceiling can be sky"},
      {yard("fog = 7"), ":12:7: expected text in quotes for 'fog'"},
      {yard("[legend]\nlights = []"), ":13:10: 'lights' is under [legend]"},
      {yard("[legend]\nS = { wall = 'wood', spawn = true }"), ":13:30: a spawn cannot stand in a wall"},
      {yard("[textures]\na = 'gone.png'"), ":13:5: cannot read gone.png"},
      {yard("fog = "), ":12:7: not valid TOML"},
      {"version = 1\r\ngrid = '''\r\n  ###\r\n\r\n  #.?\r\n'''", ":5:5: '?' is not in the legend"},
      {"version = 1\ngrid = '#?'", ":2:10: '?' is not in the legend"},
      {"version = 2\nportals = 1", ":1:11: the map is in version 2 of the format, and this program reads up to 1"},
      {"grid = '.'", "starts with 'version = 1'"},
      {"version = 1\ngrid = '" + std::string(2049, '.') + "'", "the limit is 2048 a side"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(error_in("a.toml", text), HasSubstr(message));
}

Layout any_layout(Random& random) {
  Layout layout{.title = "\"Quotes\" \\ é\n'''", .cells = {random.between(1, 60), random.between(1, 60)}};
  const auto colour = [&] { return Rgb{random.below(uint8_t{255}), random.below(uint8_t{255}), 255}; };
  for (int i = random.below(3); i > 0; --i) {
    CustomTexture& texture = layout.textures.emplace_back(CustomTexture{fmt::format("my \"art\".{}", i), 16 << i});
    for (int texel = 0; texel < texture.side * texture.side; ++texel) texture.texels.push_back(colour());
  }
  const size_t variety = 1 + random.below(kMaterialNames.size() - 1);
  const auto material = [&] {
    const bool own = !layout.textures.empty() && random.chance(0.1);
    return static_cast<Material>(own ? kFirstCustomMaterial + random.below(layout.textures.size())
                                     : 1 + random.below(variety));
  };
  const auto anywhere = [&] {
    const Vec2 end = corner_of({layout.cells.width(), layout.cells.height()});
    return random.chance(0.1) ? end : Vec2{random.between(0_fx, end.x), random.between(0_fx, end.y)};
  };
  for (Cell& cell : layout.cells.values())
    cell = {static_cast<CellKind>(random.below(4)), material(), material(),
            random.chance(0.2) ? Material::sky : material()};
  for (int i = random.below(8); i > 0; --i) {
    layout.walls.push_back({std::vector<Vec2>(random.between(2, 12)), material()});
    std::ranges::generate(layout.walls.back().points, anywhere);
    layout.pillars.push_back({anywhere(), random.between(kMinPillarRadius, kMaxPillarRadius), material()});
    layout.lights.push_back({anywhere(), random.between(0.25_fx, kMaxLightRadius), colour()});
    layout.props.push_back({anywhere(), static_cast<PropKind>(random.below(kPropNames.size()))});
    layout.spawns.push_back({anywhere(), random.angle(), static_cast<Team>(random.below(3))});
    layout.pickups.push_back({anywhere(), static_cast<PickupKind>(random.below(kPickupNames.size()))});
    layout.flags.push_back({anywhere(), static_cast<Team>(random.below(3))});
  }
  layout.view_distance = random.between(kMinViewDistance, kMaxViewDistance);
  layout.fog = colour();
  layout.ambient = colour();
  return layout;
}

TEST(TomlMap, ReadsBackAnyLayoutThatItWrites) {
  for (uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Layout layout = any_layout(random);
    EXPECT_TRUE(layout_of(write_toml_map(layout)) == layout) << "seed " << seed;
  }
}

}  // namespace
}  // namespace gridfire::maps
