#include "client/web/game.h"

#include <algorithm>
#include <utility>

#include "client/web/kept.h"
#include "protocol/messages/map_codec.h"
#include "shared/text/bad_input.h"

namespace gridfire::web {

Game::Game(Socket socket, PackedMaps maps, const std::string& kept, std::function<void(const std::string&)> on_trouble,
           std::function<Time()> clock)
    : socket_(std::move(socket)),
      maps_(std::move(maps)),
      clock_(std::move(clock)),
      preferences_(preferences_from(kept)),
      kept_(preferences_),
      may_keep_(may_replace(kept)),
      app_(*this, preferences_, clock_()) {
  app_.yield_front([tell = std::move(on_trouble)](const ui::Trouble& trouble) { tell(trouble.farewell.text); });
  app_.warm_up();
}

void Game::join(const std::string& name, const std::string& password, const std::string& invite, double identity,
                bool spectate) {
  preferences_.name = name;
  invite_ = invite;
  identity_ = static_cast<uint64_t>(identity);
  app_.go({ui::Remote{"the server", password}, spectate});
}

std::unique_ptr<ui::Connection> Game::connect(const ui::Destination& /*destination*/, const protocol::Join& join,
                                              client::Observer observer) {
  return std::make_unique<Link>(socket_, link_,
                                protocol::Join{join.name, join.password, join.spectate, identity_, invite_}, store_,
                                std::move(observer), clock_());
}

std::vector<std::string> Game::map_names() const {
  std::vector<std::string> names;
  for (const auto& [name, packed] : maps_) names.emplace_back(name);
  return names;
}

Map Game::load_map(const std::string& name) const {
  if (!maps_.contains(name)) throw BadInput("This page has no map of that name.");
  return protocol::unpack_map(bytes_of(maps_.at(name)));
}

void Game::on_open() {
  if (link_ != nullptr) link_->on_open(clock_());
}

void Game::on_message(const std::string& packet) {
  if (link_ != nullptr) link_->on_message(bytes_of(packet), clock_());
}

void Game::on_close(const std::string& reason) {
  if (link_ != nullptr) link_->on_close(reason);
}

void Game::handle(ui::Key key, bool down, bool repeat) {
  app_.handle(down ? ui::Event(ui::Pressed{key, repeat}) : ui::Released{key});
}

void Game::key(const std::string& name, bool down, bool repeat) {
  if (const std::optional<ui::Key> key = ui::key_named(name)) handle(*key, down, repeat);
}

void Game::act(const std::string& name, bool down) {
  const auto* action = std::ranges::find(ui::kActions, name, &ui::ActionTraits::name);
  if (action != ui::kActions.end())
    handle(preferences_.bindings.keys(static_cast<ui::Action>(action - ui::kActions.begin()))[0], down, false);
}

void Game::tilt(int stick, float tilt) {
  app_.handle(ui::Tilted{static_cast<ui::Stick>(std::clamp(stick, 0, 2)), std::clamp(tilt, -1.0F, 1.0F)});
}

bool Game::work() {
  if (!jobs_.empty()) {
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    job();
  } else if (step_ && !step_()) {
    step_ = nullptr;
  }
  return !jobs_.empty() || step_;
}

ByteView Game::draw(int width, int height) {
  pixels_.resize(static_cast<size_t>(width) * height);
  app_.draw({pixels_.data(), width, height, width});
  for (render::Pixel& pixel : pixels_) pixel = 0xff000000 | pixel << 16 | (pixel & 0xff00) | (pixel >> 16 & 0xff);
  return {reinterpret_cast<const uint8_t*>(pixels_.data()), pixels_.size() * sizeof(render::Pixel)};
}

std::span<const float> Game::mix(int frames) {
  stereo_.resize(2 * static_cast<size_t>(frames));
  mixer_.set_volume(static_cast<float>(preferences_.volume) / 100);
  mixer_.mix(stereo_);
  return stereo_;
}

State Game::state() const {
  return {app_.in_match(),         app_.has_picture(),        app_.captures_mouse(), app_.wants_text(),
          preferences_.fullscreen, preferences_.render_scale, app_.frames_wanted()};
}

std::string Game::preferences() {
  if (!may_keep_ || kept_ == preferences_) return "";
  kept_ = preferences_;
  return to_text(kept_);
}

}  // namespace gridfire::web
