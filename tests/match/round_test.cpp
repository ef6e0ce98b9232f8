// Rounds from warm-up to the next map, and the bots that play them.
#include <gmock/gmock.h>

#include "maps/formats/load.h"
#include "server/net/house_bots.h"
#include "tests/match/simulation.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

using testing::Contains;
using testing::Field;

struct Outcome {
  Round round;
  int kills = 0;
  int seconds = 0;
};

Outcome bots_play_a_round(const server::ArenaPtr& arena, Mode mode, int players) {
  server::Match match({.mode = mode}, arena, 1, {});
  server::HouseBots bots(ai::Profile::fight, ai::Skill::normal, 1);
  Outcome outcome;
  while (match.round().phase != Phase::results) {
    bots.fill(match, players, [](PlayerId /*seat*/) {});
    bots.play(match);
    outcome.kills += static_cast<int>(match.finish_tick().kills.size());
  }
  return {match.round(), outcome.kills, (match.tick() - Tick{}) / kTicksPerSecond};
}

TEST(Bots, FinishARoundOfEachModeOnEachShippedArena) {
  ASSERT_FALSE(maps::shipped_map_names().empty());
  for (const std::string& name : maps::shipped_map_names()) {
    const auto arena = std::make_shared<server::Arena>(name, maps::load_map(name));
    for (const Mode mode : {Mode::deathmatch, Mode::team_deathmatch, Mode::capture_the_flag}) {
      if (!arena->supports(mode)) continue;
      const std::string label = name + " " + std::string(kModeNames[static_cast<size_t>(mode)]);
      const auto [round, kills, seconds] = bots_play_a_round(arena, mode, arena->map.width() > 100 ? 16 : 6);
      const int team_points = round.side(Team::orange).score + round.side(Team::blue).score;
      RecordProperty(label, testing::PrintToString(std::tuple(kills, team_points, seconds)));
      EXPECT_GE(kills, 5) << label;
      // The largest arena needs more bots, and so has a slow test of its own.
      if (mode == Mode::capture_the_flag && arena->map.width() > 100) continue;
      EXPECT_EQ(team_points > 0, round.has_teams()) << label;
    }
  }
}

TEST(SlowBots, CaptureAFlagOnTheLargestArena) {
  const auto arena = std::make_shared<server::Arena>("sprawl", maps::load_map("sprawl"));
  const Round round = bots_play_a_round(arena, Mode::capture_the_flag, 100).round;
  EXPECT_GT(round.side(Team::orange).score + round.side(Team::blue).score, 0);
}

TEST(Bots, ABetterSkillWins) {
  for (const auto& [better, worse] :
       {std::pair(ai::Skill::hard, ai::Skill::normal), {ai::Skill::normal, ai::Skill::easy}}) {
    Random random(2);
    Simulation world({.rules = {.score_limit = 1000}}, cluttered(random, 16, false));
    SimulatedPlayer& first = world.join("better");
    SimulatedPlayer& second = world.join("worse");
    world.run(1s);
    const server::Arena& arena = *world.match().arena();
    for (const auto& [player, skill] : {std::pair(&first, better), {&second, worse}}) {
      player->mind = ai::make_mind(ai::Profile::fight, arena.map, arena.navigation, random.next(), skill);
      player->pilot = client::pilot_of(*player->mind);
    }
    world.run(240s);
    RecordProperty(
        std::string(ai::kSkillNames[static_cast<size_t>(better)]),
        testing::PrintToString(std::pair(world.seat_of(first).score.kills, world.seat_of(second).score.kills)));
    EXPECT_GT(world.seat_of(first).score.kills, world.seat_of(second).score.kills * 3 / 2);
  }
}

TEST(Bots, ActOnlyOnEnemiesThatAPlayerWouldSee) {
  const Map map(drawn({".........", ".....#...", "........."}));
  const ai::Navigation navigation(map);
  const auto commands_with = [&](std::vector<SeenPlayer> others) {
    const auto mind = ai::make_mind(ai::Profile::fight, map, navigation, 1, ai::Skill::hard);
    const View view{.self = {point(3.5, 1.5)}, .others = std::move(others)};
    int shots = 0;
    for (int i = 0; i < 120; ++i) shots += mind->think(view).buttons.held(Button::fire) ? 1 : 0;
    return shots;
  };
  EXPECT_GT(commands_with({{.position = point(4.7, 1.5)}}), 0);
  EXPECT_EQ(commands_with({{.position = point(7.5, 1.5)}}), 0) << "behind a wall";
  EXPECT_EQ(commands_with({{.position = point(3.3, 1.5)}}), 0) << "behind it";
}

TEST(Bots, FillTheMatchAndGiveWayToPeople) {
  Simulation world({.rules = {.mode = Mode::team_deathmatch}, .max_players = 4, .bots = 4}, hall(12));
  const server::Roster& roster = world.match().roster();
  for (int people = 1; people <= 4; ++people) {
    world.join("person");
    world.run(2s);
    EXPECT_EQ(roster.humans(), people);
    EXPECT_EQ(roster.count(Team::orange), 2);
    EXPECT_EQ(roster.count(Team::blue), 2);
  }
  world.players.front().link->leave();
  world.run(100ms);
  EXPECT_EQ(roster.humans(), 3);
  EXPECT_EQ(roster.size(), 4);
}

TEST(Round, StartsWithEvenTeamsThoughOneWalkedOut) {
  const auto arena = std::make_shared<server::Arena>("foundry", maps::load_map("foundry"));
  server::Match match({.mode = Mode::team_deathmatch}, arena, 1, {});
  for (int i = 0; i < 8; ++i) match.join("person", false);
  for (int seat = 0; seat < 8; ++seat)
    if (const auto id = static_cast<PlayerId>(seat); match.roster()[id].team() == Team::blue) match.leave(id);
  match.start_round(arena, Mode::team_deathmatch);
  EXPECT_EQ(match.roster().count(Team::blue), 2);
  EXPECT_EQ(match.roster().count(Team::orange), 2);
}

TEST(Round, TheBallotReachesOneWhoChangesRoleDuringTheResults) {
  Simulation world({.maps = {"one", "two"}, .rules = {.time_limit = 1s, .warm_up = 0s}, .bots = 2}, hall(12));
  SimulatedPlayer& player = world.join("person");
  ASSERT_TRUE(world.run_until([&] { return !player.heard<protocol::Ballot>().empty(); }));
  player.client().request(protocol::ChooseRole{.spectate = true});
  world.run(1s);
  EXPECT_EQ(player.heard<protocol::Ballot>().size(), 2U);
}

TEST(Round, WarmsUpUntilThereAreTwoAndEndsAtItsTimeLimit) {
  Simulation world({.rules = {.time_limit = 10s, .warm_up = 2s}}, hall(12));
  SimulatedPlayer& first = world.join("first");
  world.run(5s);
  EXPECT_EQ(first.view().round.phase, Phase::warm_up);
  world.seat_of(first).score.points = 7;
  SimulatedPlayer& second = world.join("second");
  world.run(3s);
  EXPECT_EQ(first.view().round.phase, Phase::playing);
  EXPECT_EQ(world.seat_of(first).score.points, 0);
  world.seat_of(second).score.points = 3;
  world.run(10s);
  EXPECT_EQ(first.view().round.phase, Phase::results);
  EXPECT_EQ(first.heard<protocol::Chat>().back().text, "second wins with 3");
  EXPECT_EQ(first.heard<protocol::Standing>().back(), (protocol::Standing{0, 2, 2, 3}));
}

TEST(Round, TheVoteChoosesTheNextMapAndNoOneReconnects) {
  Simulation world(
      {.maps = {"one", "two", "maps/three.toml"}, .rules = {.time_limit = 2s, .warm_up = 1s, .results = 3s}}, hall(12));
  SimulatedPlayer& voter = world.join("voter", kBadLink);
  world.join("other", kBadLink);
  const auto map_title = [&] { return voter.playing() ? voter.client().stored_map()->map()->layout().title : ""; };
  ASSERT_TRUE(world.run_until([&] { return !voter.heard<protocol::Ballot>().empty(); }));
  voter.client().request(protocol::Vote{1});
  ASSERT_TRUE(world.run_until([&] { return map_title() == "maps/three.toml"; }, 5s));
  EXPECT_EQ(voter.heard<protocol::Ballot>().back(), (protocol::Ballot{{{"two", 0}, {"three", 1}, {"one", 0}}}));
  ASSERT_TRUE(world.run_until([&] { return map_title() == "one"; })) << "with no votes, the next in turn";
  EXPECT_TRUE(world.run_until([&] { return voter.view().self.alive(); }, 2s));
}

TEST(Round, AFlagIsTakenDroppedReturnedAndCaptured) {
  Layout layout = hall(30);
  layout.spawns = {{point(15, 25)}};
  layout.flags = {{point(2, 2), Team::orange}, {point(28, 2), Team::blue}};
  Simulation world({.rules = {.mode = Mode::capture_the_flag, .warm_up = 0s}}, layout);
  SimulatedPlayer& orange = world.join("orange");
  world.run(1s);
  SimulatedPlayer& blue = world.join("blue");
  world.run(1s);
  const auto walk = [&](SimulatedPlayer& player, Vec2 to) {
    world.seat_of(player).state.position = to;
    world.run(300ms);
  };
  const auto side = [&](Team team) { return blue.view().round.side(team); };

  walk(orange, point(28, 2));
  walk(blue, point(2, 2));
  walk(blue, point(15, 2));
  walk(orange, point(2, 2));
  EXPECT_EQ(side(Team::orange).score, 0) << "its own flag is away";
  EXPECT_EQ(side(Team::blue), (Side{0, FlagPlace::carried, point(28, 2)})) << "which gives no one's position away";

  blue.client().request(protocol::ChooseRole{.spectate = true});
  world.run(300ms);
  EXPECT_EQ(orange.view().round.side(Team::orange), (Side{0, FlagPlace::dropped, point(15, 2)}));
  walk(orange, point(15, 2));
  walk(orange, point(2, 2));
  EXPECT_EQ(orange.view().round.side(Team::orange), (Side{1, FlagPlace::home, point(2, 2)}));
  EXPECT_THAT(orange.heard<protocol::Chat>(), Contains(Field(&protocol::Chat::text, "orange captured the blue flag")));
}

}  // namespace
}  // namespace gridfire::test
