// Times the client's whole frame on one thread, HUD and all, while a bot's mind plays it through a real match.
#include <ctime>
#include <numeric>

#include <fmt/core.h>

#include "program/command_line.h"
#include "tests/client/ui/rig.h"

namespace gridfire::test {
namespace {

/// Does with the mouse and the keys what the mind would do.
void drive(Rig& rig, ai::Mind& mind) {
  const View& view = rig.player().view();
  const Command wish = mind.think(view);
  rig.turn((wish.facing - view.self.facing).signed_raw() * 360.0 / Angle::kTurn);
  for (int button = 0; button <= static_cast<int>(Button::rail); ++button) {
    const ui::Key key = rig.preferences.bindings.keys(static_cast<ui::Action>(button))[0];
    rig.app.handle(wish.buttons.held(static_cast<Button>(button)) ? ui::Event(ui::Pressed{key}) : ui::Released{key});
  }
}

int measure(const program::Texts& arguments) {
  using namespace program;
  std::string map = "foundry";
  int players = 64;
  int frames = 1200;
  uint64_t match_seed = 1;
  std::pair frame_size(1920, 1080);
  const std::vector<Option> options{{"map", text(map, "NAME|FILE"), "The map"},
                                    {"players", integer(players, 1, kMaxPlayers), "Players in the match"},
                                    {"frames", integer(frames, 1, 100'000), "Frames to time, one a tick"},
                                    {"size", size(frame_size, 16, 8192), "The frame's size"},
                                    {"seed", seed(match_seed), "For spawns and bots"}};
  const std::optional<Given> given =
      read_command_line({"frame-bench", "Times the client's frames."}, options, arguments);
  if (!given) return 0;
  set_options(options, *given);

  server::Options match = endless_warm_up();
  match.maps = {map};
  match.max_players = match.bots = players;
  Rig rig(match, std::nullopt, match_seed);
  rig.screen = {frame_size.first, frame_size.second};
  rig.app.warm_up();
  rig.join();
  client::StoredMap& stored = *rig.player().client().stored_map();
  const std::unique_ptr<ai::Mind> mind =
      ai::make_mind(ai::Profile::fight, *stored.map(), stored.navigation(), match_seed);

  std::vector<double> milliseconds;
  size_t others = 0;
  for (int frame = -kTicksPerSecond; frame < frames; ++frame) {
    drive(rig, *mind);
    rig.simulation.run(kTickDuration);
    const std::clock_t start = std::clock();
    rig.app.update(rig.simulation.now());
    rig.app.draw(render::frame_of(rig.screen));
    if (frame < 0) continue;
    milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    others += rig.player().view().others.size();
  }
  std::ranges::sort(milliseconds);
  fmt::print(
      "{{\"ms_per_frame\": {:.3f}, \"median_ms\": {:.3f}, \"p99_ms\": {:.3f}, \"players\": {}, "
      "\"visible_players_mean\": "
      "{:.1f}, \"own_shots\": {}}}\n",
      std::reduce(milliseconds.begin(), milliseconds.end()) / frames, milliseconds[frames / 2],
      milliseconds[frames * 99 / 100], players, static_cast<double>(others) / frames, rig.player().shots);
  return 0;
}

}  // namespace
}  // namespace gridfire::test

int main(int argc, char** argv) {
  return gridfire::program::run_main("frame-bench", argc, argv, gridfire::test::measure);
}
