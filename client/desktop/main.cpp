// gridfire: the desktop client.
#include <cstdio>
#include <thread>

#include "client/desktop/desktop_platform.h"
#include "client/desktop/frame_loop.h"
#include "client/replay/screening.h"
#include "program/command_line.h"
#include "program/state_file.h"
#include "shared/text/bad_input.h"

namespace gridfire::desktop {
namespace {

struct Launch {
  std::optional<ui::Trip> trip;
  std::optional<protocol::ReplayFile> replay;
  std::pair<int, int> size;
};

/// Nothing if it has answered --help or --version.
std::optional<Launch> read_launch(const program::Texts& arguments) {
  using namespace program;
  Launch launch;
  ui::Trip trip;
  ui::Remote remote;
  ui::Hosted hosted;
  bool local = false;
  std::string replay;
  const std::vector<Option> options{
      {"ADDRESS", text(remote.address), "The server to join: HOST or HOST:PORT, with #FINGERPRINT to pin its key"},
      {"name", text(trip.name), "Your name, in place of the one in the settings"},
      {"password", secret(remote.password, protocol::kMaxPasswordBytes), "The server's password"},
      {"spectate", toggle(trip.spectate), "Watch, and do not play"},
      {"size", size(launch.size, 240, 8192), "The window's size"},
      {"replay", text(replay, "FILE"), "Watch a round that a server recorded"},
      {"local", toggle(local), "Play against bots, on a server in this process that no one else can reach"},
      {"map", list(hosted.maps, "NAME|FILE"), "With --local: the map, or several to play in turn"},
      {"mode", choice(hosted.mode, kModeNames), "With --local: the mode"},
      {"bots", integer(hosted.players, 0, kMaxPlayers), "With --local: bots fill the match up to this many players"},
      {"skill", choice(hosted.skill, ai::kSkillNames), "With --local: how well the bots play"}};
  const std::optional<Given> given =
      read_command_line({"gridfire", "A multiplayer raycaster. With no address and no --local, it opens the menu.",
                         "W A S D move, the mouse aims and fires, and Escape opens the menu."},
                        options, arguments);
  if (!given) return std::nullopt;
  set_options(options, *given);

  const bool joins = given->contains("ADDRESS");
  const bool watches = given->contains("replay");
  if ((local && joins) || (watches && (local || joins)))
    throw BadInput("give only one of an address, --local and --replay");
  for (const std::string flag : {"map", "mode", "bots", "skill"})
    if (given->contains(flag) && !local) throw BadInput("--" + flag + " needs --local");
  if (given->contains("password") && !joins) throw BadInput("--password needs an address");
  for (const std::string flag : {"name", "spectate"})
    if (given->contains(flag) && !local && !joins) throw BadInput("--" + flag + " needs an address or --local");
  trip.destination = local ? ui::Destination(hosted) : remote;
  if (local || joins) launch.trip = trip;
  if (watches) launch.replay = ui::open_replay(replay);
  return launch;
}

int play(const program::Texts& arguments) {
  std::optional<Launch> launch = read_launch(arguments);
  if (!launch) return 0;
  // Before the window, so that a bad map or address is one line and nothing more.
  std::optional<Venue> venue = launch->trip ? std::optional(reach(launch->trip->destination)) : std::nullopt;

  int status = 0;
  std::vector<std::string> warnings;
  const auto print = [](const std::string& line) { std::fprintf(stderr, "gridfire: %s\n", line.c_str()); };
  const Warn warn = [&](const std::string& line) { print(warnings.emplace_back(line)); };
  const std::filesystem::path folder = program::user_folder("XDG_CONFIG_HOME", ".config");
  PreferenceFile file(folder, warn);
  KnownServers known(folder, warn);
  ui::Preferences preferences = file.kept();
  audio::Mixer mixer;
  DesktopPlatform platform(known, mixer);
  ui::App app(platform, preferences, Clock::now(),
              std::clamp<int>(static_cast<int>(std::thread::hardware_concurrency()) / 2, 1, 4));
  if (venue) {
    platform.expect(*std::exchange(venue, {}), [&](const std::string& line) {
      print(line);
      status = 1;
    });
    app.go(*launch->trip);
  }
  if (launch->replay)
    app.start([&](const client::Observer& observer) {
      return std::make_unique<ui::Screening>(std::move(*launch->replay), observer);
    });
  app.update(Clock::now());

  Window window(launch->size, preferences);
  run_frames(app, window, mixer, preferences, file, warnings);
  return app.has_joined_a_server() ? 0 : status;
}

}  // namespace
}  // namespace gridfire::desktop

int main(int argc, char** argv) { return gridfire::program::run_main("gridfire", argc, argv, gridfire::desktop::play); }
