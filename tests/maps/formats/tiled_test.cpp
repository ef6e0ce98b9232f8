#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include "maps/formats/packing.h"
#include "tests/maps/formats/reading.h"

namespace gridfire::maps {
namespace {

using test::point;
using testing::ElementsAre;
using testing::HasSubstr;

std::string tmx(std::string_view body, std::string_view size = R"(width="3" height="2")") {
  return fmt::format("<map orientation=\"orthogonal\" {} tilewidth=\"16\" tileheight=\"8\">\n{}</map>", size, body);
}

std::string json(std::string_view layers, std::string_view more = R"("width":3,"height":2)") {
  return fmt::format("{{\"layers\":[\n{}],{},\"tilewidth\":16,\"tileheight\":8}}", layers, more);
}

std::string csv_layer(std::string_view attributes, std::string_view ids) {
  return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, ids);
}

std::string compressed(const std::string& bytes, std::string_view method) {
  std::string out(bytes.size() + 100, '\0');
  if (method.empty()) return bytes;
  if (method == "zstd") return out.substr(0, ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1));
  std::string in = bytes;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(in.data()),
                  .avail_in = static_cast<uInt>(in.size()),
                  .next_out = reinterpret_cast<Bytef*>(out.data()),
                  .avail_out = static_cast<uInt>(out.size())};
  deflateInit2(&stream, 1, Z_DEFLATED, method == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return out.substr(0, stream.total_out);
}

std::string packed_layer(const std::string& bytes, std::string_view method) {
  return fmt::format("<layer><data encoding=\"base64\" compression=\"{}\">\n  {}\n</data></layer>", method,
                     to_base64(compressed(bytes, method)));
}

TEST(Tiled, EveryEncodingGivesTheSameCells) {
  // The last tile is the first one, flipped every way.
  const std::string bytes("\1\0\0\0\0\0\0\0\2\1\0\0\0\0\0\0\0\0\0\0\1\0\0\xf0", 24);
  const Layout expected = read_text("a", tmx(csv_layer("", "1,0,258,\r\n0,0,4026531841"))).layout;
  EXPECT_THAT(rows_of(expected), ElementsAre("#.#", "..#"));
  EXPECT_EQ(cell_at(expected, 0, 0), cell_at(expected, 2, 1));
  EXPECT_NE(cell_at(expected, 0, 0), cell_at(expected, 2, 0));

  std::vector texts{
      tmx(R"(<layer><data><tile gid="1"/><tile/><tile gid="258"/><tile/><tile/><tile gid="4026531841"/></data></layer>)"),
      json(R"({"type":"tilelayer","data":[1,0,258,0,0,4026531841]})"),
      tmx(R"(<layer><data encoding="csv"><chunk x="-4" y="-1" width="4" height="2">0,0,1,0,0,0,0,0</chunk>
             <chunk x="0" y="-1" width="2" height="2">258,0,1,0</chunk></data></layer>)",
          R"(infinite="1")"),
      json(R"({"type":"tilelayer","chunks":[{"x":16,"y":16,"width":3,"height":3,"data":[1,0,258,0,0,1,0,0,0]}]})",
           R"("infinite":true)"),
      tmx(R"(<group offsetx="16">)" + csv_layer(R"(offsetx="-32" width="4" height="2")", "7,1,0,258,7,0,0,1") +
          "</group>")};
  for (const std::string_view method : {"", "zlib", "gzip", "zstd"}) {
    texts.push_back(tmx(packed_layer(bytes, method)));
    texts.push_back(json(fmt::format(R"({{"data":"{}","compression":"{}","encoding":"base64","type":"tilelayer"}})",
                                     to_base64(compressed(bytes, method)), method)));
  }
  for (const std::string& text : texts) EXPECT_TRUE(read_text("a", text).layout == expected) << text;
}

TEST(Tiled, FindsWhichLayersAndTilesAreWalls) {
  const std::string full = "1,1,1,1,1,1";
  const std::string walls = "2,0,0,0,0,2";
  const Files tileset{
      {"t.tsx",
       R"(<tileset><tile id="1"><properties><property name="Collides" value="true"/></properties></tile></tileset>)"}};
  for (const std::string& text :
       {tmx(csv_layer("", full) + csv_layer("", walls)),
        tmx(csv_layer(R"(name="Ground")", "0,1,1,1,1,0") + csv_layer("", walls) + csv_layer(R"(visible="0")", full)),
        tmx(csv_layer(R"(name="Collision" visible="0")", walls) + csv_layer(R"(name="Outdoors")", full)),
        tmx(csv_layer(R"(name="InnerWalls")", walls) + csv_layer(R"(name="OUTDOORS")", full)),
        tmx(R"(<tileset firstgid="1" source="t.tsx"/>)" + csv_layer("", "2,1,1,1,1,2")),
        json(R"({"type":"tilelayer","data":[2,1,1,1,1,2]})",
             R"("width":3,"height":2,"tilesets":[{"firstgid":1,"tileproperties":{"1":{"solid":true}}}])")})
    EXPECT_THAT(rows_of(read_text("a", text, tileset).layout), ElementsAre("#..", "..#")) << text;
}

TEST(Tiled, ObjectsAreWallsAndThingsInBothForms) {
  const Files beside{
      {"lamp.tx", R"(<template><object type="light"><properties><property name="color" value="#ff102030"/>
                                    </properties><point/></object></template>)"}};
  const Reading xml = read_text("a",
                                tmx(R"(<objectgroup offsetx="16">
      <properties><property name="material" value="wood"/></properties>
      <object x="0" y="8"><polyline points="0,0 16,8 400,8"/></object>
      <object x="16" y="16"><polygon points="0,0 16,0 0,8"/></object>
      <object x="32" y="32" width="16" height="16" rotation="90"/>
      <object x="64" y="32" width="16" height="8"><ellipse/></object>
      <object x="64" y="48" width="32" height="8"><ellipse/></object>
      <object x="0" y="0" width="9" height="9"><text>Note</text></object>
      <object name="Player Start" x="8" y="4" rotation="90"><point/></object>
      <object class="health" gid="5" x="16" y="8" width="16" height="8"/>
      <object template="lamp.tx" x="48" y="8"/>
      <object id="9" type="npc" x="1" y="1" width="9" height="9"/></objectgroup>)",
                                    R"(width="8" height="8")"),
                                beside);
  const Reading other = read_text("a",
                                  json(R"({"type":"objectgroup","offsetx":16,
      "properties":[{"name":"material","value":"wood"}],"objects":[
      {"x":0,"y":8,"polyline":[{"x":0,"y":0},{"x":16,"y":8},{"x":400,"y":8}]},
      {"x":16,"y":16,"polygon":[{"x":0,"y":0},{"x":16,"y":0},{"x":0,"y":8}]},
      {"x":32,"y":32,"width":16,"height":16,"rotation":90},
      {"x":64,"y":32,"width":16,"height":8,"ellipse":true},
      {"x":64,"y":48,"width":32,"height":8,"ellipse":true},
      {"x":0,"y":0,"width":9,"height":9,"text":{"text":"Note"}},
      {"name":"Player Start","x":8,"y":4,"rotation":90,"point":true},
      {"class":"health","gid":5,"x":16,"y":8,"width":16,"height":8},
      {"template":"lamp.tx","x":48,"y":8},
      {"id":9,"type":"npc","x":1,"y":1}]})",
                                       R"("width":8,"height":8)"),
                                  beside);
  const Layout& layout = xml.layout;
  EXPECT_TRUE(layout == other.layout);
  ASSERT_EQ(layout.walls.size(), 4U);
  EXPECT_EQ(layout.walls[0], (Wall{{point(1, 1), point(2, 2), point(8, 2)}, Material::wood}));
  EXPECT_THAT(layout.walls[1].points, ElementsAre(point(2, 2), point(3, 2), point(2, 3), point(2, 2)));
  EXPECT_THAT(layout.walls[2].points, ElementsAre(point(3, 4), point(3, 6), point(2, 6), point(2, 4), point(3, 4)));
  EXPECT_THAT(layout.walls[3].points, testing::IsSupersetOf({point(7, 6.5)}));
  EXPECT_THAT(layout.pillars, ElementsAre(Pillar{point(5.5, 4.5), 0.5_fx, Material::wood}));
  EXPECT_THAT(layout.spawns, ElementsAre(Spawn{point(1.5, 0.5), 90_deg}));
  EXPECT_THAT(layout.pickups, ElementsAre(Pickup{point(2.5, 0.5), PickupKind::health}));
  EXPECT_THAT(layout.lights, ElementsAre(Light{point(4, 1), 6_fx, {0x10, 0x20, 0x30}}));
  EXPECT_THAT(xml.warnings, ElementsAre(HasSubstr("object '9': the class 'npc' means nothing")));
}

TEST(Tiled, ADoorTakesTheCellsUnderItAndATileObjectCanBeAWall) {
  const Reading reading = read_text("a", tmx(R"(<objectgroup>
      <object class="door" x="16" y="10" width="48" height="3"/>
      <object class="door" x="64" y="28"><polyline points="0,0 -32,0"/></object>
      <object class="door" id="7" x="64" y="4"><polyline points="0,0 -48,16"/></object>
      <object class="wall" gid="1" x="0" y="24" width="16" height="8"/>
      <object gid="1" x="32" y="24" width="16" height="8"/></objectgroup>)",
                                             R"(width="5" height="5")"));
  EXPECT_THAT(rows_of(reading.layout), ElementsAre("....-", ".---.", ".....", "..--.", "....."));
  EXPECT_THAT(reading.warnings, ElementsAre(HasSubstr("object '7': it is slanted")));
  ASSERT_EQ(reading.layout.walls.size(), 1U);
  EXPECT_THAT(reading.layout.walls[0].points,
              ElementsAre(point(0, 2), point(1, 2), point(1, 3), point(0, 3), point(0, 2)));
}

TEST(Tiled, RefusesWhatIsDamagedOrTooLarge) {
  std::string deep;
  for (int i = 0; i < 100; ++i) deep = R"({"type":"group","layers":[)" + deep.append("]}");
  std::string heirs = R"(<properties><property name="a" value=")" + std::string(1 << 20, 'x') + R"("/></properties>)";
  for (int i = 0; i < 300; ++i) heirs += "<object/>";
  const std::vector<std::pair<std::string, std::string>> cases{
      {tmx("<objectgroup>" + heirs + "</objectgroup>"), "the properties come to over 256 MiB"},
      {tmx(csv_layer("", "1,1,1,1,1,1")), "has no floor"},
      {tmx(csv_layer("", "1,0")), "a:2:1: the layer is 3x2, but has 2 tiles"},
      {tmx(csv_layer("", "1,x")), "a:2:1: 'x' is not a tile's id"},
      {tmx(packed_layer(std::string(1 << 20, '\0'), "zstd")), "unpacks to over 24 bytes"},
      {tmx(packed_layer(std::string(1 << 20, '\0'), "gzip")), "unpacks to over 24 bytes"},
      {tmx(packed_layer("abc", "zlib")), "the data has 3 bytes, not 24"},
      {tmx("", R"(width="2049" height="1")"), "the limit is 2048"},
      {tmx(R"(<objectgroup><object width="99999" height="8"/></objectgroup>)", R"(infinite="1" )"),
       "the limit is 2048"},
      {tmx(R"(<objectgroup> <object x="1e30"/></objectgroup>)"), "a:2:15: x is 1e+30"},
      {tmx("<layer>"), "not valid XML"},
      {json("{,}"), "a:2:2: not valid JSON"},
      {json(R"({"type":"tilelayer","data":[-1]})"), "a tile's id is -1"},
      {json(deep), "nests more than 64 deep"},
      {R"(<map orientation="hexagonal" tilewidth="8"/>)", "make it orthogonal"},
      {R"(<tileset tilewidth="8"/>)", "a Tiled tileset, not a map"},
      {R"({"name": "package"})", "not a Tiled map"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(error_in("a", text), HasSubstr(message));
}

}  // namespace
}  // namespace gridfire::maps
