// All that a front end reports of what the player does, in the order in which it happened.
#pragma once

#include <string>
#include <variant>

#include "client/ui/input/keys.h"

namespace gridfire::ui {

struct Pressed {
  Key key{};
  bool repeat = false;  ///< The keyboard repeats a key that is held.
};

struct Released {
  Key key{};
};

/// What was typed or pasted, in UTF-8, after the keyboard's layout and any input method.
struct Typed {
  std::string text;
};

/// The captured mouse moved, in its own counts to the right.
struct Turned {
  double counts = 0;
};

/// The free pointer moved to this pixel of the frame.
struct Pointed {
  float x = 0;
  float y = 0;
};

enum class Stick : uint8_t { sideways, backward, turn };

struct Tilted {
  Stick stick{};
  float tilt = 0;  ///< From -1 to 1.
};

struct FocusLost {};

using Event = std::variant<Pressed, Released, Typed, Turned, Pointed, Tilted, FocusLost>;

/// The key that went down, or none for any other event.
constexpr Key key_pressed(const Event& event) {
  const auto* pressed = std::get_if<Pressed>(&event);
  return pressed != nullptr ? pressed->key : Key::none;
}

/// The same, but none for a repeat too.
constexpr Key key_struck(const Event& event) {
  const auto* pressed = std::get_if<Pressed>(&event);
  return pressed != nullptr && !pressed->repeat ? pressed->key : Key::none;
}

}  // namespace gridfire::ui
