#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>

#include "maps/formats/load.h"
#include "maps/formats/png.h"
#include "tests/support/process.h"

namespace gridfire::maps {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class MapTool : public testing::Test {
 protected:
  static test::Finished tool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "gridfire-map");
    return test::run(std::move(arguments));
  }

  test::ScratchFolder folder;
  std::string two_rooms = folder.write("rooms.txt", "#########\n#P...#..#\n#.#..#.P#\n#...P#..#\n#########\n");
};

TEST_F(MapTool, CheckCountsAndWarnsOfSpawnsThatAreCutOff) {
  const test::Finished done = tool({"check", two_rooms, "--json"});
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out,
              AllOf(HasSubstr(R"("width":9,"height":5,"floor_cells":17)"), HasSubstr(R"("spawns":3)"),
                    HasSubstr(R"("warnings":["the spawn at (7.5, 2.5) cannot be reached from the spawn at)")));
}

TEST_F(MapTool, PathCutsNoCornerAndFailsIfThereIsNoWay) {
  EXPECT_THAT(tool({"path", two_rooms, "--from", "1,1", "--to", "4,3", "--json"}).out,
              HasSubstr(R"("length":4.414214)"));
  const test::Finished none = tool({"path", two_rooms, "--from", "1,1", "--to", "7,2", "--json"});
  EXPECT_EQ(none.status, 1);
  EXPECT_EQ(none.out, "{\"length\":null}\n");
}

TEST_F(MapTool, ConvertMakesOneFileThatPlaysTheSame) {
  folder.write("in/wall.png", encode_png(Picture(20, 30, {9, 8, 7})));
  const std::string scene = folder.write("in/a.cub", "NO wall.png\nF 1,2,3\n11111\n10N01\n11111\n");
  const Layout original = load_map(scene).layout();
  ASSERT_EQ(original.textures.size(), 2U);
  ASSERT_EQ(tool({"convert", scene, folder.path("a.toml")}).status, 0);
  std::filesystem::remove_all(folder.path("in"));
  EXPECT_TRUE(load_map(folder.path("a.toml")).layout() == original);
}

TEST_F(MapTool, GenerateGivesTheKindAndSizeThatWereAskedFor) {
  ASSERT_EQ(
      tool({"generate", "--kind", "caves", "--size", "40x30", "--seed", "7", "--out", folder.path("a.toml")}).status,
      0);
  EXPECT_THAT(tool({"check", folder.path("a.toml"), "--json"}).out,
              AllOf(HasSubstr(R"("title":"caves 7","width":40,"height":30)"), HasSubstr(R"("warnings":[])")));
}

TEST_F(MapTool, PlanShowsWallsDarkerThanFloorAndSpawnsBright) {
  ASSERT_EQ(tool({"plan", two_rooms, "--scale", "10", "--out", folder.path("a.png")}).status, 0);
  const Grid<uint8_t> plan = decode_grey_png(test::read_file(folder.path("a.png")));
  ASSERT_EQ(std::pair(plan.width(), plan.height()), std::pair(90, 50));
  const auto shade = [&](int x, int y) { return plan[{x, y}]; };
  EXPECT_LT(shade(25, 25), 50);
  EXPECT_GT(shade(65, 15), 60);
  EXPECT_GT(shade(15, 15), 220);
}

TEST_F(MapTool, TheShippedTilesetIsUpToDate) {
  ASSERT_EQ(tool({"tileset", folder.path()}).status, 0);
  EXPECT_EQ(test::read_file(folder.path("gridfire.tsx")), test::read_file(test::source_path("maps/tiled/gridfire.tsx")))
      << "run: gridfire-map tileset maps/tiled";
}

TEST_F(MapTool, BadUsageOrInputIsOneLineAndStatusTwoAndHarmsNoFile) {
  const std::string before = test::read_file(two_rooms);
  const std::string old = folder.write("old.toml", "kept");
  std::filesystem::create_symlink(two_rooms, folder.path("link.toml"));
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{}, "give a command"},
      {{"chek"}, "did you mean 'check'?"},
      {{"check"}, "check needs MAP"},
      {{"check", two_rooms, "--jsno"}, "did you mean '--json'?"},
      {{"convert", folder.write("bad.txt", "###\n#?#\n"), old}, "bad.txt:2:2: "},
      {{"convert", two_rooms, folder.path("link.toml")}, "is the file that is being read"},
      {{"convert", two_rooms, folder.path("a.tmx")}, "end its name in .toml"},
      {{"convert", two_rooms, folder.path("absent/a.toml")}, "cannot write"},
      {{"plan", two_rooms, "--out", two_rooms}, "is the file that is being read"},
      {{"render", two_rooms, "--at", "1.5,1.5,0", "--out", two_rooms}, "is the file that is being read"},
      {{"render", two_rooms, "--at", "1.5,1.5,0", "--out", old, "--depth", two_rooms},
       "is the file that is being read"},
      {{"render", two_rooms, "--at", "1.5,1.5,0", "--out", old, "--depth", old}, "must be different"},
      {{"path", two_rooms, "--from", "0,0", "--to", "1,1"}, "--from 0,0 is in a wall"},
      {{"path", two_rooms, "--from", "1,1", "--to", "1e9,1"}, "outside the 9x5 map"},
      {{"path", two_rooms, "--from", "1", "--to", "1,1"}, "--from must be 2 numbers"},
      {{"generate", "--size", "2049", "--out", old}, "from 3 to 2048"},
      {{"generate", "--kind", "moon", "--out", old}, "rooms, maze, caves, field"}};
  for (const auto& [arguments, message] : cases) {
    const test::Finished done = tool(arguments);
    EXPECT_EQ(done.status, 2) << message;
    EXPECT_THAT(done.err, HasSubstr(message));
    EXPECT_EQ(std::ranges::count(done.err, '\n'), 1) << done.err;
  }
  EXPECT_EQ(test::read_file(two_rooms), before);
  EXPECT_EQ(test::read_file(old), "kept");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 4);
}

TEST_F(MapTool, AnswersHelpAndVersion) {
  EXPECT_THAT(tool({"--help"}).out, HasSubstr("convert"));
  EXPECT_THAT(tool({"path", "--help"}).out, HasSubstr("--from"));
  EXPECT_THAT(tool({"--version"}).out, testing::StartsWith("gridfire-map "));
}

}  // namespace
}  // namespace gridfire::maps
