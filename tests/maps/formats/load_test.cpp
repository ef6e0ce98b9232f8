#include "maps/formats/load.h"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "maps/formats/files.h"
#include "maps/formats/png.h"
#include "maps/formats/tiled/document.h"
#include "maps/formats/toml/toml_map.h"
#include "shared/ai/shortest_path.h"
#include "shared/world/collision.h"
#include "tests/maps/formats/reading.h"
#include "tests/support/files.h"

namespace gridfire::maps {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Load, ASpawnInAWallIsMovedOrLeftOut) {
  const Loaded loaded = load_source({"a.toml", R"(version = 1
      grid = "..######\n..######"
      spawns = [{ at = [2.2, 1] }, { at = [7, 1] }])"});
  ASSERT_EQ(loaded.map.layout().spawns.size(), 1U);
  EXPECT_TRUE(fits(loaded.map, {}, loaded.map.layout().spawns[0].position));
  EXPECT_THAT(loaded.warnings, ElementsAre("the spawn at (2.2, 1) is in a wall, and was moved to (1.7, 1)",
                                           "the spawn at (7, 1) is in a wall, and was left out"));
}

TEST(Load, NamesTheFileAndTheCause) {
  const test::ScratchFolder folder;
  const auto error_for = [](const std::string& name) { return error_of([&] { (void)load_map(name); }); };
  EXPECT_EQ(error_for(folder.write("a.txt", "##\n##")),
            folder.path("a.txt") + ": the map has no floor: every cell is a wall");
  EXPECT_THAT(error_for(folder.path("b.txt")), HasSubstr("b.txt: No such file"));
  EXPECT_THAT(error_for(folder.path()), HasSubstr("it is a folder"));
  EXPECT_THAT(error_for("radnom"), HasSubstr("did you mean 'random'?"));
  fs::resize_file(folder.path("a.txt"), kMaxFileBytes + 1);
  EXPECT_THAT(error_for(folder.path("a.txt")), HasSubstr("over the limit of 128 MiB"));
}

TEST(Load, AMapCannotNameAPictureFromAnywhereOnTheMachine) {
  const test::ScratchFolder folder;
  fs::create_directories(folder.path("one/two/three"));
  fs::create_directory_symlink(folder.path(), folder.path("one/two/three/link"));
  const std::string png = encode_png(Picture(16, 16));
  const auto error_for = [&](const std::string& picture) {
    const std::string map =
        folder.write("one/two/three/a.toml", "version = 1\ngrid = '..'\ntextures.mine = '" + picture + "'");
    return error_of([&] { (void)load_map(map); });
  };
  for (const std::string& far : {folder.write("far.png", png), folder.write("far.json", png),
                                 std::string("../../../far.png"), std::string("link/far.png")})
    EXPECT_THAT(error_for(far), HasSubstr(" is not read")) << far;
  EXPECT_EQ(error_for(folder.write("one/near.png", png)), "no error");
  EXPECT_EQ(error_for("../../near.png"), "no error");
}

TEST(Load, ASpawnWithNoFacingLooksPastThinWalls) {
  const Map map = load_source({"a.toml", R"(version = 1
    grid = "................"
    segments = [{ points = [[6, 0], [6, 1]] }]
    spawns = [{ at = [5.5, 0.5] }, { at = [4.5, 0.5], facing = 0 }])"})
                      .map;
  EXPECT_EQ(map.layout().spawns[0].facing, 180_deg);
  EXPECT_EQ(map.layout().spawns[1].facing, 0_deg);
}

TEST(Load, WarnsOfATeamThatHasNoFlag) {
  EXPECT_THAT(
      load_source({"a.toml", "version = 1\ngrid = '....'\nflags = [{ at = [1, 0.5], team = 'blue' }]"}).warnings,
      ElementsAre(testing::HasSubstr("no flag's team is orange")));
}

TEST(Load, RandomDependsOnTheSeedAlone) {
  EXPECT_TRUE(load_map("random", 5).layout() == load_map("random", 5).layout());
  EXPECT_FALSE(load_map("random", 5).layout().cells == load_map("random", 9).layout().cells);
}

TEST(Load, WhatWeShipLoadsWithoutAWarning) {
  const std::string manual = test::read_file(test::source_path("docs/maps.md"));
  const size_t start = manual.find("version = 1");
  EXPECT_THAT(load_source({"a.toml", manual.substr(start, manual.find("```", start) - start)}).warnings, ElementsAre());
  for (const std::string& name : shipped_map_names()) EXPECT_THAT(load(name).warnings, ElementsAre()) << name;

  const auto [map, warnings] = load(test::source_path("maps/tiled/template.tmx").string());
  EXPECT_THAT(warnings, ElementsAre());
  EXPECT_EQ(map.cell({6, 2}).kind, CellKind::door_y);
  EXPECT_EQ(map.cell({19, 5}).wall, Material::brick);
  EXPECT_EQ(map.cell({10, 5}), (Cell{.floor = Material::grass, .ceiling = Material::sky}));
  EXPECT_EQ(map.layout().spawns.at(1).team, Team::blue);
  EXPECT_THAT(map.layout().props, ElementsAre(Prop{test::point(3.5, 3.5), PropKind::torch}));
}

TEST(Load, ADamagedFileLoadsOrIsBadInput) {
  const std::vector<std::string> samples{
      test::read_file(test::source_path("maps/tiled/template.tmx")),
      write_toml_map(load(test::source_path("maps/tiled/template.tmx").string()).map.layout()),
      R"({"width":2,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"type":"tilelayer","data":[0,1]},
          {"type":"objectgroup","objects":[{"x":1,"y":2,"polygon":[{"x":0,"y":0},{"x":3,"y":1}]}]}]})",
      "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
      "NO a/b\nF 1,2,3\n1111\n1N01\n1111\n",
      "int a[] = {{1, 1, 1}, /* b */\n{1, 0, 1}}; // c\n",
      "a = ['###',\n'# #']\n"};
  constexpr std::string_view kMarks = "019-e.,;\"'\n {}[]<>/=#\xc3";
  Random random(1);
  int loaded = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text = random.pick(samples);
    for (int edits = random.between(1, 3); edits > 0; --edits)
      text.replace(random.below(text.size()), random.below(3), random.below(3), random.pick(kMarks));
    if (error_of([&] { (void)load_source({"a", text}); }) == "no error") ++loaded;
  }
  EXPECT_GT(loaded, 300);
}

class OthersMaps : public testing::Test {
 protected:
  void SetUp() override {
    if (!test::outside_data("maps")) GTEST_SKIP() << "OUTSIDE_DATA is not set";
  }

  static std::vector<fs::path> files_in(const std::string& folder, std::string_view ending) {
    std::vector<fs::path> files;
    for (const fs::path& file : fs::recursive_directory_iterator(*test::outside_data("maps/" + folder)))
      if (file.string().ends_with(ending)) files.push_back(file);
    EXPECT_FALSE(files.empty());
    return files;
  }

  /// The file's lines from the first that `is_row` accepts, as cells. A short row ends in wall.
  static Rows expected_rows(const fs::path& file, std::string_view floor, auto&& is_row) {
    Rows rows;
    size_t width = 0;
    std::istringstream text(test::read_file(file));
    for (std::string line; std::getline(text, line);) {
      if (line.empty() || (rows.empty() && !is_row(line))) continue;
      for (char& c : line) c = floor.find(c) != std::string_view::npos ? '.' : '#';
      rows.push_back(line);
      width = std::max(width, line.size());
    }
    for (std::string& row : rows) row.resize(width, '#');
    return rows;
  }

  static Rows loaded_rows(const fs::path& file) { return rows_of(load_map(file.string()).layout()); }
};

TEST_F(OthersMaps, MovingAiHasItsFloorAndItsPathLengths) {
  for (const fs::path& file : files_in("movingai", ".map"))
    EXPECT_EQ(loaded_rows(file), expected_rows(file, ".GS", [](const std::string& line) { return line.size() > 20; }));
  for (fs::path file : files_in("movingai", ".scen")) {
    std::istringstream text(test::read_file(file));
    const ai::Navigation navigation(load_map(file.replace_extension().string()));
    std::string skipped;
    std::getline(text, skipped);
    int rows = 0;
    CellPos from;
    CellPos to;
    for (double length = 0;
         text >> skipped >> skipped >> skipped >> skipped >> from.x >> from.y >> to.x >> to.y >> length; ++rows)
      EXPECT_NEAR(ai::shortest_path(navigation, from, to).value().length_in_cells(), length, 0.001);
    EXPECT_GT(rows, 50);
  }
}

TEST_F(OthersMaps, Cub3dHasItsFloorAndItsSpawn) {
  for (const fs::path& file : files_in("cub3d", ".cub")) {
    const auto is_row = [](const std::string& line) { return line.find_first_not_of("1 ") == std::string::npos; };
    EXPECT_EQ(loaded_rows(file), expected_rows(file, "0NSEW", is_row));
    const Spawn spawn = load_map(file.string()).layout().spawns.at(0);
    const CellPos cell = cell_of(spawn.position);
    const std::string heading(1, "ESWN"[spawn.facing.raw / (90_deg).raw]);
    EXPECT_EQ(expected_rows(file, heading, is_row)[cell.y][cell.x], '.') << file;
  }
}

TEST_F(OthersMaps, TutorialsArraysHaveTheirFloor) {
  const auto any = [](const std::string& /*line*/) { return true; };
  for (const auto& [name, floor] : {std::pair("45x7.txt", "0"), std::pair("16x16.txt", " ")}) {
    const fs::path file = files_in("arrays", name).at(0);
    EXPECT_EQ(loaded_rows(file), expected_rows(file, floor, any));
  }
  const fs::path file = files_in("arrays", "24x24.txt").at(0);
  std::string text = test::read_file(file);
  std::ranges::replace_if(
      text, [](char c) { return c < '0' || c > '9'; }, ' ');
  std::istringstream numbers(text);
  Rows rows(24);
  for (int i = 0, number = 0; numbers >> number; ++i) rows.at(i / 24) += number == 0 ? '.' : '#';
  EXPECT_EQ(loaded_rows(file), rows);
}

TEST_F(OthersMaps, TiledDecodesToTheTilesOneTo48AndHasNoFloor) {
  for (const char* form : {"map.tmx", "map.json"}) {
    for (const fs::path& file : files_in("tiled", form)) {
      Reading reading;
      int tiles = 0;
      const tiled::Document document = tiled::read_document({"a", test::read_file(file)}, reading);
      const CellPos first = document.layers.at(0).patches.at(0).first;
      document.layers[0].for_each_tile([&](CellPos at, uint32_t id) {
        EXPECT_EQ(static_cast<int>(id), 1 + (at.y - first.y) * 8 + at.x - first.x) << file;
        ++tiles;
      });
      EXPECT_EQ(tiles, 48) << file;
      EXPECT_THAT(error_of([&] { (void)load_map(file.string()); }), HasSubstr("has no floor"));
    }
  }
}

}  // namespace
}  // namespace gridfire::maps
