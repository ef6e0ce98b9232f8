// Being in a match: what the player does goes to the source, and what the source gives goes to the screen.
#pragma once

#include "client/ui/input/controls.h"
#include "client/ui/link_graph.h"
#include "client/ui/match/match_screen.h"
#include "client/ui/source.h"

namespace gridfire::ui {

class Play {
 public:
  using Open = std::function<std::unique_ptr<Source>(client::Observer)>;

  Play(Studio& studio, Preferences& preferences, const Open& open, Time now);
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  /// Returns false for a key that asks for the menu.
  bool handle(const Event& event);
  void update(Time now);

  /// Whether there is a picture, and its map can be drawn.
  bool is_ready() const { return ready_; }

  /// It must be ready.
  void draw(const Canvas& canvas, bool under_menu, bool by_touch);

  void request(const protocol::Request& request) { source_->request(request); }

  bool wants_text() const { return draft_.has_value(); }
  bool wants_pointer() const { return round_.phase == Phase::results; }
  Source& source() const { return *source_; }
  const Tidings& tidings() const { return screen_.tidings(); }
  const Round& round() const { return round_; }

 private:
  client::Observer observer();
  void steer(const View& view, Command& command);
  void type(const Event& event);
  bool turn_page(Key key);
  bool vote(Key key);
  void act(Action action);
  bool shows_scores() const { return controls_.held(Action::scores) || round_.phase == Phase::results; }
  void draw_draft(const Canvas& canvas);
  void draw_hints(const Canvas& canvas, bool by_touch);

  Studio& studio_;
  Preferences& preferences_;
  Time now_;
  Controls controls_;
  MatchScreen screen_;
  LinkGraph graph_;
  bool ready_ = false;
  Cue first_drawn_;
  Round round_;
  std::optional<protocol::Say> draft_;
  int page_ = 0;
  std::optional<int> page_asked_;
  std::optional<size_t> vote_;
  Box bounds_;  ///< Of the last canvas, and its scale.
  float scale_ = 1;
  Point pointer_;
  std::unique_ptr<Source> source_;
};

}  // namespace gridfire::ui
