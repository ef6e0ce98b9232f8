#include "tests/client/ui/rig.h"

#include "maps/generator/furnish.h"

namespace gridfire::test {
namespace {

class SimulatedConnection : public ui::Connection {
 public:
  explicit SimulatedConnection(SimulatedPlayer& player) : player_(player) {}
  SimulatedConnection(const SimulatedConnection&) = delete;
  SimulatedConnection& operator=(const SimulatedConnection&) = delete;

  ~SimulatedConnection() override {
    player_.link->leave();
    player_.observer = {};
  }

  void update(Time now, const client::Pilot& pilot) override { player_.link->update(now, pilot); }
  client::Client* client() override { return player_.link->client(); }

  std::optional<ui::Trouble> trouble() const override {
    return player_.link->ending() ? std::optional(ui::Trouble{*player_.link->ending()}) : std::nullopt;
  }

 private:
  SimulatedPlayer& player_;
};

}  // namespace

Rig::Rig(const server::Options& options, std::optional<Layout> layout, uint64_t seed)
    : simulation(options, std::move(layout), seed) {}

void Rig::join() {
  app.go({ui::Remote{"example"}, false, "Ada"});
  if (!run_until([&] { return player_->playing() && player_->view().self.alive(); }))
    throw std::runtime_error("the player never spawned");
}

void Rig::frame() {
  simulation.run(frame_time);
  app.update(simulation.now());
  if (!holds_jobs)
    for (const std::function<void()>& job : std::exchange(jobs_, {})) job();
  if (!minimised) app.draw(render::frame_of(screen));
}

void Rig::run(Duration duration) {
  run_until([] { return false; }, duration);
}

bool Rig::run_until(const std::function<bool()>& done, Duration patience) {
  for (const Time end = simulation.now() + patience; !done(); frame())
    if (simulation.now() >= end) return false;
  return true;
}

void Rig::tap(ui::Key key) {
  app.handle(ui::Pressed{key});
  app.handle(ui::Released{key});
}

void Rig::focus(std::string_view label) {
  for (size_t tries = app.menu()->page().rows.size(); tries > 0; --tries, tap(ui::Key::down))
    if (app.menu()->page().rows[app.menu()->focus()].label == label) return;
  throw std::runtime_error("'" + title() + "' has no row '" + std::string(label) + "'");
}

void Rig::choose(std::string_view label) {
  focus(label);
  tap(ui::Key::enter);
}

std::unique_ptr<ui::Connection> Rig::connect(const ui::Destination& destination, const protocol::Join& join,
                                             client::Observer observer) {
  destinations.push_back(destination);
  player_ = &simulation.dial(
      {.join = join, .server_label = "example", .conditions = conditions, .identity_secret = protocol::Key{7}});
  player_->observer = std::move(observer);
  player_->by_hand = true;
  player_->cut_off = unreachable;
  return std::make_unique<SimulatedConnection>(*player_);
}

std::vector<ui::NearbyServer> Rig::nearby_servers(Time /*now*/) {
  ++searches;
  return nearby;
}

Map Rig::load_map(const std::string& /*name*/) const {
  Map map(hall(12));
  maps::furnish(map);
  return map;
}

void Rig::run_aside(std::function<void()> job) { jobs_.push_back(std::move(job)); }

server::Options endless_warm_up() {
  server::Options options;
  options.rules.warm_up = 1h;
  return options;
}

}  // namespace gridfire::test
