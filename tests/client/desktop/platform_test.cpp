// The desktop's own parts, on loopback: trust in servers' keys, the search for servers, and SDL's events.
#include <SDL.h>
#include <gmock/gmock.h>

#include "client/desktop/desktop_platform.h"
#include "client/desktop/sdl_input.h"
#include "client/ui/input/actions.h"
#include "tests/support/process.h"

namespace gridfire::desktop {
namespace {

struct Loopback : testing::Test {
  test::ScratchFolder folder;
  server::LocalMatch match{
      {.name = "Next door", .password = "sesame", .maps = {folder.write("room.txt", "....\n....\n")}, .bots = 0}};
  client::ServerAddress address{"127.0.0.1", match.port()};
  std::string other_key = std::string(32, '0');

  KnownServers known() const {
    return {folder.path(), [](const std::string& /*warning*/) {}};
  }

  /// Nothing if the player is let in.
  std::optional<ui::Trouble> visit(const std::string& password, const std::string& pin = "",
                                   const std::string& trusted = "") const {
    KnownServers servers = known();
    audio::Mixer mixer;
    DesktopPlatform platform(servers, mixer);
    const auto connection =
        platform.connect(ui::Remote{to_string(address) + pin, password, trusted}, {"Ada", password}, {});
    EXPECT_TRUE(test::eventually([&] {
      connection->update(Clock::now(), nullptr);
      return connection->trouble() || (connection->client() != nullptr && connection->client()->stage());
    }));
    return connection->trouble();
  }
};

TEST_F(Loopback, RemembersTheKeyOfANewServer) {
  EXPECT_FALSE(visit("sesame"));
  EXPECT_EQ(known().fingerprint(address), match.fingerprint());
}

TEST_F(Loopback, SendsNoPasswordToAChangedKeyUntilItIsTrusted) {
  known().remember(address, other_key);
  // A visit without a password must not make the new key look familiar.
  EXPECT_EQ(visit("").value().farewell.reason, protocol::Reason::wrong_password);
  EXPECT_EQ(visit("sesame").value().unknown_key, match.fingerprint());
  EXPECT_EQ(known().fingerprint(address), other_key);
  EXPECT_FALSE(visit("sesame", "", match.fingerprint()));
  EXPECT_FALSE(visit("sesame"));
}

TEST_F(Loopback, AsksFirstIfTheKnownKeysAreDamaged) {
  const std::string path = folder.write("known_servers.toml", "version = 1\nsecret = 'abc'");
  EXPECT_EQ(visit("sesame").value().unknown_key, match.fingerprint());
  EXPECT_FALSE(visit("sesame", "", match.fingerprint()));
  EXPECT_EQ(test::read_file(path), "version = 1\nsecret = 'abc'");
}

TEST_F(Loopback, HoldsToAPinAndOffersNoWayRoundIt) {
  const ui::Trouble trouble = visit("sesame", '#' + other_key).value();
  EXPECT_THAT(trouble.farewell.text, testing::HasSubstr("not " + other_key));
  EXPECT_EQ(trouble.unknown_key, "");
  known().remember(address, other_key);
  EXPECT_FALSE(visit("sesame", '#' + match.fingerprint()));
}

TEST_F(Loopback, FindsAServerThatAnswersAndForgetsItOnceItIsSilent) {
  LanSearch search({protocol::Ip::from_v4({127, 0, 0, 1}), match.port()});
  std::vector<ui::NearbyServer> found;
  ASSERT_TRUE(test::eventually([&] { return !(found = search.poll(Clock::now())).empty(); }));
  EXPECT_EQ(std::tie(found[0].address, found[0].name, found[0].password),
            std::tuple(to_string(address), "Next door", true));
  EXPECT_TRUE(search.poll(Clock::now() + std::chrono::seconds(4)).empty());
}

TEST(SdlInput, BindsByScancodeWhateverTheLayout) {
  SDL_Event event{};
  event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}};
  ui::Key key{};
  SdlInput().translate(event, 1, [&](const ui::Event& translated) { key = key_pressed(translated); });
  EXPECT_EQ(ui::Bindings().action_of(key), ui::Action::forward);
}

TEST(SdlInput, GivesThePointerInPixelsOnADenseScreen) {
  SDL_Event event{};
  event.motion = {.type = SDL_MOUSEMOTION, .x = 10, .y = 30};
  ui::Pointed pointed;
  SdlInput().translate(event, 2, [&](const ui::Event& translated) { pointed = std::get<ui::Pointed>(translated); });
  EXPECT_EQ(std::pair(pointed.x, pointed.y), std::pair(20.0F, 60.0F));
}

TEST(SdlInput, TakesAGamepadThatIsPluggedIn) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
  SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  SdlInput input;
  std::vector<ui::Key> keys;
  float turn = 0;
  const auto pump = [&] {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      input.translate(event, 1, [&](const ui::Event& translated) {
        keys.push_back(key_pressed(translated));
        if (const auto* tilted = std::get_if<ui::Tilted>(&translated);
            tilted != nullptr && tilted->stick == ui::Stick::turn)
          turn = tilted->tilt;
      });
    }
  };
  pump();
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, 1);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  pump();
  SDL_Quit();
  EXPECT_THAT(keys, testing::IsSupersetOf({ui::Key::pad_y, ui::Key::pad_right_trigger}));
  EXPECT_EQ(turn, 1);
}

}  // namespace
}  // namespace gridfire::desktop
