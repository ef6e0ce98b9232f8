// In a match, through the whole App and the real client and server.
#include <gmock/gmock.h>

#include "tests/client/ui/rig.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

using testing::Contains;
using ui::Key;
using ui::letter_key;

/// One spawn, which faces +x, and nothing to pick up on the way.
Layout range() {
  Layout layout = hall(40);
  layout.spawns = {{point(5.5, 20.5)}};
  layout.pickups = {{point(38.5, 1.5)}};
  return layout;
}

struct Playing : testing::Test, Rig {
  Playing() : Rig(endless_warm_up(), range()) {}

  /// Another player, who can be hurt.
  SimulatedPlayer& add_target(Vec2 position) {
    SimulatedPlayer& target = simulation.join("Target");
    run_until([&] { return target.playing() && target.view().self.alive(); });
    simulation.seat_of(target).state.position = position;
    simulation.seat_of(target).shield_left = 0;
    return target;
  }

  double facing() { return seat().state.facing.signed_raw() * 360.0 / Angle::kTurn; }
};

TEST_F(Playing, AFlickAndAClickShorterThanATickLandWhereTheCrosshairWas) {
  conditions = {.delay = 60ms, .jitter = 5ms};
  frame_time = 4ms;
  join();
  SimulatedPlayer& target = add_target(point(15.5, 16.5));
  // Both strafe, so the shot needs the moment and the trail that were on the screen, as well as the angle.
  target.pilot = [](const View& /*view*/, Command& command) { command.buttons = Buttons{}.with(Button::right); };
  app.handle(ui::Pressed{letter_key('D')});
  run(1s);
  const auto flick_at = [&](Fixed beside) {
    const View& shown = player().client().picture(simulation.now()).view;
    const double aim = angle_of(shown.others.at(0).position + Vec2{0_fx, beside} - shown.self.position).degrees();
    const uint8_t before = seat().vitals.hits;
    turn(aim);
    tap(Key::mouse_left);
    turn(-aim);
    run(307ms);
    return seat().vitals.hits != before;
  };
  for (const Fixed beside : {0.26_fx, -0.26_fx, 0.26_fx, -0.26_fx}) EXPECT_TRUE(flick_at(beside)) << beside;
  for (const Fixed beside : {0.32_fx, -0.32_fx, 0.32_fx, -0.32_fx}) EXPECT_FALSE(flick_at(beside)) << beside;
  EXPECT_EQ(player().shots, 8);
}

TEST_F(Playing, MouseMovementShowsInTheVeryNextFrame) {
  join();
  run(8s);
  frame_time = {};
  const render::Image before = screen;
  frame();
  ASSERT_TRUE(screen == before);
  turn(0.5);
  frame();
  EXPECT_TRUE(screen != before);
}

TEST_F(Playing, OwnShotsSoundBeforeTheServerHasHeardOfThem) {
  conditions = {.delay = 150ms};
  join();
  tap(Key::mouse_left);
  run(2 * kTickDuration);
  EXPECT_THAT(sounds, Contains(audio::Sound::rifle));
  EXPECT_EQ(seat().state.arms.ammo, Arms().ammo);
}

TEST_F(Playing, TurnsByMouseInDegreesPerCountAndByKeyboardAndStick) {
  preferences.mouse_sensitivity = 0.05;
  join();
  for (int count = 0; count < 200; ++count) app.handle(ui::Turned{1});
  run(200ms);
  EXPECT_NEAR(facing(), 10, 0.01);

  app.handle(ui::Pressed{Key::left});
  run(500ms);
  app.handle(ui::Released{Key::left});
  run(200ms);
  EXPECT_NEAR(facing(), -75, 8);

  const double before = facing();
  app.handle(ui::Tilted{ui::Stick::turn, 1});
  run(500ms);
  app.handle(ui::Tilted{ui::Stick::turn, 0.1F});
  run(1s);
  EXPECT_NEAR(facing() - before, preferences.turn_speed / 2.0, 5);
}

TEST_F(Playing, LetsGoOfTheMouseForTheMenu) {
  EXPECT_FALSE(app.captures_mouse());
  join();
  EXPECT_TRUE(app.captures_mouse());
  tap(Key::escape);
  EXPECT_FALSE(app.captures_mouse());
  tap(Key::escape);
  EXPECT_TRUE(app.captures_mouse());
}

TEST_F(Playing, ReleasesKeysAsTheFocusGoesAndStaysConnectedWhileMinimised) {
  join();
  app.handle(ui::Pressed{letter_key('W')});
  run(500ms);
  EXPECT_EQ(seat().state.velocity.x, kRunSpeed);
  app.handle(ui::FocusLost{});
  minimised = true;
  run(3 * protocol::kSilenceLimit);
  EXPECT_EQ(seat().state.velocity, Vec2{});
  EXPECT_TRUE(player().playing());
  EXPECT_EQ(destinations.size(), 1);
}

TEST_F(Playing, KeepsTheLinkAliveAndStaysOutOfPlayWhileTheMapIsPrepared) {
  holds_jobs = true;
  app.go({ui::Remote{"example"}});
  run(2 * protocol::kSilenceLimit);
  EXPECT_EQ(title(), "Loading");
  EXPECT_FALSE(seat().in_play);
  holds_jobs = false;
  run(500ms);
  EXPECT_TRUE(seat().state.alive());
  EXPECT_EQ(destinations.size(), 1);
}

TEST_F(Playing, TakesChatFromTextEventsAndNoKeyOfItMovesThePlayer) {
  join();
  SimulatedPlayer& other = add_target(point(9.5, 9.5));
  tap(letter_key('T'));
  ASSERT_TRUE(app.wants_text());
  app.handle(ui::Pressed{letter_key('W')});
  app.handle(ui::Typed{"zażółć\n Ж"});
  tap(Key::backspace);
  app.handle(ui::Typed{"!"});
  run(300ms);
  tap(Key::enter);
  run(300ms);
  EXPECT_FALSE(app.wants_text());
  EXPECT_THAT(other.heard<protocol::Chat>(), Contains(protocol::Chat{.sender = "Ada", .text = "zażółć !"}));
  EXPECT_EQ(seat().state.position, point(5.5, 20.5));
}

TEST_F(Playing, FillsAFrameOfAnySizeOnEveryScreen) {
  constexpr render::Pixel kUnpainted = 0x123456;
  join();
  for (const Key key : {Key::none, Key::f1 + 1, Key::f1 + 3, Key::escape}) {
    tap(key);
    for (const auto& [width, height] :
         {std::pair(333, 217), std::pair(16, 16), std::pair(120, 400), std::pair(701, 90)}) {
      screen = {width, height, kUnpainted};
      frame();
      EXPECT_EQ(std::ranges::count(screen.values(), kUnpainted), 0) << width << 'x' << height;
    }
  }
}

TEST_F(Playing, TheWheelPassesOverWeaponsThatThePlayerLacks) {
  join();
  seat().state.arms.ammo_for(Weapon::rail) = 3;
  run(200ms);
  tap(Key::wheel_down);
  run(200ms);
  EXPECT_EQ(seat().state.arms.weapon, Weapon::rail);
}

TEST_F(Playing, RejoinsAfterADropWithTheSameScore) {
  join();
  seat().score.points = 7;
  player().cut_off = true;
  ASSERT_TRUE(run_until([&] { return title() == "Reconnecting"; }));
  ASSERT_TRUE(run_until([&] { return title() == "none"; }));
  EXPECT_EQ(seat().score.points, 7);
}

TEST_F(Playing, WaitsOutARestartAndCanBeCancelled) {
  join();
  for (const bool cancels : {false, true}) {
    unreachable = true;
    simulation.server().shut_down(simulation.now());
    run(12s);
    ASSERT_EQ(title(), "Reconnecting");
    if (cancels) choose("Cancel");
    unreachable = false;
    run(7s);
    EXPECT_EQ(app.in_match(), !cancels);
    EXPECT_EQ(player().playing(), !cancels);
  }
}

TEST_F(Playing, AnOpenMenuTellsOfALostConnection) {
  join();
  tap(Key::escape);
  unreachable = true;
  simulation.server().shut_down(simulation.now());
  run(1s);
  EXPECT_EQ(title(), "Reconnecting");
}

TEST(Bindings, KeysNeverPushOutTheGamepadsButton) {
  ui::Bindings bindings;
  for (const char letter : {'F', 'G', 'H'}) bindings.bind(ui::Action::fire, letter_key(letter));
  EXPECT_EQ(bindings.keys(ui::Action::fire),
            (ui::Keys{letter_key('H'), letter_key('G'), letter_key('F'), Key::pad_right_trigger}));
}

struct AtFrameRate : Playing, testing::WithParamInterface<int> {};

TEST_P(AtFrameRate, EveryoneMovesEvenlyUnderJitter) {
  conditions = {.delay = 40ms, .jitter = 30ms};
  frame_time = Duration(1s) / GetParam();
  minimised = true;
  join();
  SimulatedPlayer& other = add_target(point(8.5, 20.5));
  run(5s);
  other.pilot = [](const View& /*view*/, Command& command) { command.buttons = Buttons{}.with(Button::forward); };
  app.handle(ui::Pressed{letter_key('W')});
  run(1s);
  const auto positions = [&] {
    const View& shown = player().client().picture(simulation.now()).view;
    return std::pair(shown.self.position.x.to_double(), shown.others.at(0).position.x.to_double());
  };
  const double step = kRunSpeed.to_double() * kTicksPerSecond / GetParam();
  // Others come to a 64th of a cell, so each tick's stride is off by up to that. The clock may be 4% fast or slow.
  const double rounding = 1 / (64 * kRunSpeed.to_double());
  for (int count = 0; count < 3 * GetParam(); ++count) {
    const auto [own, others] = positions();
    frame();
    ASSERT_NEAR((positions().first - own) / step, 1, 0.1) << count;
    ASSERT_NEAR((positions().second - others) / step, 1, rounding + 0.04) << count;
  }
}

INSTANTIATE_TEST_SUITE_P(Rates, AtFrameRate, testing::Values(60, 75, 144, 240));

TEST(Spawning, TurnsTheViewAsTheSpawnFaces) {
  Layout layout = range();
  layout.spawns = {{point(5.5, 5.5), 45_deg}, {point(30.5, 30.5), 200_deg}};
  Rig rig(endless_warm_up(), layout);
  rig.join();
  for (int life = 0; life < 6; ++life) {
    rig.run(300ms);
    EXPECT_EQ(rig.seat().state.facing, rig.seat().state.position.x < 20_fx ? 45_deg : 200_deg);
    rig.turn(70);
    rig.seat().fall(5);
  }
}

TEST(Teams, AreChosenInTheMenuAndHaveTheirOwnChat) {
  server::Options options = endless_warm_up();
  options.rules.mode = Mode::team_deathmatch;
  Rig rig(options, range());
  rig.join();
  rig.run(300ms);
  const Team other = opponent(rig.seat().team());
  rig.tap(Key::escape);
  rig.choose("Spectate");
  rig.run(1s);
  EXPECT_EQ(rig.title(), "Waiting");
  rig.choose("Join the fight");
  rig.run(1s);
  SimulatedPlayer& rival = rig.simulation.join("Rival");
  rig.run(1s);
  rig.tap(letter_key('Y'));
  rig.app.handle(ui::Typed{"go left"});
  rig.tap(Key::enter);
  rig.run(300ms);
  EXPECT_THAT(rig.player().heard<protocol::Chat>(),
              Contains(protocol::Chat{"Ada", rig.seat().team(), true, false, "go left"}));
  EXPECT_THAT(rival.heard<protocol::Chat>(), testing::IsEmpty());

  rig.tap(Key::escape);
  rig.choose("Spectate");
  rig.run(12s);
  rig.tap(Key::escape);
  rival.link->leave();
  rig.choose(other == Team::blue ? "Join blue" : "Join orange");
  rig.run(1s);
  EXPECT_EQ(rig.seat().team(), other);
}

TEST(Results, TakeAVoteAndLeadToThatMapWithoutReconnecting) {
  server::Options options;
  options.maps = {"one", "two", "three"};
  options.bots = 2;
  options.rules = {.time_limit = 1s, .warm_up = 1s, .results = 2s};
  Rig rig(options, range());
  rig.join();
  ASSERT_TRUE(rig.run_until([&] { return !rig.player().heard<protocol::Ballot>().empty(); }));
  EXPECT_FALSE(rig.app.captures_mouse());
  rig.tap(Key::one + 1);
  ASSERT_TRUE(rig.run_until(
      [&] { return rig.app.captures_mouse() && rig.player().playing() && rig.player().view().self.alive(); }));
  EXPECT_EQ(rig.simulation.match().arena()->name, "three");
  EXPECT_EQ(rig.destinations.size(), 1);
}

TEST(Scoreboard, IsAskedForOnlyWhileShownAndTurnsItsPages) {
  server::Options options = endless_warm_up();
  options.bots = 40;
  options.bot_profile = ai::Profile::idle;
  Rig rig(options, range());
  rig.minimised = true;
  rig.join();
  rig.run(2s);
  EXPECT_THAT(rig.player().heard<protocol::Scoreboard>(), testing::IsEmpty());
  rig.app.handle(ui::Pressed{Key::tab});
  rig.run(300ms);
  rig.tap(Key::wheel_up);
  rig.run(300ms);
  EXPECT_EQ(rig.player().heard<protocol::Scoreboard>().back().page, 2);
  rig.app.handle(ui::Released{Key::tab});
  rig.run(300ms);
  rig.player().notices.clear();
  rig.run(2s);
  EXPECT_THAT(rig.player().heard<protocol::Scoreboard>(), testing::IsEmpty());
}

}  // namespace
}  // namespace gridfire::test
