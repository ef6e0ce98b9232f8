#include "client/ui/input/preferences.h"

#include <cmath>
#include <cstdlib>
#include <type_traits>

#include <fmt/format.h>

#include "shared/text/bad_input.h"
#include "shared/text/words.h"

namespace gridfire::ui {
namespace {

constexpr auto kSwitch = std::to_array<std::string_view>({"off", "on"});
constexpr auto kCrosshairs = std::to_array<std::string_view>({"cross", "dot", "ring", "none"});

template <auto Member>
constexpr Setting with(Setting setting) {
  setting.get = [](const Preferences& preferences) { return static_cast<double>(preferences.*Member); };
  setting.set = [](Preferences& preferences, double value) {
    using Value = std::remove_reference_t<decltype(preferences.*Member)>;
    if constexpr (std::is_floating_point_v<Value>)
      preferences.*Member = value;
    else
      preferences.*Member = static_cast<Value>(std::lround(value));
  };
  return setting;
}

constexpr Setting number(std::string_view key, Topic topic, std::string_view label, std::string_view help, double low,
                         double high, double step, std::string_view unit) {
  return {key, topic, label, help, nullptr, nullptr, {}, low, high, step, unit};
}

constexpr Setting choice(std::string_view key, Topic topic, std::string_view label, std::string_view help,
                         std::span<const std::string_view> choices = kSwitch) {
  return {key, topic, label, help, nullptr, nullptr, choices};
}

using P = Preferences;
using enum Topic;

constexpr std::array kSettings{
    with<&P::mouse_sensitivity>(number("mouse_sensitivity", game, "Mouse sensitivity",
                                       "Degrees for each count of the mouse, with no acceleration.", 0.002, 0.4, 0.002,
                                       "°")),
    with<&P::turn_speed>(
        number("turn_speed", game, "Turning speed", "By key, or at a stick's full tilt.", 60, 480, 10, "°/s")),
    with<&P::crosshair>(choice("crosshair", game, "Crosshair", "Shots go exactly through its middle.", kCrosshairs)),
    with<&P::bob_and_shake>(choice("bob_and_shake", game, "Bob and shake", "Turn it off for a steady picture.")),
    with<&P::minimap>(choice("minimap", game, "Minimap", "It shows only those whom you could see by turning.")),
    with<&P::volume>(number("volume", game, "Volume", "Of all sound.", 0, 100, 5, "%")),
    with<&P::field_of_view>(number("field_of_view", display, "Field of view", "From side to side.", 60, 130, 1, "°")),
    with<&P::fullscreen>(choice("fullscreen", display, "Fullscreen", "At the desktop's own resolution.")),
    with<&P::vsync>(choice("vsync", display, "Vsync", "On stops tearing. Off answers the mouse a little sooner.")),
    with<&P::frame_cap>(number("frame_cap", display, "Frame cap", "The most frames a second.", 30, 500, 5, "")),
    with<&P::render_scale>(number("render_scale", display, "Render scale",
                                  "Draws fewer pixels and stretches them, for a slow machine.", 25, 100, 5, "%")),
    with<&P::network_graph>(
        choice("network_graph", display, "Network graph", "The round trip and the losses of the last few seconds.")),
};

}  // namespace

std::string Setting::text(const Preferences& preferences) const {
  const double value = get(preferences);
  return choices.empty() ? fmt::format("{:g}", value) : std::string(choices[static_cast<size_t>(value)]);
}

void Setting::read(Preferences& preferences, std::string_view text) const {
  const std::string word = lower_case(text);
  if (!choices.empty()) {
    const auto found = std::ranges::find(choices, word);
    if (found == choices.end()) throw BadInput(fmt::format("must be one of {}", fmt::join(choices, ", ")));
    return set(preferences, static_cast<double>(found - choices.begin()));
  }
  char* rest = nullptr;
  const double value = std::strtod(word.c_str(), &rest);
  const bool valid = !word.empty() && *rest == '\0' && value >= low && value <= high;
  if (!valid) throw BadInput(fmt::format("must be a number from {} to {}", low, high));
  set(preferences, value);
}

std::span<const Setting> all_settings() { return kSettings; }

}  // namespace gridfire::ui
