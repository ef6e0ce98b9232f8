// The game as the page sees it: the same App as on the desktop, behind calls that take only numbers and strings.
// engine.d.ts declares them for TypeScript, and bindings.cpp joins the two.
#pragma once

#include <deque>
#include <map>

#include "client/ui/app.h"
#include "client/web/link.h"

namespace gridfire::web {

/// By name, as a server would send them.
using PackedMaps = std::map<std::string_view, std::string_view>;

/// What the page must bring itself into line with.
struct State {
  bool in_match = false;
  bool has_picture = false;
  bool captures_mouse = false;
  bool wants_text = false;
  bool fullscreen = false;
  int render_scale = 100;
  int frames_wanted = 60;  ///< In a second.
};

class Game final : public ui::Platform {
 public:
  /// `kept` is what `preferences` last gave. `on_trouble` hears why a match ended, unless the player left it.
  Game(Socket socket, PackedMaps maps, const std::string& kept, std::function<void(const std::string&)> on_trouble,
       std::function<Time()> clock = Clock::now);

  /// `identity` is a whole number.
  void join(const std::string& name, const std::string& password, const std::string& invite, double identity,
            bool spectate);
  void explore(const std::string& map) { app_.explore(map); }
  std::vector<std::string> map_names() const override;

  void on_open();
  void on_message(const std::string& packet);
  void on_close(const std::string& reason);

  /// By its name, as in the settings. An unknown one is ignored.
  void key(const std::string& name, bool down, bool repeat);

  /// For a button on a touch screen: the action's own key, whichever that is.
  void act(const std::string& name, bool down);

  void type(const std::string& text) { app_.handle(ui::Typed{text}); }
  void turn(double counts) { app_.handle(ui::Turned{counts}); }
  void point(float x, float y) { app_.handle(ui::Pointed{x, y}); }
  void tilt(int stick, float tilt);
  void lose_focus() { app_.handle(ui::FocusLost{}); }
  void set_touch(bool touch) { touch_ = touch; }
  void set_fullscreen(bool fullscreen) { preferences_.fullscreen = fullscreen; }

  void update() { app_.update(clock_()); }

  /// Does one piece of the slow work that the desktop gives to other threads. False if there is no more.
  bool work();

  /// RGBA, as a canvas takes it. It is valid until the next call, as is the sound.
  ByteView draw(int width, int height);
  std::span<const float> mix(int frames);

  State state() const;
  std::string name() const { return preferences_.name; }

  /// Text to keep, or nothing if they have not changed since the last call.
  std::string preferences();

 private:
  std::unique_ptr<ui::Connection> connect(const ui::Destination& destination, const protocol::Join& join,
                                          client::Observer observer) override;
  std::vector<ui::NearbyServer> nearby_servers(Time /*now*/) override { return {}; }
  Map load_map(const std::string& name) const override;
  bool can_tear() const override { return false; }
  bool is_touched() const override { return touch_; }
  void run_aside(std::function<void()> job) override { jobs_.push_back(std::move(job)); }
  void run_in_steps(std::function<bool()> step) override { step_ = std::move(step); }
  void play(audio::Sound sound, audio::Placement placement) override { mixer_.play(sound, placement); }
  void handle(ui::Key key, bool down, bool repeat);

  Socket socket_;
  PackedMaps maps_;
  std::function<Time()> clock_;
  ui::Preferences preferences_;
  ui::Preferences kept_;
  bool may_keep_;
  bool touch_ = false;
  std::string invite_;
  uint64_t identity_ = 0;
  client::MapStore store_;
  Link* link_ = nullptr;
  std::deque<std::function<void()>> jobs_;
  std::function<bool()> step_;
  audio::Mixer mixer_;
  std::vector<float> stereo_;
  std::vector<render::Pixel> pixels_;
  ui::App app_;
};

}  // namespace gridfire::web
