#include <set>

#include "tests/maps/formats/reading.h"

namespace gridfire::maps {
namespace {

using test::point;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(PlainGrid, EveryWayOfWritingARoomGivesTheSameRoom) {
  for (const char* text : {
           "#####\n#..##\n#...#\n#####\n",
           "\xef\xbb\xbf#####\r\n#  ##  \r\n\r\n#   #\r\n#####",
           "Level 1\n=======\n\n    #####\n    #..##\n    #...#\n    #####\nby someone\n",
           "# A room\n#####\r#..##\r# its middle\r#...#\r#####\r",
           "█████\n█  ██\n█   █\n█████",
           "+---+\n|  ++\n|   |\n+---+",
           "11111\n10021\n10001\n11111",
           "5 4\n11111\n10021\n10001\n11111",
           "5x4\n11111\n10021\n10001\n11111",
           "01234\n11111\n10021\n10001\n11111",
           "########\n# My map\n########\n\n#####\n#..##\n#...#\n#####",
           "Level 1\n───────\n#####\n#..##\n#...#\n#####",
           "int map[4][5] = {{1,1,1,1,1},{1,0,0,1,1},{1,0,0,0,1},{1,1,1,1,1}};\nint main()\n{\nstart();\ndraw();\n}",
           "2024-05-01\n#####\n#..##\n#...#\n#####",
           "01234\n#####\n#..##\n#...#\n#####",
           "Level\n-----\n#####\n#..##\n#...#\n#####",
           "Level 1\n=====\n=..==\n=...=\n=====",
           "/*\n#####\n# a #\n*/\n#####\n#..##\n#...#\n#####",
           "1,2,3,4,5\n1,1,1,1,1\n1,0,0,1,1\n1,0,0,0,1\n1,1,1,1,1",
           "1,2,3,4,5\n1,0,0,1,1\n1,0,0,0,1\n1,1,1,1,1",
           ",1,2,3,4,5\n1,1,1,1,1,1\n2,1,0,0,1,1\n3,1,0,0,0,1\n4,1,1,1,1,1",
           ",A,B,C,D,F\n1,1,1,1,1,1\n2,1,0,0,1,1\n3,1,0,0,0,1\n4,1,1,1,1,1",
           "00000\n1  22\n1   2\n00000",
           "1,1,1,1,1\n1,0,0,12,1\n1,0,0,0,1\n1,1,1,1,1",
           "sep=;\nA;B;C;D;E\n1;1;1;1;1;\n1;;;1;1;\n1;;;;1;\n;;;;\n1;1;1;1;1;",
           ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,1,1\n2,1,0,0,0,1\n3,1,1,1,1,1",
           "1\t1\t1\t1\t1\n1\t0\t0\t1\t1\n1\t0.0\t0\t0\t1\n1\t1\t1\t1\t1",
           "0,0,0,0,0\n0,-1,-1,4,0\n0,-1,-1,-1,0\n0,0,0,0,0",
           "1 1 1 1 1\n1 0 0 1 1\n1 0 0 0 1\n1 1 1 1 1",
           "# # # # #\n# . . # #\n# . . . #\n# # # # #",
           "#define W 5\nint map[4][W] =\n{{1,1,1,1,1}, // top\n{1,0,\n0,1,1},/* {9} */{1,0,0,0,1},{1,1,1,1,1}};",
           "int map[] = {\n1,1,1,1,1,\n1,0,0,1,1,\n1,0,0,0,1,\n1,1,1,1,1\n};",
           "[[1,1,1,1,1],[1,0,0,1,1],[1,0,0,0,1],[1,1,1,1,1]]",
           "mini_map = [\n [1, 1, 1, 1, 1],  # north\n [1, _, _, 1, 1],\n [1, _, _, _, 1],\n [1, 1, 1, 1, 1],\n]",
           "map += L\"#####\";\nmap += L\"#..##\";\nmap += L\"#...#\";\nmap += L\"#####\";",
           "level = ['#####', '#  ##',\n '#   #', '#####']",
           "level = \"\"\"\n#####\n#..##\n#...#\n#####\n\"\"\"",
           "{{'#','#','#','#','#'},{'#','.','.','#','#'},{'#','.','.','.','#'},{'#','#','#','#','#'}}",
       }) {
    SCOPED_TRACE(text);
    Reading reading;
    EXPECT_EQ(error_of([&] { reading = read_text("a.txt", text); }), "no error");
    EXPECT_THAT(rows_of(reading.layout), ElementsAre("#####", "#..##", "#...#", "#####"));
    EXPECT_THAT(reading.warnings, ElementsAre());
  }
}

TEST(PlainGrid, KeepsToTheRenderersFastCaseButVariesItsWalls) {
  std::string text;
  for (int y = 0; y < 40; ++y) text += std::string(40, y % 3 == 0 ? '#' : '.') + '\n';
  const Layout layout = read_text("a", text).layout;
  std::set<Material> walls;
  for (const Cell cell : layout.cells.values()) {
    walls.insert(cell.wall);
    EXPECT_EQ(std::pair(cell.floor, cell.ceiling), std::pair(Cell{}.floor, Cell{}.ceiling));
  }
  EXPECT_GE(walls.size(), 4U);
  EXPECT_THAT(layout.lights, ElementsAre());
}

TEST(PlainGrid, EachWallNumberHasItsOwnMaterial) {
  const Layout layout = read_text("a", "7,1,100,7\n0,0,0,0").layout;
  EXPECT_EQ(cell_at(layout, 0, 0), cell_at(layout, 3, 0));
  EXPECT_EQ((std::set{cell_at(layout, 0, 0).wall, cell_at(layout, 1, 0).wall, cell_at(layout, 2, 0).wall}).size(), 3U);
}

TEST(PlainGrid, HasSpawnsAndDoorsAndAnOutside) {
  const Reading reading = read_text("a", "  ####\n###..#\n#P.D.\n######");
  EXPECT_THAT(rows_of(reading.layout), ElementsAre("######", "###..#", "#..|.#", "######"));
  EXPECT_THAT(reading.layout.spawns, ElementsAre(Spawn{point(1.5, 2.5), 0_deg}));
  EXPECT_THAT(reading.warnings, ElementsAre(HasSubstr("line 3 has nothing for column 6")));
}

TEST(PlainGrid, WarnsOfWhatMayBeASecondLevel) {
  EXPECT_THAT(read_text("a", "###\n#.#\n###\n\n###\n#.#\n###").warnings, ElementsAre(HasSubstr("line 5 may start")));
  EXPECT_THAT(read_text("a", "###\n\n###\n\n#.#\n\n###").warnings, ElementsAre());
}

TEST(Grids, WhatIsWrongOrAmbiguousIsRefusedWithItsPlace) {
  const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"###\n#?#\n###", "a:2:2: '?' means nothing"},
      {"##oops##\n#......#\n########", "a:1:3: 'o' means nothing"},
      {"########\n# A  B #\n########", "a:2:3: 'A' means nothing"},
      {"########\n#  //  #\n########", "a:2:4: '/' means nothing"},
      {"TTTT\n#..#\n####", "a:1:1: 'T' means nothing"},
      {"int map[][3] = {{1,1,1},{1,0,1},{1,1,1}};\nint floors[][3] = {{0,0,0},{0,2,0},{0,0,0}};",
       "a:2:19: a second grid"},
      {"11111\n10 01\n11111", "a:2:3: the grid is ambiguous"},
      {"0000000\n0000000\n00 0100\n0000000", "a:3:3: the grid is ambiguous"},
      {"1,1,1,1\n1,0,,1\n1,1,1,1", "a:2:5: the grid is ambiguous"},
      {"NaN,1,1,1\n1,0,0,1\n1,1,1,1", "a:1:1: 'NaN' is not a whole number"},
      {"1,1,1\n1,0.5,1\n1,1,1", "a:2:3: '0.5' is not a whole number"},
      {"1,1,1\n1,0\n1,1,1", "a:2:1: this row has 2 cells, and the first has 3"},
      {"{1,1,1,1,0,1,1,1,1}", "its width is unknown"},
      {std::string(2049, '.'), "the limit is 2048"},
      {" \r\n", "the file is empty"},
      {"Dear reader", "holds no map"},
      {std::string("\xff\xfe#\0.\0", 6), "save it as UTF-8"},
      {header + "...\n..", "a:6:3: this row has 2 cells, but the header says that the width is 3"},
      {header + "...", "a:5:1: the map has 1 rows, but the header says that the height is 2"},
      {"type octile\nheight 99999999999999999999\nwidth 3\nmap\n", "the limit is 2048"},
      {"NO a/n.xpm\nF 1,2,256\n111", "a:2:3: a part of the colour is 256"},
      {"NO a/n.xpm\nNO a/s.xpm\n111", "a:2:1: an earlier line has the same key"},
      {"NO a/n.xpm\n111\n1\t1", "a:3:2: a tab means nothing"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(error_in("a", text), HasSubstr(message));
}

TEST(MovingAi, OnlyGroundAndSwampAreFloor) {
  EXPECT_THAT(rows_of(read_text("a.map", "Type Octile\r\nWidth 4\r\nHeight 2\r\nMap\r\n.GS@\r\nOTW.\r\n\r\n").layout),
              ElementsAre("...#", "###."));
}

TEST(Cub, HasItsColoursHeadingsAndWhatTexturesCanBeRead) {
  const Files textures{{"../art/n.xpm",
                        "/* XPM */\nstatic char *n[] = {\n/* \"sizes\" */\n\"2 1 2 1\",\n\"  c #FF0000\",\n\". c "
                        "LightGray\",\n\" .\"};"},
                       {"s.png", "\x89PNG"}};
  const Reading reading = read_text(
      "a.cub", "R 640 480\n  NO art/n.xpm\nSO s.png\nWE absent.xpm\nF 220, 100,0\n\nC 1,2,3\n 1111\n10N0D1\n1W01\n1111",
      textures);
  const Layout& layout = reading.layout;
  const auto texels = [&](Material material) {
    return layout.textures.at(static_cast<int>(material) - kFirstCustomMaterial).texels;
  };
  EXPECT_THAT(rows_of(layout), ElementsAre("######", "#...|#", "#..###", "######"));
  EXPECT_THAT(layout.spawns, ElementsAre(Spawn{point(2.5, 1.5), 270_deg}, Spawn{point(1.5, 2.5), 180_deg}));
  EXPECT_THAT(texels(cell_at(layout, 1, 1).floor), testing::Each(Rgb{220, 100, 0}));
  EXPECT_THAT(texels(cell_at(layout, 1, 1).ceiling), testing::Each(Rgb{1, 2, 3}));
  EXPECT_EQ(texels(cell_at(layout, 2, 0).wall).front(), (Rgb{255, 0, 0}));
  EXPECT_EQ(texels(cell_at(layout, 2, 0).wall).back(), (Rgb{212, 212, 212}));
  EXPECT_LT(static_cast<int>(cell_at(layout, 1, 3).wall), kFirstCustomMaterial);
  EXPECT_THAT(reading.warnings, ElementsAre(HasSubstr("s.png: the PNG is damaged")));
}

}  // namespace
}  // namespace gridfire::maps
