// Matches with more players in view than a datagram holds.
#include <algorithm>

#include <gtest/gtest.h>

#include "maps/generator/generate.h"
#include "tests/match/simulation.h"

namespace gridfire::test {
namespace {

server::Options crowd_of_bots(int count, int max_datagram = protocol::kMaxDatagram) {
  return {.max_players = count, .bots = count, .bot_profile = ai::Profile::wander, .max_datagram = max_datagram};
}

TEST(Crowd, FitsADatagramWithTheNearestInIt) {
  for (const int limit : {1200, 700}) {
    Simulation world(crowd_of_bots(limit / 5, limit), hall(20));
    SimulatedPlayer& player = world.join("one", kBadLink);
    world.run(3s);
    ASSERT_TRUE(player.playing());
    EXPECT_LE(player.largest_datagram, static_cast<size_t>(limit));
    EXPECT_EQ(player.view().others.size(), server::Budget(limit).players);
    const server::World& then = *world.match().history().find(player.view().tick);
    for (const SeenPlayer& other : then.seats) {
      if (other.id == player.view().vitals.id || length(other.position - player.view().self.position) > 4_fx) continue;
      EXPECT_NE(find_player(player.view().others, other.id), nullptr);
    }
  }
}

TEST(Crowd, ANarrowPathGetsSmallerDatagrams) {
  Simulation world(crowd_of_bots(200), hall(20));
  SimulatedPlayer& player = world.join("one", {.delay = 20ms});
  player.widest_datagram = 660;
  world.run(3s);
  const size_t before = player.snapshots.size();
  world.run(1s);
  EXPECT_GE(player.snapshots.size() - before, 59U);
  EXPECT_EQ(player.view().others.size(), server::Budget(protocol::kMinDatagram).players);
}

constexpr int kThousand = 1024;

void join_a_thousand(Simulation& world) {
  for (int i = 0; i < kThousand; ++i) world.join("bot", {.delay = 15ms}).profile = ai::Profile::roam;
  ASSERT_TRUE(world.run_until([&] { return std::ranges::all_of(world.players, &SimulatedPlayer::playing); }, 5s));
}

void expect_all_served(Simulation& world) {
  for (SimulatedPlayer& player : world.players) player.snapshots.clear();
  world.run(2s);
  for (SimulatedPlayer& player : world.players) {
    ASSERT_TRUE(player.playing());
    ASSERT_GE(player.snapshots.size(), 118U);
    ASSERT_LE(player.largest_datagram, protocol::kMaxDatagram);
  }
  EXPECT_EQ(world.match().history().newest().present.size(), size_t{kThousand});
}

TEST(SlowCrowd, AThousandJoinWithinFiveSecondsAndSurviveAChangeOfMap) {
  Simulation world({.maps = {"first", "second"},
                    .rules = {.time_limit = 4s, .warm_up = 4s, .results = 1s},
                    .max_players = kThousand},
                   maps::generate({maps::Terrain::rooms, 256, 256}).layout());
  join_a_thousand(world);
  ASSERT_TRUE(world.run_until([&] { return world.match().arena()->name == "second"; }));
  world.run(4s);
  expect_all_served(world);
  for (SimulatedPlayer& player : world.players)
    ASSERT_EQ(player.client().stored_map()->map()->layout().title, "second");
}

TEST(SlowCrowd, AThousandInOneHallAllPlayOn) {
  Simulation world({.max_players = kThousand}, hall(48));
  join_a_thousand(world);
  world.run(6s);
  expect_all_served(world);
}

}  // namespace
}  // namespace gridfire::test
