// The whole App in front of a simulated match: a front end with no window, on the simulation's clock.
#pragma once

#include "client/ui/app.h"
#include "tests/match/simulation.h"

namespace gridfire::test {

class Rig : public ui::Platform {
 public:
  explicit Rig(const server::Options& options, std::optional<Layout> layout = {}, uint64_t seed = 1);

  /// Joins as "Ada", and runs until she is alive on the screen.
  void join();

  /// Lets one frame's time pass, and then updates and draws.
  void frame();
  void run(Duration duration);

  /// False if `patience` runs out first.
  bool run_until(const std::function<bool()>& done, Duration patience = 20s);

  void tap(ui::Key key);
  void turn(double degrees) { app.handle(ui::Turned{degrees / preferences.mouse_sensitivity}); }

  /// Walks the menu's focus to a row by the keyboard. Throws if there is no such row.
  void focus(std::string_view label);
  void choose(std::string_view label);

  /// Of the menu on the screen, or "none".
  std::string title() const { return app.menu() != nullptr ? app.menu()->page().title : "none"; }

  /// The latest connection's.
  SimulatedPlayer& player() const { return *player_; }
  server::Player& seat() { return simulation.seat_of(*player_); }

  std::unique_ptr<ui::Connection> connect(const ui::Destination& destination, const protocol::Join& join,
                                          client::Observer observer) override;
  std::vector<ui::NearbyServer> nearby_servers(Time now) override;
  std::vector<std::string> map_names() const override { return {"hall"}; }
  Map load_map(const std::string& name) const override;
  void run_aside(std::function<void()> job) override;
  void play(audio::Sound sound, audio::Placement /*placement*/) override { sounds.push_back(sound); }

  Simulation simulation;
  protocol::LinkConditions conditions;
  bool unreachable = false;  ///< For new connections.
  bool holds_jobs = false;   ///< Jobs wait until it is false again, as slow ones would.
  bool minimised = false;
  Duration frame_time = kTickDuration;
  render::Image screen{160, 120};

  std::vector<ui::Destination> destinations;
  std::vector<ui::NearbyServer> nearby;
  int searches = 0;
  std::vector<audio::Sound> sounds;

  ui::Preferences preferences;
  ui::App app{*this, preferences, simulation.now()};

 private:
  SimulatedPlayer* player_ = nullptr;
  std::vector<std::function<void()>> jobs_;
};

/// A match that stays in its warm-up.
server::Options endless_warm_up();

}  // namespace gridfire::test
