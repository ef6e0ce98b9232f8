// Every key and button that can be bound, and their names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridfire::ui {

/// A keyboard's keys go by position, whatever the layout, as USB usage numbers. Those are SDL's scancodes too.
enum class Key : uint16_t {
  none = 0,
  a = 4,
  one = 30,
  enter = 40,
  escape,
  backspace,
  tab,
  space,
  minus,
  equals,
  left_bracket,
  right_bracket,
  comma = 54,
  period,
  f1 = 58,
  page_up = 75,
  del,
  page_down = 78,
  right,
  left,
  down,
  up,
  keypad_enter = 88,
  left_ctrl = 224,

  mouse_left = 512,
  mouse_middle,
  mouse_right,
  mouse_back,
  mouse_forward,
  wheel_up,  ///< Each notch is a press and a release.
  wheel_down,

  pad_a = 544,
  pad_b,
  pad_x,
  pad_y,
  pad_back,
  pad_guide,
  pad_start,
  pad_left_stick,
  pad_right_stick,
  pad_left_bumper,
  pad_right_bumper,
  pad_up,
  pad_down,
  pad_left,
  pad_right,
  pad_left_trigger,
  pad_right_trigger,
  end,
};

constexpr Key operator+(Key key, int steps) { return static_cast<Key>(static_cast<int>(key) + steps); }
constexpr int operator-(Key a, Key b) { return static_cast<int>(a) - static_cast<int>(b); }

/// The key that has this capital on a US keyboard.
constexpr Key letter_key(char letter) { return Key::a + (letter - 'A'); }
constexpr bool is_pad(Key key) { return key >= Key::pad_a; }

/// As on a US keyboard, such as "W", "Left Shift" or "Mouse Left". A key with no name is "Key 135".
[[nodiscard]] std::string name_of(Key key);

/// In any letter case.
[[nodiscard]] std::optional<Key> key_named(std::string_view name);

}  // namespace gridfire::ui
