// What keys do in a match, and which do it until the player says otherwise.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "client/ui/input/keys.h"

namespace gridfire::ui {

/// The first eight are in the order of a command's buttons.
enum class Action : uint8_t {
  forward,
  back,
  left,
  right,
  fire,
  rifle,
  shotgun,
  rail,
  next_weapon,
  previous_weapon,
  turn_left,
  turn_right,
  scores,
  chat,
  team_chat,
  minimap,
  split_view,
  crossings,
  all_round,
  depth_view,
  narrower,
  wider,
  fewer_rays,
  more_rays,
  nearer,
  farther,
  network_graph,
  fullscreen,
};

/// The first that is not none is the one that hints name.
using Keys = std::array<Key, 4>;

struct ActionTraits {
  std::string_view name;  ///< In the settings file.
  std::string_view label;
  Keys usual;
};

constexpr auto kActions = std::to_array<ActionTraits>({
    {"forward", "Forward", {letter_key('W'), Key::up}},
    {"back", "Back", {letter_key('S'), Key::down}},
    {"left", "Step left", {letter_key('A')}},
    {"right", "Step right", {letter_key('D')}},
    {"fire", "Fire", {Key::mouse_left, Key::space, Key::pad_right_trigger}},
    {"rifle", "Rifle", {Key::one, Key::pad_x}},
    {"shotgun", "Shotgun", {Key::one + 1, Key::pad_y}},
    {"rail", "Rail", {Key::one + 2, Key::pad_b}},
    {"next_weapon", "Next weapon", {Key::wheel_down, letter_key('E'), Key::pad_right_bumper}},
    {"previous_weapon", "Previous weapon", {Key::wheel_up, letter_key('Q'), Key::pad_left_bumper}},
    {"turn_left", "Turn left", {Key::left}},
    {"turn_right", "Turn right", {Key::right}},
    {"scores", "Scoreboard", {Key::tab, Key::pad_back}},
    {"chat", "Chat", {letter_key('T'), Key::enter}},
    {"team_chat", "Team chat", {letter_key('Y')}},
    {"minimap", "Minimap", {letter_key('M'), Key::pad_up}},
    {"split_view", "Ray inspector", {Key::f1}},
    {"crossings", "Grid crossings", {Key::f1 + 1}},
    {"all_round", "All in sight", {Key::f1 + 2}},
    {"depth_view", "Depth view", {Key::f1 + 3}},
    {"narrower", "Narrower view", {Key::left_bracket}},
    {"wider", "Wider view", {Key::right_bracket}},
    {"fewer_rays", "Fewer rays", {Key::minus}},
    {"more_rays", "More rays", {Key::equals}},
    {"nearer", "See less far", {Key::comma}},
    {"farther", "See farther", {Key::period}},
    {"network_graph", "Network graph", {Key::f1 + 4}},
    {"fullscreen", "Fullscreen", {Key::f1 + 10}},
});

/// No key does two things.
class Bindings {
 public:
  constexpr Bindings() { std::ranges::transform(kActions, keys_.begin(), &ActionTraits::usual); }

  constexpr const Keys& keys(Action action) const { return keys_[static_cast<size_t>(action)]; }

  constexpr std::optional<Action> action_of(Key key) const {
    for (size_t action = 0; action < keys_.size() && key != Key::none; ++action)
      if (std::ranges::count(keys_[action], key) > 0) return static_cast<Action>(action);
    return std::nullopt;
  }

  /// Takes the key from whatever had it and makes it the action's first. If there is no room, the last of
  /// its own kind is forgotten, so that keys do not push out a gamepad's button.
  constexpr void bind(Action action, Key key) {
    for (Keys& keys : keys_) std::ranges::fill(std::ranges::remove(keys, key), Key::none);
    Keys& keys = keys_[static_cast<size_t>(action)];
    size_t last = keys.size() - 1;
    while (keys.back() != Key::none && last > 0 && is_pad(keys[last]) != is_pad(key)) --last;
    for (; last > 0; --last) keys[last] = keys[last - 1];
    keys[0] = key;
  }

  constexpr void clear(Action action) { keys_[static_cast<size_t>(action)] = {}; }

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::array<Keys, kActions.size()> keys_{};
};

}  // namespace gridfire::ui
