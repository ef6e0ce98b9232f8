// All that the player chooses and finds kept. Each setting is declared once, for the menus and for whatever stores it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/ui/input/actions.h"
#include "shared/game/round.h"

namespace gridfire::ui {

enum class Crosshair : uint8_t { cross, dot, ring, none };

constexpr size_t kMaxRecentServers = 6;
constexpr size_t kMaxAddressBytes = 300;

struct Preferences {
  std::string name = "Player";
  double mouse_sensitivity = 0.06;  ///< Degrees a count.
  int turn_speed = 200;             ///< Degrees a second, by key or at a stick's full tilt.
  int field_of_view = 90;
  Crosshair crosshair = Crosshair::cross;
  bool bob_and_shake = true;
  bool minimap = true;
  bool network_graph = false;
  bool fullscreen = false;
  bool vsync = true;
  int frame_cap = 240;
  int render_scale = 100;  ///< Per cent.
  int volume = 70;         ///< Per cent.
  Bindings bindings;
  std::vector<std::string> recent_servers;  ///< The latest first.

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

enum class Topic : uint8_t { game, display };

/// A number, a switch or a choice among the preferences.
struct Setting {
  std::string_view key;
  Topic topic{};
  std::string_view label;
  std::string_view help;
  double (*get)(const Preferences&) = nullptr;
  void (*set)(Preferences&, double) = nullptr;

  std::span<const std::string_view> choices;  ///< The names of the values from zero. None for a number.
  double low = 0;
  double high = 0;
  double step = 1;
  std::string_view unit;

  /// Without the unit.
  std::string text(const Preferences& preferences) const;

  /// Throws BadInput with a phrase such as "must be a number from 0 to 100".
  void read(Preferences& preferences, std::string_view text) const;
};

[[nodiscard]] std::span<const Setting> all_settings();

}  // namespace gridfire::ui
