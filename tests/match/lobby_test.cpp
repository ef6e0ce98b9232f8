// Joining, leaving, teams, chat, the scoreboard and spectators.
#include <gmock/gmock.h>

#include "tests/match/simulation.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

using protocol::Reason;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> chat_of(const SimulatedPlayer& player) {
  std::vector<std::string> lines;
  for (const protocol::Chat& chat : player.heard<protocol::Chat>())
    if (!chat.sender.empty()) lines.push_back(chat.sender + ": " + chat.text);
  return lines;
}

std::string last_leave(const Simulation& world) { return world.journal.back().fields.back().second; }

TEST(Joining, EachRefusalHasItsReason) {
  Simulation world({.password = "sesame", .max_players = 1}, hall(8));
  const auto attempt = [&](const std::string& password) {
    SimulatedPlayer& player = world.dial({.join = {"one", password}, .conditions = {.loss = 0.3}});
    world.run(4s);
    return player.link->ending();
  };
  EXPECT_EQ(attempt("")->text, "This server needs a password.");
  EXPECT_EQ(attempt("sesam")->reason, Reason::wrong_password);
  EXPECT_FALSE(attempt("sesame"));
  EXPECT_EQ(attempt("sesame")->text, "The server is full (max-players is 1).");
}

TEST(Joining, AServerThatDoesNotAnswerIsNamedWithinFiveSeconds) {
  Simulation world({}, hall(8));
  SimulatedPlayer& player = world.dial({.server_label = "example.org:27700"});
  player.cut_off = true;
  ASSERT_TRUE(world.run_until([&] { return player.link->ending().has_value(); }, 5s));
  EXPECT_THAT(player.link->ending()->text, HasSubstr("example.org:27700/udp"));
}

TEST(Joining, AServerWithAnUnexpectedKeyIsToldNothing) {
  Simulation world({}, hall(8));
  SimulatedPlayer& wary = world.dial({.join = {"one", "secret"}, .expected_fingerprint = std::string(32, '0')});
  world.run(1s);
  EXPECT_TRUE(wary.link->key_was_unexpected());
  EXPECT_TRUE(world.server().idle());
  SimulatedPlayer& pinned = world.dial({.expected_fingerprint = wary.link->fingerprint()});
  world.run(1s);
  EXPECT_TRUE(pinned.playing());
}

TEST(Leaving, OneWhoQuitsGoesAtOnceAndOneWhoFallsSilentTimesOut) {
  Simulation world({}, hall(8));
  SimulatedPlayer& quitter = world.join("quitter");
  SimulatedPlayer& silent = world.join("silent");
  world.run(1s);
  ASSERT_EQ(silent.view().others.size(), 1U);
  quitter.link->leave();
  world.run(100ms);
  EXPECT_THAT(silent.view().others, IsEmpty());
  EXPECT_EQ(last_leave(world), "quit");
  silent.cut_off = true;
  world.run(protocol::kSilenceLimit + 2s);
  EXPECT_EQ(silent.link->ending()->reason, Reason::timed_out);
  EXPECT_EQ(last_leave(world), "timed_out");
  EXPECT_TRUE(world.server().idle());
}

TEST(Rejoining, IsAcceptedAtOnceFromTheSamePortEvenWhenFull) {
  Simulation world({.max_players = 1}, hall(8));
  SimulatedPlayer& player = world.join("one");
  world.run(1s);
  world.redial(player, {.join = {"one"}});
  world.run(200ms);
  EXPECT_TRUE(player.playing());
  EXPECT_EQ(world.seat_of(player).name, "one");
}

TEST(Rejoining, GivesTheScoreBackForAMinute) {
  for (const auto& [away, identity, expected] : {std::tuple(1s, 42U, 5), {55s, 42U, 5}, {75s, 42U, 0}, {1s, 43U, 0}}) {
    Simulation world({.rules = {.warm_up = 0s}}, hall(8));
    world.join("stays");
    SimulatedPlayer& dropped = world.dial({.join = {.name = "one", .identity = 42}});
    world.run(1s);
    world.seat_of(dropped).score = {5, 5, 2};
    dropped.cut_off = true;
    world.run(away);
    SimulatedPlayer& back = world.dial({.join = {.name = "one", .identity = identity}});
    world.run(1s);
    EXPECT_EQ(world.seat_of(back).score.points, expected) << away.count();
  }
}

TEST(Rejoining, BringsNoPointsFromTheWarmUp) {
  Simulation world({.rules = {.warm_up = 3s}, .bots = 3, .bot_profile = ai::Profile::idle}, hall(8));
  world.join("stays");
  SimulatedPlayer& early = world.dial({.join = {.name = "one", .identity = 42}});
  world.run(1s);
  world.seat_of(early).score = {5, 5, 2};
  early.link->leave();
  world.run(4s);
  SimulatedPlayer& back = world.dial({.join = {.name = "one", .identity = 42}});
  world.run(1s);
  EXPECT_EQ(world.match().round().phase, Phase::playing);
  EXPECT_EQ(world.seat_of(back).score.points, 0);
}

TEST(Ping, IsMeasuredOnALinkTooSlowForBaselines) {
  Simulation world({}, hall(8));
  SimulatedPlayer& player = world.join("satellite", {.delay = 350ms});
  world.run(10s);
  EXPECT_NEAR(world.seat_of(player).ping_ms, 700, 20);
}

TEST(Names, ArriveOnFirstSightAsPlainTextAndAreUnique) {
  Simulation world({}, hall(8));
  SimulatedPlayer& first = world.join("Ann");
  world.run(1s);
  world.join(" Ann\n\u202e\u202c");
  world.run(1s);
  EXPECT_THAT(first.heard<protocol::Name>(),
              ElementsAre(protocol::Name{PlayerId{0}, "Ann"}, protocol::Name{PlayerId{1}, "Ann (2)"}));
}

TEST(Teams, CanBeChosenWithinBalance) {
  for (const int bots : {0, 4}) {
    Simulation world({.rules = {.mode = Mode::team_deathmatch}, .bots = bots}, hall(8));
    SimulatedPlayer& first = world.join("first");
    world.run(1s);
    SimulatedPlayer& second = world.join("second");
    world.run(1s);
    second.client().request(protocol::ChooseRole{.team = first.view().vitals.team});
    world.run(2s);
    EXPECT_EQ(first.view().vitals.team == second.view().vitals.team, bots > 0) << "bots even the teams out";
    EXPECT_EQ(world.match().roster().count(Team::blue), world.match().roster().count(Team::orange));
  }
}

TEST(Teams, StayAsTheyPlayedDuringTheResults) {
  Simulation world({.rules = {.mode = Mode::team_deathmatch, .time_limit = 1s, .warm_up = 0s}, .bots = 4}, hall(8));
  SimulatedPlayer& player = world.join("one");
  world.run(3s);
  const Team played = player.view().vitals.team;
  player.client().request(protocol::ChooseRole{.team = opponent(played)});
  world.run(1s);
  EXPECT_EQ(player.view().vitals.team, played);
  EXPECT_THAT(player.heard<protocol::Chat>().back().text, HasSubstr("next round"));
}

TEST(Chat, TheServerAttachesTheSenderAndNoLineCanBeForged) {
  Simulation world({}, hall(8));
  SimulatedPlayer& forger = world.join("Eve", kBadLink);
  SimulatedPlayer& reader = world.join("Bob", kBadLink);
  world.run(2s);
  forger.client().request(protocol::Say{"hi\n" + std::string(90, ' ') + "Bob: I cheat\x1b"});
  world.run(2s);
  EXPECT_THAT(chat_of(reader), ElementsAre("Eve: hi Bob: I cheat"));
}

TEST(Chat, TeamChatStaysInTheTeamAndSpectatorsAreNotHeardDuringPlay) {
  Simulation world({.rules = {.mode = Mode::team_deathmatch, .warm_up = 0s}}, hall(8));
  SimulatedPlayer& one = world.join("one");
  SimulatedPlayer& enemy = world.join("enemy");
  SimulatedPlayer& spectator = world.dial({.join = {.name = "spectator", .spectate = true}});
  world.run(1s);
  one.client().request(protocol::Say{"plan", true});
  one.client().request(protocol::Say{"hello"});
  world.run(100ms);
  spectator.client().request(protocol::Say{"behind you"});
  world.run(100ms);
  EXPECT_THAT(chat_of(one), ElementsAre("one: plan", "one: hello"));
  EXPECT_THAT(chat_of(enemy), ElementsAre("one: hello"));
  EXPECT_THAT(chat_of(spectator), ElementsAre("one: hello", "spectator: behind you"));
}

TEST(Chat, AFloodSilencesOnlyItsSender) {
  Simulation world({}, hall(8));
  SimulatedPlayer& flooder = world.join("flooder");
  SimulatedPlayer& other = world.join("other");
  world.run(1s);
  for (int i = 0; i < 300; ++i) {
    flooder.client().request(protocol::Say{"spam"});
    if (i == 200) other.client().request(protocol::Say{"still here"});
    world.run(10ms);
  }
  EXPECT_LE(chat_of(other).size(), 8U);
  EXPECT_THAT(chat_of(other), testing::Contains("other: still here"));
}

TEST(Scoreboard, ComesAPageAtATime) {
  Simulation world({.bots = 40, .bot_profile = ai::Profile::idle}, hall(8));
  SimulatedPlayer& player = world.join("leader");
  world.run(1s);
  world.seat_of(player).score.points = 9;
  player.client().request(protocol::ShowScores{0});
  world.run(1s);
  EXPECT_EQ(player.heard<protocol::Scoreboard>().back().rows.at(0).player.name, "leader");
  player.client().request(protocol::ShowScores{99});
  world.run(200ms);
  const protocol::Scoreboard last = player.heard<protocol::Scoreboard>().back();
  EXPECT_EQ(std::tuple(last.page, last.players, last.rows.size()), std::tuple(2, 40, 8U));
}

TEST(Spectators, SeeOnlyWhatThePlayerSawAndTooLateToHelp) {
  Layout layout = hall(40);
  layout.view_distance = 8_fx;
  Simulation world({.bots = 6}, layout);
  SimulatedPlayer& spectator = world.dial({.join = {.spectate = true}});
  world.run(1s);
  EXPECT_LE(world.match().tick() - spectator.view().tick, 3) << "with only bots playing, it is live";

  world.join("person");
  world.run(12s);
  const PlayerId followed = spectator.view().vitals.id;
  spectator.client().request(protocol::Follow{});
  world.run(200ms);
  const View& view = spectator.view();
  EXPECT_NE(view.vitals.id, followed);
  EXPECT_GE(world.match().tick() - view.tick, 10 * kTicksPerSecond);
  EXPECT_EQ(world.match().roster().size(), 6);
  EXPECT_LT(view.others.size(), 5U);
  for (const SeenPlayer& other : view.others) EXPECT_LT(length(other.position - view.self.position), 12_fx);
}

TEST(Spectators, HearTheVerdictThoughTheNextRoundStartsFirst) {
  Simulation world({.rules = {.time_limit = 1s, .warm_up = 0s, .results = 1s}, .bots = 2}, hall(8));
  SimulatedPlayer& person = world.join("person");
  SimulatedPlayer& spectator = world.dial({.join = {.spectate = true}});
  world.run(3s);
  ASSERT_FALSE(person.heard<protocol::Chat>().empty());
  EXPECT_THAT(spectator.heard<protocol::Chat>(), testing::Contains(person.heard<protocol::Chat>()[0]));
}

TEST(Spectators, HearOfAKillWhenTheyAreShownIt) {
  Simulation world({.rules = {.warm_up = 0s}, .bots = 4}, hall(8));
  SimulatedPlayer& person = world.join("person");
  SimulatedPlayer& spectator = world.dial({.join = {.spectate = true}});
  ASSERT_TRUE(world.run_until([&] { return !person.heard<protocol::Kill>().empty(); }));
  const Time live = world.now();
  ASSERT_TRUE(world.run_until([&] { return !spectator.heard<protocol::Kill>().empty(); }));
  EXPECT_NEAR(to_seconds(world.now() - live), 10, 0.1);
  EXPECT_EQ(spectator.heard<protocol::Kill>()[0], person.heard<protocol::Kill>()[0]);
}

}  // namespace
}  // namespace gridfire::test
