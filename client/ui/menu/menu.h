// A stack of pages, worked by mouse, keyboard or gamepad.
#pragma once

#include "client/ui/match/studio.h"
#include "client/ui/menu/page_drawing.h"

namespace gridfire::ui {

class Menu {
 public:
  using Build = std::function<Page()>;

  explicit Menu(const Studio& studio) : studio_(studio) {}

  void push(Build build);
  void pop();
  void return_to_first();
  void close();
  bool is_open() const { return !stack_.empty(); }

  /// The rest need it to be open.
  Page page() const { return stack_.back().build(); }
  size_t focus() const { return stack_.back().state.focus; }
  bool wants_text() const;
  bool awaits_key() const { return stack_.back().state.awaiting_key; }

  void handle(const Event& event, Time now);

  /// Repeats a direction that is held on a gamepad.
  void update(Time now);

  void draw(const Canvas& canvas, Time now);

 private:
  struct Level {
    Build build;
    PageState state;
  };

  /// The top page, with the focus brought onto one of its rows.
  Page settled_page();
  Key navigation_key(const Event& event, Time now);
  void on_key(const Page& page, Key key);
  void on_pointer(const Page& page, Point pixel);
  void on_click(const Page& page);
  void move_focus(const Page& page, int steps, bool wraps);
  void adjust(const Row& row, int steps);
  void press(const Row& row);

  const Studio& studio_;
  std::vector<Level> stack_;
  std::vector<Box> boxes_;  ///< Of the top page's rows, as last drawn.
  float scale_ = 1;
  Point pointer_{-1, -1};
  bool dragging_ = false;
  Key pad_held_ = Key::none;
  std::optional<Stick> stick_held_;
  Time repeats_at_;
};

}  // namespace gridfire::ui
