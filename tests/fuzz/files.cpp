// Fuzz targets for map files, the map that a server sends, and replays.
#include "maps/formats/files.h"

#include <array>
#include <sstream>

#include "client/replay/replay.h"
#include "maps/formats/load.h"
#include "protocol/messages/compression.h"
#include "protocol/messages/map_codec.h"
#include "shared/game/hitscan.h"
#include "tests/fuzz/target.h"

namespace gridfire::fuzz {
namespace {

using namespace std::chrono_literals;

Bytes copy_of(std::string_view text) { return {text.begin(), text.end()}; }
Bytes source_file(const char* name) { return copy_of(maps::read_file(std::string(GRIDFIRE_SOURCE_DIR "/") + name)); }

/// The first byte picks the file's extension. A file that the map names has the same bytes as the map's second half.
void map_file(ByteView input) try {
  static constexpr std::array kNames{"a", "a.toml", "a.cub", "a.map", "a.tmx", "a.json", "a.png", "a.csv"};
  if (input.empty()) return;
  const std::string bytes(input.begin() + 1, input.end());
  const auto open = [&](const std::string& /*name*/, maps::Source::Use /*use*/) {
    return bytes.substr(bytes.size() / 2);
  };
  const Map map = maps::load_source(maps::Source{kNames[input[0] % kNames.size()], bytes, open}).map;
  require(!map.layout().spawns.empty(), "a map that loads has a spawn");
  for (const Spawn& spawn : map.layout().spawns) require(fits(map, {}, spawn.position), "no spawn is in a wall");
  exercise(map);
} catch (const BadInput&) {  // Expected of most inputs.
}

std::vector<Bytes> map_file_seeds() {
  std::vector<Bytes> seeds{
      source_file("maps/cloister.toml"),
      source_file("maps/tiled/template.tmx"),
      copy_of("#####\n#...#\n#. .#\n#####\n"),
      copy_of("int m[3][3] = {{1,1,1},\n{1,0,2},\n{1,1,1}};"),
      copy_of("1;1;1\r\n1;0;1\r\n1;1;1"),
      copy_of("type octile\nheight 2\nwidth 3\nmap\n@.T\n.GS\n"),
      copy_of("NO ./a.xpm\nSO ./b.png\nF 1,2,3\nC 4,5,6\n\n 111\n10N1\n1111\n"),
      copy_of(
          R"({"width":2,"height":2,"tilewidth":8,"tileheight":8,"orientation":"orthogonal","tilesets":[{"firstgid":1,"source":"a.tsx"}],
        "layers":[{"type":"tilelayer","name":"walls","width":2,"height":2,"data":[1,0,0,0]},{"type":"objectgroup","objects":[
        {"x":9,"y":1,"rotation":5,"polyline":[{"x":0,"y":0},{"x":3,"y":3}]},{"x":1,"y":9,"width":2,"height":3,"ellipse":true}]}]})"),
      copy_of(R"(<map width="1" height="2" tilewidth="8" tileheight="8" infinite="1"><layer><data encoding="base64">
        <chunk x="0" y="0" width="1" height="2">AQAAAAAAAAA=</chunk></data></layer></map>)"),
      source_file("tests/fuzz/drawing.png")};
  for (Bytes& seed : seeds) seed.insert(seed.begin(), 0);
  return seeds;
}

/// Mutations rarely survive zlib's checksum, so the input is also tried as what is inside it.
void sent_map(ByteView input) {
  for (const Bytes& packed : {Bytes(input.begin(), input.end()), protocol::compress(input)}) {
    try {
      const Map map = protocol::unpack_map(packed);
      exercise(map);
      require(ai::Navigation(map).largest_region() != ai::Region{}, "a region has cells");
    } catch (const BadInput&) {  // Expected of most inputs.
    }
  }
}

std::vector<Bytes> sent_map_seeds() {
  const Bytes packed = protocol::pack_map(sample_layout());
  return {packed, protocol::decompress(packed, protocol::kMaxPackedMapBytes)};
}

void play_through(const Bytes& file) try {
  client::Replay replay(
      protocol::ReplayFile(std::make_unique<std::istringstream>(std::string(file.begin(), file.end()))),
      [](const protocol::Notice& /*notice*/) {});
  replay.request(protocol::ShowScores{1});
  for (int i = 0; i < 8; ++i) {
    replay.request(protocol::Follow{i % 3 == 0});
    if (i == 4) replay.seek(replay.length() / 2);
    const client::Picture& picture = replay.picture();
    std::vector<Impact> impacts;
    trace(replay.map(), picture.view.doors.at(picture.doors_at), {picture.view.self.position}, picture.view.others,
          impacts);
    replay.advance(11ms);
  }
} catch (const BadInput&) {  // Expected of most inputs.
}

/// As a whole file, and as the inside of a file's one reel, of as many frames as the first byte says.
void replay(ByteView input) {
  static const Bytes opening = protocol::replay_opening({}, protocol::pack_map(sample_layout()));
  play_through({input.begin(), input.end()});
  if (input.empty()) return;
  const Bytes packed = protocol::compress(input.subspan(1));
  Bytes file = opening;
  for (const size_t number : {packed.size(), size_t{input[0]}})
    for (int shift = 0; shift < 32; shift += 8) file.push_back(static_cast<uint8_t>(number >> shift));
  file.insert(file.end(), packed.begin(), packed.end());
  play_through(file);
}

std::vector<Bytes> replay_seeds() {
  protocol::RecordedFrame frame{
      .seats = {{true}, {true}}, .taken = {0}, .shots = {{}}, .kills = {{}}, .announcements = {"news"}};
  frame.doors.set({{3, 1}, {1}, {90}});
  protocol::Reel reel{{{{PlayerId{1}, Team::blue, "name"}}}, {frame, frame}};
  ++reel.frames[1].tick;
  Bytes inside = protocol::encode_reel(reel);
  inside.insert(inside.begin(), 2);
  return {source_file("tests/replay/version-1.gfreplay"), inside};
}

}  // namespace

Layout sample_layout() {
  Layout layout{.title = "sample",
                .cells = {8, 6},
                .walls = {{{{1_fx, 4_fx}, {3_fx, 5_fx}, {6_fx, 4_fx}}}},
                .pillars = {{{6_fx, 2_fx}, 0.5_fx}},
                .lights = {{{2_fx, 2_fx}, 4_fx}},
                .props = {{{1_fx, 1_fx}}},
                .spawns = {{{1.5_fx, 1.5_fx}}, {{4.5_fx, 1.5_fx}}},
                .pickups = {{{2_fx, 1.5_fx}, PickupKind::shotgun}},
                .flags = {{{1_fx, 2_fx}, Team::orange}, {{5_fx, 1_fx}, Team::blue}}};
  layout.cells[{3, 0}].kind = CellKind::solid;
  layout.cells[{3, 1}].kind = CellKind::door_y;
  return layout;
}

void exercise(const Map& map) {
  PlayerState player{map.layout().spawns.empty() ? Vec2{} : map.layout().spawns[0].position};
  DoorSchedule doors;
  std::vector<Impact> impacts;
  for (uint32_t tick = 0; tick < 24; ++tick) {
    apply(map, doors, player, {.facing = Angle::from_raw(tick * 900), .buttons = {1}, .tick = {tick}});
    trace(map, doors.at(Tick{tick}), {player.position, Angle::from_raw(tick * 4096)}, {}, impacts);
  }
}

std::vector<Target> file_targets() {
  return {
      {"map_file", map_file, map_file_seeds}, {"sent_map", sent_map, sent_map_seeds}, {"replay", replay, replay_seeds}};
}

}  // namespace gridfire::fuzz
