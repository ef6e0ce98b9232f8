#include <gtest/gtest.h>

#include "protocol/messages/map_codec.h"
#include "protocol/messages/request.h"
#include "protocol/messages/snapshot.h"
#include "shared/text/bad_input.h"
#include "tests/support/worlds.h"

namespace gridfire::protocol {
namespace {

using test::point;

TEST(Messages, EachRequestAndNoticeComesBackAsItWas) {
  for (const Request& request :
       std::vector<Request>{Join{"Zoë", " p\tw ", true, UINT64_MAX}, Say{"hi", true}, ChooseRole{false, Team::blue},
                            Follow{true}, Vote{3}, ShowScores{}, ShowScores{0}})
    EXPECT_TRUE(decode_request(encode_request(request)) == request) << request.index();
  const Party party{PlayerId{kMaxPlayers - 1}, Team::orange, "one"};
  const Round round{Mode::capture_the_flag, Phase::playing, Tick{0}, 3, {{{1, FlagPlace::dropped, point(3, 4)}, {2}}}};
  for (const Notice& notice : std::vector<Notice>{
           Stage{255, "server", {7, 9}, true, 600}, round, Round{}, Standing{1, 2, 3, 4}, Name{party.id, "one"},
           Kill{party, {}, Weapon::rail}, Chat{"one", Team::blue, true, true, "hi"},
           Scoreboard{1, 17, {{party, true, 5, 4, 3, 150}}}, Scoreboard{}, Ballot{{{"map", 2}}}})
    EXPECT_TRUE(decode_notice(encode_notice(notice)) == notice) << notice.index();
}

TEST(Messages, AValueOutOfRangeIsRefused) {
  EXPECT_FALSE(decode_request(encode_request(ChooseRole{.team = Team{3}})));
  for (const Notice& notice :
       std::vector<Notice>{Name{PlayerId{kMaxPlayers}}, Round{Mode{3}}, Standing{-1}, Kill{.weapon = Weapon{3}},
                           Stage{1, "", {1, kMaxPackedMapBytes + 1}}, Ballot{std::vector<Choice>(kMaxChoices + 1)}})
    EXPECT_FALSE(decode_notice(encode_notice(notice))) << notice.index();
}

TEST(Packets, TheFullestFromAClientFitsTheSmallestDatagramAndKeepsItsCommands) {
  std::vector<Command> commands(60);
  const Tick acked{UINT32_MAX - 5};
  for (int i = 0; i < 60; ++i)
    commands[i] = at_wire_precision({33_deg, {0xff}, Sequence{UINT32_MAX - 9} + i, acked + i, {acked - 3, 77}, 200});
  const Bytes stream(128);
  PacketCodec codec;
  const ByteView bytes =
      codec.write(ClientPacket{9, acked, std::chrono::milliseconds(5), commands, {1, 2, stream}, {}, true});
  EXPECT_LE(bytes.size() + kMaxEnvelope, kMinDatagram);
  EXPECT_TRUE(
      std::ranges::equal(codec.read_client_packet(bytes)->commands, std::span(commands).first(kMaxCommandsInPacket)));
}

/// A world in which anything may happen to anyone between two snapshots.
void stir(std::vector<SeenPlayer>& seats, std::vector<PlayerId>& ids, Random& random) {
  ids.clear();
  for (SeenPlayer& player : seats) {
    const Fixed reach = random.chance(0.1) ? 5_fx : 2_fx;
    if (random.chance(0.7)) player.position += {random.between(-reach, reach), random.between(-reach, reach)};
    if (random.chance(0.3)) player.facing = random.angle();
    if (random.chance(0.1)) player.condition = static_cast<Condition>(random.below(4));
    if (random.chance(0.05)) player.team = static_cast<Team>(random.below(3));
    if (random.chance(0.05)) player.has_flag = !player.has_flag;
    if (random.chance(0.05)) ++player.spawns;
    player = at_wire_precision(player);
    if (random.chance(0.8)) ids.push_back(player.id);
  }
}

TEST(Snapshots, ADeltaRebuildsThePlayersFromAnyBaseline) {
  const Map map(Layout{.cells = {600, 600}});
  Random random(1);
  std::vector<SeenPlayer> seats(70);
  for (uint16_t id = 0; id < 70; ++id) seats[id] = {.id = PlayerId{id}, .position = point(300, 300)};
  std::vector<PlayerId> ids;
  View view;
  PacketCodec codec;
  PlayerDelta delta;
  for (int i = 0; i < 1000; ++i) {
    const auto [past_seats, past_ids, baseline] = std::tuple(seats, ids, view);
    stir(seats, ids, random);
    const PlayerState self{{random.between(200_fx, 400_fx), random.between(200_fx, 400_fx)},
                           {-kRunSpeed, kRunSpeed},
                           random.angle(),
                           {Weapon::rail, 1, {2, 3, 4}},
                           5};
    delta.compute({past_ids, past_seats}, {ids, seats}, self.position);
    const ByteView bytes = codec.write(
        ServerPacket{Snapshot{.self = self, .changed = delta.changed, .moves = delta.moves, .entries = delta.entries}});
    ASSERT_TRUE(apply_snapshot(map, baseline, *PacketCodec::read_server_packet(bytes)->snapshot, view));
    ASSERT_EQ(view.self, self);
    ASSERT_TRUE(std::ranges::equal(view.others, ids, {}, {}, [&](PlayerId id) { return seats[index(id)]; }));
  }
}

TEST(Snapshots, OneThatDoesNotFitItsBaselineOrTheMapIsRefused) {
  const Map map(Layout{.cells = {8, 8}});
  const View baseline{.others = {{.position = point(1, 1)}}};
  const std::vector<uint8_t> first{1};
  const std::vector<uint8_t> pickup{0};
  const std::vector<wire::Move> off_the_map{{-100, 0, 0}};
  const std::vector<wire::Entry> out_of_order{{5, 0, 0, 0, 0}, {4, 0, 0, 0, 0}};
  const std::vector<wire::Door> far_door{{64769, 1, 0, 9}};
  View view;
  EXPECT_TRUE(apply_snapshot(map, baseline, {}, view));
  for (const Snapshot& snapshot :
       {Snapshot{.changed = first}, Snapshot{.changed = first, .moves = off_the_map}, Snapshot{.entries = out_of_order},
        Snapshot{.taken = pickup}, Snapshot{.doors = far_door}, Snapshot{.self = {point(9, 1)}}})
    EXPECT_FALSE(apply_snapshot(map, baseline, snapshot, view));
}

TEST(MapCodec, KeepsEverythingAndRefusesDamage) {
  Random random(1);
  Layout layout = test::cluttered(random, 20, true);
  layout.title = "Zoë's";
  layout.view_distance = 9.5_fx;
  layout.fog = {1, 2, 3};
  layout.lights = {{point(1, 2), 3_fx, {4, 5, 6}}};
  layout.props = {{point(2, 3), PropKind::torch}};
  layout.textures = {{"own", 16, std::vector<Rgb>(256, {7, 8, 9})}};
  layout.spawns = {{point(3, 4), 45_deg, Team::blue}};
  layout.pickups = {{point(4, 5), PickupKind::rail}};
  layout.flags = {{point(5, 6), Team::orange}};
  Bytes packed = pack_map(layout);
  EXPECT_TRUE(unpack_map(packed).layout() == layout);

  packed[packed.size() / 2] ^= 1;
  EXPECT_THROW((void)unpack_map(packed), BadInput);
  layout.lights[0].radius = 1000_fx;
  EXPECT_THROW((void)unpack_map(pack_map(layout)), BadInput);
}

}  // namespace
}  // namespace gridfire::protocol
