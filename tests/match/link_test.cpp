// Commands, prediction and snapshots over bad links.
#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "maps/generator/generate.h"
#include "tests/match/simulation.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

Layout obstacles() {
  Random random(4);
  return cluttered(random, 32, false);
}

void add_roamers(Simulation& world, int count, protocol::LinkConditions conditions) {
  for (int i = 0; i < count; ++i) world.join("bot", conditions).profile = ai::Profile::roam;
  ASSERT_TRUE(world.run_until([&] { return std::ranges::all_of(world.players, &SimulatedPlayer::playing); }));
  world.run(2s);
}

/// The share of ticks with exactly one command, and the mean wait of a command, while `duration` passes.
std::pair<double, double> measure_queues(Simulation& world, Duration duration) {
  const server::QueueCounts before = world.server().queue_counts();
  world.run(duration);
  const server::QueueCounts after = world.server().queue_counts();
  return {
      static_cast<double>(after.steady_ticks - before.steady_ticks) / static_cast<double>(after.ticks - before.ticks),
      to_milliseconds(after.waited - before.waited) / static_cast<double>(after.commands - before.commands)};
}

void expect_all_in_and_never_corrected(Simulation& world) {
  for (SimulatedPlayer& player : world.players) {
    EXPECT_TRUE(player.playing());
    EXPECT_EQ(player.corrections, 0);
  }
}

TEST(Link, ThirtyTwoPlayersOnABadLinkMoveEvenlyAndAreNeverCorrected) {
  Simulation world({}, obstacles());
  add_roamers(world, 32, kBadLink);
  const auto [steady, wait_ms] = measure_queues(world, 20s);
  RecordProperty("steady_share", std::to_string(steady));
  RecordProperty("wait_ms", std::to_string(wait_ms));
  EXPECT_GE(steady, 0.995);
  EXPECT_LE(wait_ms, 65);
  expect_all_in_and_never_corrected(world);
  EXPECT_NEAR(to_milliseconds(world.players.front().client().round_trip()), 150, 15);
  EXPECT_NEAR(world.seat_of(world.players.front()).ping_ms, 150, 15);
}

TEST(Link, ACleanLinkKeepsAShortQueue) {
  Simulation world({}, obstacles());
  add_roamers(world, 4, {.delay = 10ms});
  world.run(8s);
  const auto [steady, wait_ms] = measure_queues(world, 5s);
  RecordProperty("wait_ms", std::to_string(wait_ms));
  EXPECT_EQ(steady, 1);
  EXPECT_LE(wait_ms, 25);
}

TEST(Link, TheDelayIsBackToNormalWithinASecondOfAStall) {
  for (protocol::LinkConditions conditions : {kBadLink, {.delay = 10ms}}) {
    conditions.stall = 300ms;
    Simulation world({}, obstacles());
    const Time start = world.now();
    add_roamers(world, 8, conditions);
    for (int stall = 2; stall <= 5; ++stall) {
      world.run(start + stall * 5s - 1500ms - world.now());
      const double normal = measure_queues(world, 1s).second;
      world.run(1300ms);
      EXPECT_LE(measure_queues(world, 200ms).second, normal + 12) << "after stall " << stall;
    }
    expect_all_in_and_never_corrected(world);
  }
}

TEST(Link, APlayerRidesOutACutOfThreeSecondsAndIsSoonPromptAgain) {
  Simulation world({}, obstacles());
  add_roamers(world, 1, {.delay = 20ms});
  SimulatedPlayer& player = world.players.front();
  player.cut_off = true;
  world.run(3s);
  player.cut_off = false;
  world.run(4s);
  EXPECT_TRUE(player.playing());
  EXPECT_LE(measure_queues(world, 1s).second, 65);
  EXPECT_LE(player.corrections, 2) << "for the commands that were too late to be worth playing";
}

TEST(Link, EveryViewIsTheServersUnderLossDuplicationAndReordering) {
  for (uint64_t seed = 1; seed <= 6; ++seed) {
    Random random(seed);
    server::Options options{.bots = 12};
    options.rules.warm_up = 2s;
    Layout layout = cluttered(random, 24, true);
    layout.view_distance = 10_fx;
    Simulation world(options, layout, seed);
    SimulatedPlayer& player = world.join("watcher", {.delay = 1ms * random.below(200),
                                                     .jitter = 1ms * random.below(80),
                                                     .loss = 0.06 * random.below(6),
                                                     .burst = 1.0 + random.below(8),
                                                     .duplication = 0.2,
                                                     .reordering = 0.2});
    player.profile = ai::Profile::roam;
    ASSERT_TRUE(world.run_until([&] { return player.playing(); }));

    std::map<uint32_t, View> sent;
    int compared = 0;
    world.run_until(
        [&] {
          const server::World& newest = world.match().history().newest();
          server::fill_view(newest, player.view().vitals.id, world.server().members()[0]->interest(),
                            sent[newest.tick.raw]);
          if (const auto truth = sent.find(player.view().tick.raw); truth != sent.end()) {
            ++compared;
            EXPECT_EQ(player.view().others, truth->second.others);
            EXPECT_EQ(player.view().vitals, truth->second.vitals);
            EXPECT_EQ(player.view().taken, truth->second.taken);
          }
          return HasFailure();
        },
        10s);
    EXPECT_GT(compared, 3000);
  }
}

TEST(Link, APlayerPredictsExactlyTheDoorsThatTheyOpen) {
  Simulation world({}, drawn({"....|....|....", "#-#########-##", "....|....|...."}));
  add_roamers(world, 1, kBadLink);
  size_t most_doors = 0;
  world.run_until(
      [&] {
        most_doors = std::max(most_doors, world.players.front().view().doors.motions().size());
        return false;
      },
      60s);
  EXPECT_GE(most_doors, 2U);
  expect_all_in_and_never_corrected(world);
}

/// Returns the corrections, of which each must be at a door that someone else has just been near.
int roam_among_doors(maps::Terrain terrain, int minutes) {
  Simulation world({.rules = {.warm_up = 2h}}, maps::generate({terrain, 40, 32, 3}).layout());
  add_roamers(world, 6, kBadLink);
  const std::vector<CellPos>& doors = world.match().arena()->doors;
  const auto is_near = [&](SimulatedPlayer& player, size_t door, Fixed reach) {
    return squared(world.seat_of(player).state.position - centre_of(doors[door])) <= squared(reach);
  };
  std::vector<std::map<const SimulatedPlayer*, Time>> last_sensed(doors.size());
  const auto is_excused = [&](SimulatedPlayer& player) {
    for (size_t door = 0; door < doors.size(); ++door)
      for (const auto& [other, time] : last_sensed[door])
        if (other != &player && world.now() - time < 2s && is_near(player, door, 3_fx)) return true;
    return false;
  };
  int corrections = 0;
  for (int tick = 0; tick < minutes * 60 * kTicksPerSecond; ++tick) {
    world.run(kTickDuration);
    for (SimulatedPlayer& player : world.players) {
      for (size_t door = 0; door < doors.size(); ++door)
        if (is_near(player, door, kDoorSenseRange)) last_sensed[door][&player] = world.now();
      corrections += player.corrections;
      EXPECT_TRUE(std::exchange(player.corrections, 0) == 0 || is_excused(player)) << "at tick " << tick;
      player.snapshots.clear();
    }
  }
  EXPECT_TRUE(std::ranges::all_of(world.players, &SimulatedPlayer::playing));
  return corrections;
}

TEST(Link, OnlySomeoneElsesDoorCausesACorrection) { EXPECT_LE(roam_among_doors(maps::Terrain::rooms, 1), 60); }

TEST(SlowLink, OnlySomeoneElsesDoorCausesACorrectionInAnHourOnEachTerrain) {
  for (size_t terrain = 0; terrain < maps::kTerrainNames.size(); ++terrain)
    RecordProperty(std::string(maps::kTerrainNames[terrain]),
                   roam_among_doors(static_cast<maps::Terrain>(terrain), 60));
}

TEST(Link, APlayerWhoseAddressChangesCarriesOn) {
  Simulation world({}, obstacles());
  add_roamers(world, 1, kBadLink);
  SimulatedPlayer& player = world.players.front();
  player.path.remote = {*protocol::parse_ip("2001:db8::7"), 4000};
  world.run(12s);
  EXPECT_TRUE(player.playing());
  EXPECT_EQ(world.server().members()[0]->peer().address(), player.path.remote);
}

TEST(Link, ALargeMapArrivesWholeOverABadLink) {
  Random random(9);
  Simulation world({}, cluttered(random, 300, true));
  SimulatedPlayer& player = world.join("one", kBadLink);
  ASSERT_GT(world.match().arena()->packed.size(), 100'000U);
  ASSERT_TRUE(world.run_until([&] { return player.playing(); }, 5s));
  EXPECT_TRUE(player.client().stored_map()->map()->layout() == world.match().arena()->map.layout());
}

TEST(Link, OthersMoveEvenlyAtAnyFrameRateUnderJitter) {
  for (const int rate : {60, 75, 144, 240}) {
    Simulation world({.rules = {.warm_up = 1h}}, Layout{.cells = {160, 3}, .spawns = {{point(1.5, 1.5)}}});
    const auto run = [](const View& /*view*/, Command& command) { command.buttons = Buttons{}.with(Button::forward); };
    SimulatedPlayer& watcher = world.join("watcher", {.delay = 50ms, .jitter = 30ms, .loss = 0.02});
    watcher.pilot = world.join("runner").pilot = run;
    world.run(5s);
    const Duration frame = Duration(1s) / rate;
    const double stride = kRunSpeed.to_double() * kTicksPerSecond / rate;
    int uneven = 0;
    std::array<Vec2, 2> last;
    Time shown = world.now();
    for (int i = 0; i < 10 * rate; ++i, shown += frame) {
      world.run(shown - world.now());
      const View& view = watcher.client().picture(shown).view;
      const std::array now{view.others.at(0).position, view.self.position};
      for (size_t who = 0; who < 2 && i > 0; ++who)
        uneven += std::abs((now[who].x - last[who].x).to_double() / stride - 1) > 0.3 ? 1 : 0;
      last = now;
    }
    EXPECT_LE(uneven, rate / 20) << "of " << 10 * rate << " frames at " << rate;
  }
}

TEST(Link, TheInterpolationDelaySuitsTheLink) {
  Simulation world({}, hall(8));
  SimulatedPlayer& steady = world.join("steady", {.delay = 50ms});
  SimulatedPlayer& shaky = world.join("shaky", {.delay = 50ms, .jitter = 30ms});
  world.run(15s);
  EXPECT_LT(steady.client().interpolation_delay(), 30ms);
  EXPECT_GT(shaky.client().interpolation_delay(), 55ms);
  EXPECT_LT(shaky.client().interpolation_delay(), 110ms);
}

}  // namespace
}  // namespace gridfire::test
