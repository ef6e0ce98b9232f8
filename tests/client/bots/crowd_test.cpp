// The client core's economies for crowds of bots change nothing that a client knows.
#include <deque>

#include <gtest/gtest.h>

#include "tests/match/simulation.h"
#include "tests/support/worlds.h"

namespace gridfire::client {
namespace {

using namespace std::chrono_literals;

std::vector<std::tuple<Time, int, size_t>> snapshots_of(bool in_crowd, protocol::LinkConditions conditions) {
  test::Simulation simulation({.bots = 4}, test::hall(16));
  test::SimulatedPlayer& player = simulation.join("Ada", conditions);
  player.profile = ai::Profile::roam;
  EXPECT_TRUE(simulation.run_until([&] { return player.playing(); }));
  if (in_crowd) player.client().act_in_crowd(0);
  simulation.run(20s);
  std::vector<std::tuple<Time, int, size_t>> applied;
  applied.reserve(player.snapshots.size());
  for (const SnapshotNews& news : player.snapshots)
    applied.emplace_back(news.arrived, news.ticks_since_last, news.players);
  return applied;
}

TEST(Crowd, AClientThatKeepsOnlyBaselinesAppliesTheSameSnapshots) {
  for (const protocol::LinkConditions& conditions :
       {protocol::LinkConditions{}, test::kBadLink,
        protocol::LinkConditions{.delay = 60ms, .jitter = 60ms, .duplication = 0.3, .reordering = 0.2},
        protocol::LinkConditions{.delay = 20ms, .loss = 0.2, .burst = 30, .stall = 700ms}}) {
    const auto applied = snapshots_of(true, conditions);
    EXPECT_GT(applied.size(), 500U);
    EXPECT_EQ(applied, snapshots_of(false, conditions));
  }
}

TEST(Crowd, ReconcilingGivesWhatAFullReplayWould) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const Map map(test::cluttered(random, 24, true));
    View server{.self = {.position = test::free_spot(map, random)}};
    View view = server;
    Prediction prediction({});
    std::deque<Command> pending;
    Command command;
    for (int tick = 0; tick < 600; ++tick) {
      if (random.chance(0.05)) command = {random.angle(), {static_cast<uint8_t>(random.next())}};
      command.sequence = prediction.next_sequence();
      command.tick = Tick{} + tick;
      prediction.advance(map, command, {}, view);
      pending.push_back(command);
      if (std::ssize(pending) < random.between(2, 12)) continue;

      // Other players open doors, and pickups change what the player holds.
      if (random.chance(0.1)) server.doors.approach(map, test::free_spot(map, random), pending[0].tick);
      if (random.chance(0.01)) server.self.arms.ammo_for(Weapon::rail) = 5;
      const Sequence applied = pending[0].sequence;
      apply(map, server.doors, server.self, pending[0]);
      pending.pop_front();
      View replayed = view = server;
      for (const Command& later : pending) apply(map, replayed.doors, replayed.self, later);
      prediction.reconcile(map, applied, view);
      ASSERT_TRUE(view == replayed) << "seed " << seed << ", tick " << tick;
    }
  }
}

}  // namespace
}  // namespace gridfire::client
