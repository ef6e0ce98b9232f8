// The whole game as a front end sees it: events and the time in, pixels out. For each frame, give it the events, then
// `update`, then `draw`. While nothing is drawn, go on updating it at the rate of ticks.
#pragma once

#include "client/ui/backdrop.h"
#include "client/ui/front_pages.h"
#include "client/ui/play.h"

namespace gridfire::ui {

class App {
 public:
  /// It changes `preferences` as the player asks. To keep them, and to apply those about the window and the volume,
  /// is the front end's job.
  App(Platform& platform, Preferences& preferences, Time now, int render_threads = 1);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Starts to make the sprites ahead of need, so that no frame has to. Call it once the first frame is up.
  void warm_up() { platform_.run_in_steps(studio_.warm_up_steps()); }

  /// For a front end with a front page of its own, as in a browser. Outside a match only the backdrop is then drawn.
  void yield_front(std::function<void(const Trouble&)> show_trouble) { own_front_ = std::move(show_trouble); }

  void go(const Trip& trip);
  void explore(const std::string& map);

  /// Shows a source that the front end has made, such as a replay.
  void start(const Play::Open& open);

  /// Shows something that the player should know, the next time that the main menu is open.
  void warn(const std::string& text);

  void handle(const Event& event);
  void update(Time now);
  void draw(const render::Frame& frame);

  /// While it does, report Turned and not Pointed.
  bool captures_mouse() const;

  /// Report Typed only while it does, so that the key that opens the chat is not typed into it.
  bool wants_text() const;

  /// The most that are worth drawing in a second.
  int frames_wanted() const;

  bool in_match() const { return play_.has_value(); }
  bool has_picture() const { return play_ && play_->is_ready(); }
  bool has_joined_a_server() const { return joined_; }
  bool has_quit() const { return quit_; }

  /// The menu on the screen, or null.
  const Menu* menu() const { return const_cast<App*>(this)->shown_menu(); }

 private:
  /// There must be a match.
  bool is_kept_waiting() const;
  Menu* shown_menu();
  void leave();
  void on_arrival();
  Page pause_page();
  Page waiting_page();

  Platform& platform_;
  Preferences& preferences_;
  Time now_;
  Studio studio_;
  Menu front_;
  Menu pause_;    ///< Over a match.
  Menu waiting_;  ///< In place of a match that has no picture.
  FrontPages pages_;
  Backdrop backdrop_;
  Pending<std::shared_ptr<const Map>> backdrop_loading_;
  std::shared_ptr<const Map> backdrop_map_;
  std::function<void(const Trouble&)> own_front_;
  std::string warning_;
  std::optional<Trip> trip_;
  std::optional<Play> play_;
  Time last_ready_;
  Time last_event_;
  bool joined_ = false;
  bool quit_ = false;
};

}  // namespace gridfire::ui
