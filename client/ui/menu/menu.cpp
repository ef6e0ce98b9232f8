#include "client/ui/menu/menu.h"

namespace gridfire::ui {
namespace {

using namespace std::chrono_literals;

/// The keyboard's key that a pad's button stands for.
Key as_keyboard(Key key) {
  switch (key) {
    case Key::pad_up: return Key::up;
    case Key::pad_down: return Key::down;
    case Key::pad_left: return Key::left;
    case Key::pad_right: return Key::right;
    case Key::pad_a:
    case Key::keypad_enter: return Key::enter;
    case Key::pad_b:
    case Key::pad_start:
    case Key::mouse_back: return Key::escape;
    default: return key;
  }
}

constexpr bool is_arrow(Key key) { return key >= Key::right && key <= Key::up; }

}  // namespace

void Menu::push(Build build) {
  stack_.push_back({std::move(build)});
  boxes_.clear();
}

void Menu::pop() {
  stack_.pop_back();
  boxes_.clear();
  pad_held_ = Key::none;
}

void Menu::return_to_first() {
  while (stack_.size() > 1) pop();
}

void Menu::close() {
  while (is_open()) pop();
}

Page Menu::settled_page() {
  Page top = page();
  size_t& focus = stack_.back().state.focus;
  focus = std::min(focus, top.rows.size() - 1);
  while (top.rows[focus].is_heading()) focus = stepped(focus, 1, top.rows.size());
  return top;
}

bool Menu::wants_text() const {
  const Page top = page();
  return focus() < top.rows.size() && top.rows[focus()].entry;
}

Key Menu::navigation_key(const Event& event, Time now) {
  const auto hold = [&](Key arrow) {
    repeats_at_ = now + 350ms;
    return pad_held_ = arrow;
  };
  if (const auto* tilted = std::get_if<Tilted>(&event); tilted != nullptr && tilted->stick != Stick::turn) {
    if (stick_held_ == tilted->stick && std::abs(tilted->tilt) < 0.4F) {
      stick_held_.reset();
      pad_held_ = Key::none;
    }
    if (stick_held_ || std::abs(tilted->tilt) < 0.6F) return Key::none;
    stick_held_ = tilted->stick;
    if (tilted->stick == Stick::sideways) return hold(tilted->tilt > 0 ? Key::right : Key::left);
    return hold(tilted->tilt > 0 ? Key::down : Key::up);
  }
  if (std::holds_alternative<Released>(event) || std::holds_alternative<FocusLost>(event)) {
    pad_held_ = Key::none;
    dragging_ = false;
  }
  const Key key = as_keyboard(key_pressed(event));
  if (!is_arrow(key)) return as_keyboard(key_struck(event));
  return is_pad(key_pressed(event)) ? hold(key) : key;
}

void Menu::handle(const Event& event, Time now) {
  const Page top = settled_page();
  const Row& row = top.rows[focus()];
  if (bool& awaiting = stack_.back().state.awaiting_key; awaiting) {
    const Key key = key_struck(event);
    awaiting = key == Key::none;
    if (key != Key::none && key != Key::escape && key != Key::pad_start) row.bind(key);
    return;
  }
  if (row.entry && row.entry->handle(event)) return;
  if (const auto* pointed = std::get_if<Pointed>(&event)) return on_pointer(top, {pointed->x, pointed->y});
  on_key(top, navigation_key(event, now));
}

void Menu::update(Time now) {
  if (pad_held_ == Key::none || now < repeats_at_) return;
  repeats_at_ = now + 60ms;
  on_key(settled_page(), pad_held_);
}

void Menu::on_key(const Page& page, Key key) {
  const Row& row = page.rows[focus()];
  switch (key) {
    case Key::up: return move_focus(page, -1, true);
    case Key::down:
    case Key::tab: return move_focus(page, 1, true);
    case Key::wheel_up: return move_focus(page, -1, false);
    case Key::wheel_down: return move_focus(page, 1, false);
    case Key::mouse_left: return on_click(page);
    case Key::enter: return row.entry && !row.press ? move_focus(page, 1, true) : press(row);
    case Key::left: return adjust(row, -1);
    case Key::right: return adjust(row, 1);
    case Key::del:
    case Key::backspace:
      if (row.bind) row.bind(Key::none);
      return;
    case Key::escape: return page.back ? page.back() : pop();
    default: return;
  }
}

void Menu::move_focus(const Page& page, int steps, bool wraps) {
  size_t next = stepped(focus(), steps, page.rows.size());
  while (page.rows[next].is_heading()) next = stepped(next, steps, page.rows.size());
  if (!wraps && (next > focus()) != (steps > 0)) return;
  stack_.back().state.focus = next;
  studio_.play(audio::Sound::menu_move);
}

void Menu::adjust(const Row& row, int steps) {
  if (!row.adjust) return;
  studio_.play(audio::Sound::menu_move);
  row.adjust(steps);
}

void Menu::press(const Row& row) {
  studio_.play(audio::Sound::menu_accept);
  if (row.bind)
    stack_.back().state.awaiting_key = true;
  else if (row.press)
    row.press();
  else if (row.adjust && !row.slide)
    row.adjust(1);
}

void Menu::on_pointer(const Page& page, Point pixel) {
  pointer_ = pixel * (1 / scale_);
  if (boxes_.size() != page.rows.size()) return;
  if (const Box track = slider_box(boxes_[focus()]); dragging_ && page.rows[focus()].slide)
    return page.rows[focus()].slide(saturated((pointer_.x - track.x) / track.width));
  // The pointer takes the focus from a field only by a click, so that a nudge of the mouse cannot interrupt typing.
  if (page.rows[focus()].entry) return;
  for (size_t place = 0; place < boxes_.size(); ++place)
    if (boxes_[place].contains(pointer_) && !page.rows[place].is_heading() &&
        std::exchange(stack_.back().state.focus, place) != place)
      studio_.play(audio::Sound::menu_move);
}

void Menu::on_click(const Page& page) {
  const auto box = std::ranges::find_if(boxes_, [&](Box one) { return one.contains(pointer_); });
  const size_t place = box - boxes_.begin();
  if (box == boxes_.end() || boxes_.size() != page.rows.size() || page.rows[place].is_heading()) return;
  stack_.back().state.focus = place;
  const Row& row = page.rows[place];
  const Box value = value_box(*box);
  if (row.slide) {
    dragging_ = slider_box(*box).grown(14).contains(pointer_);
    on_pointer(page, pointer_ * scale_);
  } else if (row.adjust && value.left_part(0.25F).contains(pointer_)) {
    adjust(row, -1);
  } else if (!row.entry) {
    press(row);
  }
}

void Menu::draw(const Canvas& canvas, Time now) {
  scale_ = canvas.scale();
  const Page top = settled_page();
  boxes_ = draw_page(canvas, top, stack_.back().state, now);
}

}  // namespace gridfire::ui
