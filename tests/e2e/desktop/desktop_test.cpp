// The real program in a real window under Xvfb, worked by xdotool and judged by its pixels.
// No test here may open Join, which broadcasts.
#include <numeric>

#include <gmock/gmock.h>

#include "client/link/udp_client.h"
#include "client/ui/draw/style.h"
#include "tests/support/process.h"

namespace gridfire::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

/// Parts of a window of 960x720, on which a canvas's units are pixels.
constexpr auto kMiddle = "200x120+380+300";
constexpr auto kMenuRows = "360x600+50+120";
constexpr auto kOwnScore = "50x30+372+18";
constexpr auto kAmmunition = "90x50+830+642";
constexpr auto kChatEntry = "40x30+22+592";
constexpr auto kChatLines = "200x30+22+560";
constexpr auto kScoreboardRule = "600x80+180+250";

/// Two corridors that meet at (6.5, 1.5). Each spawn faces that corner, and cannot see the other.
constexpr auto kElbow = R"(version = 1
grid = '''
########
#......#
######.#
#.####.#
######.#
######.#
######.#
########
'''
spawns = [{ at = [3.5, 1.5], facing = 0 }, { at = [6.5, 4.5], facing = 270 }]
pickups = [{ at = [1.5, 3.5], kind = "health" }]
)";

/// A display of its own, and a home for settings.
class Desk {
 public:
  Desk() = default;
  Desk(const Desk&) = delete;
  Desk& operator=(const Desk&) = delete;

  /// Asked to stop, Xvfb removes its socket.
  ~Desk() {
    game.reset();
    display_.stop();
  }

  void start(Words arguments) {
    arguments.insert(arguments.begin(), {"gridfire", "--size", "960x720"});
    game.emplace(arguments, environment_);
  }

  void input(Words commands) const {
    commands.insert(commands.begin(), "xdotool");
    ASSERT_EQ(run(commands, environment_).status, 0);
  }

  void press(Words keys) const {
    keys.insert(keys.begin(), {"key", "--delay", "40"});
    input(keys);
  }

  /// Red, green and blue in turn.
  std::string look(const std::string& part) const {
    return run({"import", "-silent", "-window", "root", "-crop", part, "-depth", "8", "rgb:-"}, environment_).out;
  }

  /// Waits for a part to have, or to lack, pixels of exactly this colour.
  bool shows(const std::string& part, ui::Colour colour, bool wanted = true) const {
    const Rgb rgb = render::colour_of(colour);
    const std::string bytes{static_cast<char>(rgb.r), static_cast<char>(rgb.g), static_cast<char>(rgb.b)};
    return eventually([&] { return (look(part).find(bytes) != std::string::npos) == wanted; });
  }

  /// Waits for a part to stop changing.
  std::string settled(const std::string& part) const {
    std::string last;
    Time since;
    EXPECT_TRUE(eventually([&] {
      if (const std::string now = look(part); std::exchange(last, now) != now) since = Clock::now();
      return Clock::now() - since > std::chrono::milliseconds(400);
    }));
    return last;
  }

  std::string settings() const { return home_.path("gridfire/settings.toml"); }

  std::optional<Process> game;

 private:
  ScratchFolder home_;
  Process display_{{"Xvfb", "-displayfd", "1", "-screen", "0", "960x720x24", "-nolisten", "tcp", "-noreset"}};
  // D-Bus and the OpenGL driver leak a little, from libraries that are gone by the time that leaks are named.
  Words environment_{"DISPLAY=:" + display_.await("(?:^|\n)(\\d+)\n"), "XDG_CONFIG_HOME=" + home_.path(),
                     "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy", "ASAN_OPTIONS=detect_leaks=0"};
};

struct RealServer {
  ScratchFolder folder;
  Process process{{"gridfire-server", "--bind", "127.0.0.1", "--port", "0", "--ops-port", "0", "--state-dir",
                   folder.path(), "--map", folder.write("elbow.toml", kElbow), "--warm-up", "1h", "--spectator-delay",
                   "0", "--password", "sesame"}};
  std::string port = process.await("127.0.0.1:(\\d+)/udp");
  std::string address = "127.0.0.1:" + port;
};

/// Whether a spectator comes to see both players in one view, with one of them at the corner.
bool server_has_a_player_at_the_corner(const RealServer& server) {
  client::MapStore maps;
  client::UdpClient spectator(protocol::resolve("127.0.0.1", static_cast<uint16_t>(std::stoi(server.port))),
                              {.join = {"Referee", "sesame", true}}, maps, {}, Clock::now());
  return eventually([&] {
    spectator.read();
    spectator.link().update(Clock::now(), nullptr);
    const View* view = spectator.link().client() != nullptr ? spectator.link().client()->view() : nullptr;
    const auto at_corner = [](Vec2 position) { return cell_of(position) == CellPos{6, 1}; };
    return view != nullptr && view->others.size() == 1 &&
           (at_corner(view->self.position) || at_corner(view->others[0].position));
  });
}

TEST(Desktop, HoldingWMovesThePlayerOnTheServerAndIntoTheOtherWindow) {
  const RealServer server;
  std::array<Desk, 2> desks;
  for (Desk& desk : desks) {
    desk.start({server.address, "--password", "sesame"});
    ASSERT_TRUE(desk.shows(kAmmunition, ui::kWhite)) << desk.game->err();
  }
  const auto& [walker, watcher] = desks;
  const std::string empty = watcher.settled(kMiddle);

  walker.input({"keydown", "w"});
  EXPECT_TRUE(server_has_a_player_at_the_corner(server));
  EXPECT_TRUE(eventually([&] {
    const std::string now = watcher.look(kMiddle);
    return std::inner_product(now.begin(), now.end(), empty.begin(), 0, std::plus(), std::not_equal_to()) > 3 * 1000;
  }));
  for (Desk& desk : desks) EXPECT_EQ(desk.game->stop().status, 0);
}

TEST(Desktop, TheMouseGoesOnTurningPastTheEdgeOfTheWindow) {
  const RealServer server;
  Desk desk;
  desk.start({server.address, "--password", "sesame"});
  ASSERT_TRUE(desk.shows(kAmmunition, ui::kWhite)) << desk.game->err();
  for (int sweep = 0; sweep < 4; ++sweep) {
    const std::string before = desk.settled(kMiddle);
    desk.input({"mousemove_relative", "400", "0"});
    ASSERT_TRUE(eventually([&] { return desk.look(kMiddle) != before; })) << sweep;
  }
}

TEST(Desktop, GoesFromTheMenuIntoAMatchAndKeepsARebindingAcrossARestart) {
  Desk desk;
  desk.start({});
  ASSERT_TRUE(desk.shows(kMenuRows, ui::kAccent)) << desk.game->err();
  // Custom match, for one player, so that no bot interferes.
  desk.press({"Down", "Return", "Down", "Down", "Left", "Left", "Left", "Left", "Down", "Down", "Return"});
  ASSERT_TRUE(desk.shows(kOwnScore, ui::kAccent));
  ASSERT_TRUE(desk.shows(kAmmunition, ui::kWhite));

  // Only the figures are pure white.
  const auto figures = [&] {
    std::string bytes = desk.look(kAmmunition);
    std::ranges::replace_if(
        bytes, [](char byte) { return byte != '\xff'; }, 0);
    return bytes;
  };
  const std::string full = figures();
  ASSERT_TRUE(figures() == full);
  desk.input({"click", "1"});
  EXPECT_TRUE(eventually([&] { return figures() != full; }));

  // The sender's name is drawn only when the line comes back from the server.
  desk.press({"t"});
  ASSERT_TRUE(desk.shows(kChatEntry, ui::kAccent));
  desk.press({"g", "g", "Return"});
  EXPECT_TRUE(desk.shows(kChatLines, ui::kHealing));

  const auto opens_scoreboard = [&](const std::string& key) {
    EXPECT_TRUE(desk.shows(kScoreboardRule, ui::kAccent, false));
    desk.input({"keydown", key});
    EXPECT_TRUE(desk.shows(kScoreboardRule, ui::kAccent));
    desk.input({"keyup", key});
  };
  opens_scoreboard("Tab");

  // The menu, Settings, Keys, and down to Scoreboard.
  desk.press({"Escape", "Down", "Down", "Return", "Down", "Down", "Return"});
  desk.press(Words(12, "Down"));
  desk.press({"Return", "p"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(desk.settings()); }));
  const Finished first = desk.game->stop();
  EXPECT_EQ(std::pair(first.status, first.err), std::pair(0, std::string()));

  desk.start({"--local", "--bots", "1"});
  ASSERT_TRUE(desk.shows(kOwnScore, ui::kAccent));
  opens_scoreboard("p");
}

TEST(Desktop, FillsItsWindowAfterAResize) {
  Desk desk;
  desk.start({"--local", "--bots", "1"});
  ASSERT_TRUE(desk.shows(kOwnScore, ui::kAccent)) << desk.game->err();
  desk.input({"search", "--onlyvisible", "--name", "Gridfire", "windowsize", "480", "360"});
  EXPECT_TRUE(desk.shows("25x15+186+9", ui::kAccent)) << "the score, at half its size and place";
  EXPECT_TRUE(desk.shows(kOwnScore, ui::kAccent, false));
}

TEST(Desktop, SaysThatAServerRefusesOrIsSilentAndThenExitsWithOne) {
  RealServer server;
  Desk desk;
  for (const std::string reason : {"needs a password", "No answer"}) {
    desk.start({server.address});
    desk.game->await(reason);
    EXPECT_TRUE(desk.shows(kMenuRows, ui::kAccent));
    const Finished finished = desk.game->stop();
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr(server.address + "/udp"));
    EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1);
    server.process.stop();
  }
}

TEST(Desktop, RefusesBadInputInOneLineBeforeAnyWindow) {
  for (auto [words, problem] : std::initializer_list<std::pair<Words, std::string>>{
           {{"--locl"}, "did you mean '--local'"},
           {{"--local", "--map", "nowhere.txt"}, "nowhere.txt"},
           {{"--local", "--skill", "godlike"}, "easy, normal, hard"},
           {{"--bots", "3"}, "needs --local"},
           {{"127.0.0.1:99999"}, "not a server address"},
           {{"127.0.0.1#abc"}, "32 hexadecimal digits"},
           {{"--replay", "nowhere.gfreplay"}, "nowhere.gfreplay: No such file"},
           {{"--size", "big"}, "WIDTHxHEIGHT"}}) {
    words.insert(words.begin(), "gridfire");
    const Finished finished = run(words, {"DISPLAY=", "WAYLAND_DISPLAY="});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(problem));
    EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1);
  }
}

}  // namespace
}  // namespace gridfire::test
