// What a viewer is told of a match that the test arranges, and that it fits a packet.
#include <gmock/gmock.h>

#include "server/replication/replica.h"
#include "tests/support/worlds.h"

namespace gridfire::server {
namespace {

using namespace std::chrono_literals;
using test::point;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr PlayerId kViewer{0};
constexpr PlayerId kOther{1};

/// The first player is the viewer.
class Stage {
 public:
  Stage(Layout layout, const std::vector<Vec2>& places)
      : match_({.warm_up = 1h}, arena_of(std::move(layout), places[0]), 1, {}) {
    for (size_t i = 0; i < places.size(); ++i) match_.play(match_.join("one", true).id(), {});
    for (size_t spawned = 0; spawned < places.size(); spawned += 16) match_.finish_tick();
    for (size_t i = 0; i < places.size(); ++i) body(static_cast<PlayerId>(i)).position = places[i];
  }

  PlayerState& body(PlayerId id) { return match_.roster()[id].state; }
  const Match& match() const { return match_; }
  void leave(PlayerId id) { match_.leave(id); }
  void act(PlayerId id, Buttons buttons = {}) { match_.play(id, {.buttons = buttons, .tick = match_.tick()}); }

  const Interest& tick(int look_ahead = kLeastLookAheadTicks) {
    match_.finish_tick();
    interest_.update(surveys_.of(match_, match_.history().newest()), kViewer, look_ahead, budget, buffers_);
    return interest_;
  }

  Budget budget{protocol::kMaxDatagram};

 private:
  static ArenaPtr arena_of(Layout layout, Vec2 spawn) {
    layout.spawns = {{spawn}};
    return std::make_shared<Arena>("stage", Map(std::move(layout)));
  }

  Match match_;
  Surveys surveys_;
  InterestBuffers buffers_;
  Interest interest_;
};

Layout two_corridors() { return test::drawn({"........|...........", "####################", "........|..........."}); }

TEST(Interest, ASpawnShowsOrHidesAPlayerInTheSameTick) {
  Stage stage(two_corridors(), {point(1.5, 0.5), point(5.5, 0.5)});
  for (int tick = 0; tick < 9; ++tick) {
    const bool shown = tick % 3 == 0;
    stage.body(kOther).position = point(5.5, shown ? 0.5 : 2.5);
    EXPECT_EQ(stage.tick().players.size(), shown ? 1U : 0U) << tick;
  }
  stage.body(kViewer).position = point(1.5, 2.5);
  EXPECT_THAT(stage.tick().players, ElementsAre(kOther));
  stage.leave(kOther);
  EXPECT_THAT(stage.tick().players, IsEmpty());
}

TEST(Interest, DoorsAndPickupsOutOfSightAreWithheldAndRightWhenSeen) {
  Layout layout = two_corridors();
  layout.pickups = {{point(7.5, 2.5), PickupKind::rail}};
  Stage stage(layout, {point(1.5, 0.5), point(7.5, 2.5)});
  stage.act(kOther);
  const Interest& interest = stage.tick();
  ASSERT_EQ(stage.match().history().newest().taken.size(), 1U);
  ASSERT_EQ(stage.match().history().newest().doors.motions().size(), 1U);
  EXPECT_THAT(interest.taken, IsEmpty());
  EXPECT_THAT(interest.doors, IsEmpty());

  stage.body(kViewer).position = point(1.5, 2.5);
  stage.tick();
  EXPECT_THAT(interest.taken, ElementsAre(0));
  EXPECT_THAT(interest.doors, ElementsAre(stage.match().history().newest().doors.motions()[0]));
}

TEST(Interest, ADoorThatTheViewerOpensThroughAWallIsSent) {
  Stage stage(test::drawn({".#|."}), {point(0.7, 0.5)});
  stage.act(kViewer);
  EXPECT_EQ(stage.tick().doors.size(), 1U);
}

TEST(Interest, UnseenShotsAreRoughNoisesAndTheLoudestAreKept) {
  Layout layout{.cells = {50, 50}};
  for_each_cell({24, 24}, {26, 26}, [&](CellPos cell) { layout.cells[cell].kind = CellKind::solid; });
  layout.cells[{25, 25}].kind = CellKind::open;
  Stage stage(layout, {point(25.5, 25.5), point(25.5, 48), point(44, 25), point(25, 8), point(13, 24), point(30, 30),
                       point(24.5, 29), point(31, 19)});
  for (int id = 0; id < 8; ++id) stage.act(static_cast<PlayerId>(id), Buttons{}.with(Button::fire));
  const Interest& interest = stage.tick();
  EXPECT_THAT(interest.shots, ElementsAre(Shot{kViewer}));
  EXPECT_THAT(interest.noises, ElementsAre(Noise{Angle::from_degrees(90), 3}, Noise{Angle::from_degrees(45), 2},
                                           Noise{Angle::from_degrees(315), 2}, Noise{Angle::from_degrees(180), 1}));
}

TEST(Interest, ALongerLookAheadSeesFurtherRoundACornerUpToTheCap) {
  const auto is_sent = [](double from_corner, int look_ahead) {
    Stage stage(test::drawn({"..........", "#########.", "#########.", "#########.", "#########.", "#########."}),
                {point(8 - from_corner, 0.5), point(9.5, 5.5)});
    return !stage.tick(look_ahead).players.empty();
  };
  EXPECT_FALSE(is_sent(1, kLeastLookAheadTicks));
  EXPECT_TRUE(is_sent(1, 15));
  EXPECT_TRUE(is_sent(2.4, kMaxLookAheadTicks));
  EXPECT_FALSE(is_sent(2.6, 1000));
}

TEST(LookAhead, FollowsTheClientsLagAsFarAsTheMeasuredRoundTripAllows) {
  const Tick now{1000};
  LookAhead ahead;
  ahead.note({.seen = {now - 12}}, now);
  EXPECT_EQ(ahead.ticks(100ms), 14);
  ahead.note({.seen = {now - 900}}, now);
  EXPECT_EQ(ahead.ticks(0ms), 16);
  EXPECT_EQ(ahead.ticks(5s), kMaxLookAheadTicks);
  for (int tick = 0; tick < 30 * kTicksPerSecond; ++tick) ahead.note({.seen = {now + 50}}, now);
  EXPECT_EQ(ahead.ticks(100ms), 6 + kLeastLookAheadTicks);
}

std::vector<Vec2> scattered(size_t count, Random& random) {
  std::vector<Vec2> places(count);
  for (Vec2& place : places) place = {random.between(1_fx, 39_fx), random.between(1_fx, 39_fx)};
  return places;
}

TEST(Interest, InACrowdTheNearestAreKeptAndNoOneFlickers) {
  Random random(5);
  const std::vector<Vec2> places = scattered(700, random);
  Stage stage({.cells = {40, 40}, .view_distance = 64_fx}, places);
  const std::vector<PlayerId> first = stage.tick().players;
  ASSERT_EQ(first.size(), stage.budget.players);
  const auto distance = [&](PlayerId id) { return length(places[index(id)] - places[0]); };
  const Fixed edge = distance(std::ranges::max(first, {}, distance));
  for (PlayerId id = kOther; index(id) < places.size(); id = static_cast<PlayerId>(index(id) + 1))
    EXPECT_TRUE(distance(id) > edge - 0.05_fx || std::ranges::binary_search(first, id));

  // Everyone dodges to and fro over a cell.
  for (int tick = 0; tick < 120; ++tick) {
    for (size_t id = 1; id < places.size(); ++id)
      stage.body(static_cast<PlayerId>(id)).position.x += kRunSpeed * ((tick + 6U) / 12 % 2 == id % 2 ? 1 : -1);
    ASSERT_EQ(stage.tick().players, first) << tick;
  }
}

TEST(Budget, BoundsWhatTheCodecWrites) {
  Random random(6);
  protocol::PacketCodec codec;
  const auto some = [&]<class Item>(Item /*kind*/) { return std::vector<Item>(random.below(9)); };
  for (int round = 0; round < 20'000; ++round) {
    const std::array bytes{some(uint8_t{}), some(uint8_t{}), some(uint8_t{}), some(uint8_t{})};
    const auto moves = some(wire::Move{});
    const auto entries = some(wire::Entry{});
    const auto shots = some(wire::Shot{});
    const auto doors = some(wire::Door{});
    const protocol::Snapshot snapshot{{},      1,     1,        {},       {},       bytes[0], moves,
                                      entries, shots, bytes[1], Vitals{}, bytes[2], doors};
    const size_t size = codec.write(protocol::ServerPacket{snapshot, {1, 1, bytes[3]}}).size();
    ASSERT_LE(size, size_bound(snapshot) + bytes[3].size());
  }
}

TEST(Budget, BoundsAnyListOfPickups) {
  Bytes gaps;
  for (const uint32_t wide_gaps : {0U, 3U, 7U}) {
    std::vector<uint32_t> taken;
    for (uint32_t i = 0, pickup = 0; i < 49; ++i) taken.push_back(pickup += i < wide_gaps ? 16384 : 128);
    protocol::write_taken(taken, gaps);
    EXPECT_LE(gaps.size(), protocol::taken_bytes(taken.size()));

    Layout layout{.cells = {100, 100}};
    for (uint32_t i = 0; i <= taken.back(); ++i) layout.pickups.push_back({point(i % 100, i / 100 % 100)});
    const Map map(std::move(layout));
    View view;
    ASSERT_TRUE(protocol::apply_snapshot(map, {}, {.taken = gaps}, view));
    EXPECT_EQ(view.taken, taken);
    ++gaps.back();
    EXPECT_FALSE(protocol::apply_snapshot(map, {}, {.taken = gaps}, view)) << "there is no such pickup";
  }
}

TEST(Budget, EveryPacketFitsItsDatagramWhenEverythingHappensAtOnce) {
  Random random(7);
  Layout layout{.cells = {40, 40}};
  for (Cell& cell : layout.cells.values()) cell.kind = random.chance(0.05) ? CellKind::door_x : CellKind::open;
  for (const Vec2 place : scattered(900, random)) layout.pickups.push_back({place, PickupKind::rail});
  Stage stage(layout, scattered(400, random));
  Replica replica;
  SnapshotBuffers buffers;
  protocol::PacketCodec codec;
  size_t least_spare = SIZE_MAX;
  for (int tick = 0; tick < 300; ++tick) {
    if (tick % 30 == 0) stage.budget = Budget(random.between(protocol::kMinDatagram, protocol::kMaxDatagram));
    for (const PlayerId id : stage.match().roster().ids()) {
      if (random.chance(tick % 50 == 0 ? 0.9 : 0.01)) stage.body(id).position = scattered(1, random)[0];
      stage.act(id, {static_cast<uint8_t>(random.below(32))});
    }
    const Interest& interest = stage.tick();
    const History& history = stage.match().history();
    const protocol::Snapshot snapshot =
        replica.next(history, history.newest(), kViewer, interest, stage.budget, {}, buffers);
    ASSERT_LE(size_bound(snapshot) + Budget::kLeastStream, stage.budget.packet);
    const Bytes stream(stage.budget.packet - size_bound(snapshot));
    const size_t size = codec.write(protocol::ServerPacket{snapshot, {1, 1, stream}}).size();
    ASSERT_LE(size, stage.budget.packet);
    least_spare = std::min(least_spare, stage.budget.packet - size);
    replica.acknowledge(snapshot.tick - random.below(40));
  }
  EXPECT_LE(least_spare, 24U) << "the bound is not wasteful";
}

}  // namespace
}  // namespace gridfire::server
