// Admin commands, bans and the limits for each address, in simulated matches.
#include "server/ops/admin.h"

#include <gmock/gmock.h>

#include "server/ops/arenas.h"
#include "server/ops/bans.h"
#include "server/ops/drain.h"
#include "shared/text/bad_input.h"
#include "tests/server/ops/simulated_desk.h"
#include "tests/support/files.h"

namespace gridfire::test {
namespace {

using protocol::Reason;
using testing::HasSubstr;
using testing::ThrowsMessage;

protocol::Ip ip(const std::string& text) { return *protocol::parse_ip(text); }
protocol::Subnet subnet(const std::string& text) { return *protocol::parse_subnet(text); }

struct Operated : Simulation {
  explicit Operated(server::Options options = {}) : Simulation(std::move(options), hall(8)) {}

  /// Returns once they are playing, or know why not.
  SimulatedPlayer& arrive(const std::string& from, protocol::Join request = {"guest"}) {
    SimulatedPlayer& player = dial({.join = std::move(request)});
    player.path.remote.ip = ip(from);
    run_until([&] { return player.playing() || player.link->ending(); });
    return player;
  }

  std::string order(std::vector<std::string> words, bool force = false) {
    const auto load = [](const std::string& name) { return server::load_arena(name, 1); };
    std::string reply =
        server::obey({desk_of(*this), state.path(), load, [](const auto& /*event*/) {}}, {std::move(words), force});
    run(300ms);
    return reply;
  }

  ScratchFolder state;
};

std::string farewell_of(const SimulatedPlayer& player) {
  return player.link->ending() ? player.link->ending()->text : "";
}

TEST(Admin, KicksByNameOrNumberButNeverOnAGuess) {
  Operated world;
  const SimulatedPlayer& ada = world.arrive("192.0.2.1", {"Ada"});
  const SimulatedPlayer& zero = world.arrive("192.0.2.2", {"0"});
  EXPECT_THAT(world.order({"players"}), testing::ContainsRegex("\n1 +192.0.2.2:2 +player .* 0\n"));
  EXPECT_THAT([&] { world.order({"kick", "Ad"}); }, ThrowsMessage<BadInput>(HasSubstr("no one here")));
  EXPECT_THAT([&] { world.order({"kick"}); }, ThrowsMessage<BadInput>(HasSubstr("usage: admin kick WHO")));
  world.order({"kick", "0", "too", "loud"});
  EXPECT_EQ(farewell_of(ada), "You were kicked: too loud") << "a number wins over a name";
  world.order({"kick", "0"});
  EXPECT_EQ(farewell_of(zero), "You were kicked.");
}

TEST(Admin, ATimeOutOfPlaceBansNoOneForEver) {
  Operated world;
  EXPECT_THROW(world.order({"ban", "192.0.2.1", "for", "2h"}), BadInput);
  EXPECT_THROW(world.order({"ban", "192.0.2.1", "for", "2", "hours"}), BadInput);
  EXPECT_THROW(world.order({"ban", "192.0.2.1", "0s"}), BadInput);
  world.order({"ban", "192.0.2.2", "forever", "spam", "for", "2h"});
  EXPECT_EQ(world.order({"bans"}), "192.0.2.2 forever spam for 2h\n");
}

TEST(Admin, ABanCoversItsRangeUntilItEnds) {
  Operated world;
  const SimulatedPlayer& ada = world.arrive("2001:db8::1", {"Ada"});
  world.order({"ban", "Ada"});
  world.order({"ban", "198.51.100.0/24", "10s"});
  EXPECT_EQ(farewell_of(ada), "You are banned from this server.");
  EXPECT_THAT(farewell_of(world.arrive("2001:db8::2")), HasSubstr("banned"));
  EXPECT_THAT(farewell_of(world.arrive("198.51.100.9")), HasSubstr("banned from this server for 1 min"));
  EXPECT_TRUE(world.arrive("198.51.101.9").playing());
  world.run(11s);
  EXPECT_TRUE(world.arrive("198.51.100.9").playing());
  EXPECT_THROW(world.order({"unban", "2001:db8::1"}), BadInput);
  world.order({"unban", "2001:db8::/64"});
  EXPECT_TRUE(world.arrive("2001:db8::1").playing());
}

TEST(Admin, ABanOnASharedAddressMustBeForced) {
  Operated world({.limits = {.gateways = {ip("172.17.0.1")}}});
  SimulatedPlayer& proxied = world.arrive("172.17.0.1", {"Ada"});
  SimulatedPlayer& sibling = world.arrive("192.0.2.1", {"Bo"});
  world.arrive("192.0.2.1", {"Cy"});
  EXPECT_THAT([&] { world.order({"ban", "Ada"}); }, ThrowsMessage<BadInput>(HasSubstr("Docker's proxy")));
  EXPECT_THAT([&] { world.order({"ban", "Cy"}); }, ThrowsMessage<BadInput>(HasSubstr("2 people")));
  EXPECT_THAT(world.order({"ban", "Cy"}, /*force=*/true), HasSubstr("People removed: 2"));
  EXPECT_TRUE(proxied.playing());
  EXPECT_FALSE(sibling.playing());
}

TEST(Admin, AMuteOutlastsARejoin) {
  Operated world;
  const SimulatedPlayer& listener = world.arrive("192.0.2.1");
  const protocol::Join loud{.name = "Loud", .identity = 7};
  const auto is_heard = [&](SimulatedPlayer& speaker) {
    speaker.client().request(protocol::Say{"hello"});
    world.run(300ms);
    return std::ranges::count(listener.heard<protocol::Chat>(), "hello", &protocol::Chat::text) > 0;
  };
  SimulatedPlayer& first = world.arrive("192.0.2.2", loud);
  world.order({"mute", "Loud"});
  EXPECT_FALSE(is_heard(first));
  world.order({"kick", "Loud"});
  SimulatedPlayer& second = world.arrive("192.0.2.3", loud);
  EXPECT_FALSE(is_heard(second));
  world.order({"unmute", "Loud"});
  EXPECT_TRUE(is_heard(second));
}

TEST(Admin, ChangesTheMatchWithNoOneReconnecting) {
  Operated world({.rules = {.warm_up = 1s}});
  SimulatedPlayer& ada = world.arrive("192.0.2.1");
  EXPECT_THAT([&] { world.order({"mode", "capture-the-flag"}); }, ThrowsMessage<BadInput>(HasSubstr("no flags")));
  EXPECT_THROW(world.order({"map", "nowhere"}), BadInput);
  world.order({"map", "bastions"});
  world.order({"mode", "capture-the-flag"});
  world.order({"bots", "4"});
  world.order({"say", "good", "luck"});
  EXPECT_EQ(ada.heard<protocol::Chat>().back().text, "good luck");
  world.run(2s);
  EXPECT_EQ(ada.client().stage()->map, world.match().arena()->id);
  EXPECT_EQ(world.match().arena()->name, "bastions");
  EXPECT_EQ(ada.view().round.mode, Mode::capture_the_flag);
  EXPECT_EQ(world.match().roster().size(), 4);
  EXPECT_EQ(world.match().round().phase, Phase::playing);
  world.order({"restart"});
  EXPECT_EQ(world.match().round().phase, Phase::warm_up);
}

TEST(Admin, OnlyNoPasswordOpensTheServer) {
  Operated world;
  world.order({"password", "new"});
  EXPECT_THROW(world.order({"password", ""}), BadInput);
  EXPECT_THROW(world.order({"password", "two", "words"}), BadInput);
  EXPECT_THROW(world.order({"password"}), BadInput);
  EXPECT_FALSE(world.arrive("192.0.2.1").playing());
  world.order({"no-password"});
  EXPECT_TRUE(world.arrive("192.0.2.1").playing());
}

TEST(Admin, ADrainTakesNoOneNewAndEndsAfterTheResultsOrAtItsDeadline) {
  for (const bool hurried : {false, true}) {
    Operated world({.rules = {.time_limit = 5s, .warm_up = 0s, .results = 2s}, .bots = 2});
    SimulatedPlayer& ada = world.arrive("192.0.2.1");
    world.order({"drain", hurried ? "2s" : "1h"});
    EXPECT_THAT(farewell_of(world.arrive("192.0.2.2")), HasSubstr("takes no new players"));
    EXPECT_TRUE(world.run_until([&] { return drained(world.server(), world.now()); }, 8s));
    EXPECT_EQ(world.match().round().phase, hurried ? Phase::playing : Phase::results);
    EXPECT_TRUE(ada.playing());
  }
}

TEST(Limits, APartyBehindOneAddressGetsInAndOneMoreIsToldTheSetting) {
  Operated world;
  for (int i = 0; i < 32; ++i) world.join("friend").path.remote.ip = ip("198.51.100.1");
  world.run(1s);
  EXPECT_TRUE(std::ranges::all_of(world.players, &SimulatedPlayer::playing));
  EXPECT_THAT(farewell_of(world.arrive("198.51.100.1")), HasSubstr("connections-per-address is 32"));
  EXPECT_TRUE(world.arrive("198.51.100.2").playing());
}

TEST(Limits, SpareLoopbackTheGatewayAndWhatIsExempt) {
  Operated world({.limits = {.connections = 1, .exempt = {subnet("203.0.113.0/24")}, .gateways = {ip("172.17.0.1")}}});
  for (const char* from : {"127.0.0.1", "::1", "172.17.0.1", "203.0.113.5"})
    for (int i = 0; i < 4; ++i) world.join("bot").path.remote.ip = ip(from);
  world.run(150ms);
  EXPECT_EQ(world.server().members().size(), 16U);
  EXPECT_EQ(std::ranges::count(world.journal, "shared_address", &server::Event::name), 1);
  EXPECT_TRUE(world.arrive("2001:db8::1").playing());
  EXPECT_FALSE(world.arrive("2001:db8::2").playing()) << "a /64 is one household";
}

TEST(Limits, OneAddressCannotStarveAnothersHandshake) {
  Operated world;
  for (int i = 0; i < 600; ++i) world.join("flood").path.remote.ip = ip("198.51.100.1");
  world.run(40ms);
  const Time start = world.now();
  EXPECT_TRUE(world.arrive("198.51.100.2").playing());
  EXPECT_LT(world.now() - start, 300ms) << "behind them all it would wait 600 ms";
  EXPECT_THAT(std::ranges::find(world.journal, "limit", &server::Event::name)->fields,
              testing::Contains(testing::Pair("setting", "handshakes-per-address")));
}

TEST(Limits, GuessingIsSlowedEvenThroughTheProxy) {
  for (const char* from : {"198.51.100.1", "172.17.0.1"}) {
    Operated world({.password = "right", .limits = {.guesses_each_minute = 6, .gateways = {ip("172.17.0.1")}}});
    for (int i = 0; i < 6; ++i) {
      EXPECT_EQ(world.arrive(from).link->ending()->reason, Reason::wrong_password) << "no password is no guess";
      EXPECT_EQ(world.arrive(from, {"Eve", "wrong"}).link->ending()->reason, Reason::wrong_password);
    }
    EXPECT_THAT(farewell_of(world.arrive(from, {"Eve", "right"})), HasSubstr("guesses-per-address is 6"));
    EXPECT_TRUE(world.arrive("198.51.100.2", {"Ada", "right"}).playing());
    world.run(10s);
    EXPECT_TRUE(world.arrive(from, {"Eve", "right"}).playing());
  }
}

TEST(BanFile, IsReadHoweverItWasSavedAndWithoutWhatHasEnded) {
  using namespace std::chrono;
  const ScratchFolder state;
  const server::Date date = sys_days(2030y / 1 / 1);
  const std::vector<server::Ban> bans{{subnet("192.0.2.0/24"), date + 42h, "Said \"hi\", twice"},
                                      {subnet("2001:db8::7")}};
  server::write_bans(state.path(), bans);
  EXPECT_EQ(server::read_bans(state.path(), date), bans);
  state.write(
      "bans.txt",
      "\xef\xbb\xbf# Mine\r\nGridfire-Bans 1\r\n\r\n 192.0.2.9/24;\t2030-01-02T18:00:00Z, Said \"hi\", twice \r\n"
      "198.51.100.1 2029-12-31\r\n2001:DB8::7");
  EXPECT_EQ(server::read_bans(state.path(), date), bans);
  server::write_bans(state.path(), std::vector<server::Ban>{{subnet("203.0.113.1")}, bans[1]});
  EXPECT_EQ(read_file(state.path("bans.txt")), "# Mine\nGridfire-Bans 1\n2001:DB8::7\n203.0.113.1 forever\n");
  for (const char* line : {"192.0.2 forever", "192.0.2.1 cheating", "192.0.2.1 01/02/2030", "192.0.2.1 30-01-02"}) {
    state.write("bans.txt", std::string("gridfire-bans 1\n\n") + line);
    EXPECT_THAT([&] { return server::read_bans(state.path(), date); },
                ThrowsMessage<BadInput>(HasSubstr("bans.txt:3: ")));
  }
}

TEST(Moderation, APlayerWhoMovesToABannedOrFullAddressIsRemoved) {
  Operated world({.limits = {.connections = 1}});
  world.order({"ban", "203.0.113.9"});
  world.arrive("203.0.113.1");
  for (const auto& [to, reason] :
       {std::pair("203.0.113.9", Reason::banned), std::pair("203.0.113.1", Reason::limited)}) {
    SimulatedPlayer& mover = world.arrive("198.51.100.1");
    mover.path.remote.ip = ip(to);
    ASSERT_TRUE(world.run_until([&] { return mover.link->ending().has_value(); }, 2s));
    EXPECT_EQ(mover.link->ending()->reason, reason);
  }
}

TEST(Moderation, ANameCannotHideANumber) {
  Operated world;
  SimulatedPlayer& first = world.arrive("203.0.113.1", {"1"});
  SimulatedPlayer& second = world.arrive("203.0.113.2", {"0"});
  world.order({"kick", "0"});
  EXPECT_EQ(std::pair(first.playing(), second.playing()), std::pair(false, true));
}

TEST(Moderation, ThoseWhoNeverStopChattingCannotSilenceTheRest) {
  Operated world;
  for (int i = 0; i < 16; ++i) world.arrive("203.0.113.1");
  SimulatedPlayer& quiet = world.arrive("203.0.113.2", {"quiet"});
  for (int round = 0; round < 150; ++round) {
    for (SimulatedPlayer& player : world.players)
      if (&player != &quiet || round == 140) player.client().request(protocol::Say{"hello"});
    world.run(100ms);
  }
  EXPECT_EQ(std::ranges::count(quiet.heard<protocol::Chat>(), "quiet", &protocol::Chat::sender), 1);
}

}  // namespace
}  // namespace gridfire::test
