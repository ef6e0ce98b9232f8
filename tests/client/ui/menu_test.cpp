// The menus, by keyboard, mouse and gamepad.
#include <gmock/gmock.h>

#include "tests/client/ui/rig.h"

namespace gridfire::test {
namespace {

using ui::Action;
using ui::Key;

server::Options with_password() {
  server::Options options = endless_warm_up();
  options.password = "sesame";
  return options;
}

struct Menus : testing::Test, Rig {
  explicit Menus(const server::Options& options = endless_warm_up()) : Rig(options, hall(12)) {}

  /// In the units of a canvas.
  void point_at(float x, float y) {
    frame();
    const float scale = static_cast<float>(screen.height()) / 720;
    app.handle(ui::Pointed{x * scale, y * scale});
  }
};

TEST_F(Menus, OnePressStartsAMatchThatNoOneElseCanReach) {
  tap(Key::pad_a);
  EXPECT_TRUE(run_until([&] { return player().playing() && player().view().self.alive(); }, 1s));
  EXPECT_FALSE(std::get<ui::Hosted>(destinations.at(0)).open_to_others);
}

TEST_F(Menus, HostWhatWasChosen) {
  choose("Host");
  focus("Password");
  app.handle(ui::Typed{"pass word"});
  for (const char* label : {"Map", "Mode", "Players", "Bots' skill"}) {
    focus(label);
    tap(Key::left);
  }
  choose("Start");
  const auto& hosted = std::get<ui::Hosted>(destinations.at(0));
  EXPECT_EQ(
      std::tie(hosted.open_to_others, hosted.password, hosted.maps.at(0), hosted.mode, hosted.players, hosted.skill),
      std::tuple(true, "pass word", "hall", Mode::capture_the_flag, 6, ai::Skill::easy));
}

TEST_F(Menus, SearchTheNetworkOnlyWhileJoinIsOpen) {
  nearby = {{.address = "192.0.2.9:27700", .name = "Next door"}};
  run(1s);
  EXPECT_EQ(searches, 0);
  choose("Join");
  frame();
  focus("Password");
  app.handle(ui::Typed{"for another server"});
  choose("Next door");
  run(1s);
  EXPECT_EQ(searches, 1);
  EXPECT_EQ(std::get<ui::Remote>(destinations.at(0)).password, "");
  EXPECT_THAT(preferences.recent_servers, testing::ElementsAre("192.0.2.9:27700"));
}

TEST_F(Menus, SayThatAServerDoesNotAnswerAndLeadBack) {
  unreachable = true;
  choose("Join");
  app.handle(ui::Typed{"example"});
  tap(Key::enter);
  run(5s);
  EXPECT_THAT(app.menu()->page().text, testing::HasSubstr("No answer from example/udp"));
  choose("Back");
  EXPECT_EQ(title(), "Join a server");
  EXPECT_EQ(destinations.size(), 1);
  EXPECT_THAT(preferences.recent_servers, testing::IsEmpty());
}

struct LockedMenus : Menus {
  LockedMenus() : Menus(with_password()) {}
};

TEST_F(LockedMenus, AskForThePasswordUntilItIsRight) {
  app.go({ui::Remote{"example"}});
  for (const char* password : {"open", "sesame"}) {
    run(1s);
    ASSERT_EQ(title(), "Password");
    app.handle(ui::Typed{password});
    tap(Key::enter);
  }
  run(1s);
  EXPECT_TRUE(player().playing());
}

TEST_F(Menus, RebindAKeyAndTakeItFromItsOldAction) {
  choose("Settings");
  choose("Keys");
  choose("Fire");
  tap(Key::tab);
  EXPECT_EQ(preferences.bindings.action_of(Key::tab), Action::fire);
  EXPECT_EQ(preferences.bindings.keys(Action::scores), ui::Keys{Key::pad_back});
  tap(Key::enter);
  tap(Key::escape);
  EXPECT_EQ(preferences.bindings.action_of(Key::escape), std::nullopt);
  choose("Restore the usual keys");
  EXPECT_TRUE(preferences.bindings == ui::Bindings());
}

TEST_F(Menus, FollowTheMouseAndDragASlider) {
  point_at(150, 540);
  tap(Key::mouse_left);
  ASSERT_EQ(title(), "Settings");
  point_at(150, 210);
  tap(Key::mouse_left);
  point_at(400, 156);
  app.handle(ui::Pressed{Key::mouse_left});
  point_at(900, 400);
  app.handle(ui::Released{Key::mouse_left});
  point_at(320, 156);
  EXPECT_EQ(preferences.field_of_view, 130);
}

TEST_F(Menus, FollowAStickAndRepeatWhileThePadIsHeld) {
  for (int step = 0; step < 2; ++step)
    for (const float tilt : {-0.7F, -1.0F, 0.0F}) app.handle(ui::Tilted{ui::Stick::backward, tilt});
  tap(Key::pad_a);
  choose("Game");
  focus("Volume");
  app.handle(ui::Pressed{Key::pad_left});
  run(2s);
  app.handle(ui::Released{Key::pad_left});
  EXPECT_EQ(preferences.volume, 0);
  tap(Key::pad_b);
  EXPECT_EQ(title(), "Settings");
}

TEST_F(Menus, WalkAMapWithNoServer) {
  preferences.bob_and_shake = false;
  choose("Explore");
  choose("hall");
  run(1s);
  tap(Key::mouse_left);
  run(1s);
  const render::Image before = screen;
  app.handle(ui::Pressed{ui::letter_key('W')});
  run(300ms);
  EXPECT_TRUE(screen != before);
  EXPECT_THAT(sounds, testing::IsSupersetOf({audio::Sound::rifle}));
  EXPECT_THAT(destinations, testing::IsEmpty());
  tap(Key::escape);
  choose("Leave");
  EXPECT_EQ(title(), "");
}

TEST(Keys, AllHaveNamesThatReadBack) {
  for (Key key = Key::a; key < Key::end; key = key + 1) ASSERT_EQ(ui::key_named(name_of(key)), key);
  EXPECT_EQ(name_of(Key::keypad_enter), "Keypad Enter");
  EXPECT_EQ(ui::key_named("page down"), Key::page_down);
}

}  // namespace
}  // namespace gridfire::test
