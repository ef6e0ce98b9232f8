#include "client/ui/menu/settings_pages.h"

#include "protocol/messages/request.h"
#include "shared/text/words.h"

namespace gridfire::ui {
namespace {

Row setting_row(const Setting& setting, Preferences& preferences) {
  Row row{std::string(setting.label), titled(setting.text(preferences)) + std::string(setting.unit),
          std::string(setting.help)};
  const double value = setting.get(preferences);
  if (!setting.choices.empty()) {
    row.adjust = [&, value](int steps) {
      setting.set(preferences, static_cast<double>(stepped(static_cast<size_t>(value), steps, setting.choices.size())));
    };
    return row;
  }
  const auto set = [&](double wanted) {
    setting.set(preferences, std::clamp(std::round(wanted / setting.step) * setting.step, setting.low, setting.high));
  };
  row.adjust = [&, set, value](int steps) { set(value + steps * setting.step); };
  row.slide = [&, set](float share) { set(std::lerp(setting.low, setting.high, share)); };
  row.level = real((value - setting.low) / (setting.high - setting.low));
  return row;
}

Page topic_page(Menu& menu, Preferences& preferences, Topic topic, bool can_tear) {
  Page page{topic == Topic::game ? "Game" : "Display"};
  if (topic == Topic::game) page.rows.push_back(name_row(preferences));
  for (const Setting& setting : all_settings())
    if (setting.topic == topic && (can_tear || setting.key != "vsync"))
      page.rows.push_back(setting_row(setting, preferences));
  page.rows.push_back(back_row(menu));
  return page;
}

Page keys_page(Menu& menu, Bindings& bindings) {
  Page page{"Keys"};
  for (size_t number = 0; number < kActions.size(); ++number) {
    const auto action = static_cast<Action>(number);
    std::string names;
    for (const Key key : bindings.keys(action))
      if (key != Key::none) names += (names.empty() ? "" : "  ·  ") + name_of(key);
    page.rows.push_back(
        {.label = std::string(kActions[number].label),
         .value = names.empty() ? "None" : names,
         .help = "Choose it, then press a key or a button to add. Delete clears it. Keys go by their place on a US "
                 "keyboard.",
         .bind = [&bindings, action](Key key) {
           key == Key::none ? bindings.clear(action) : bindings.bind(action, key);
         }});
  }
  page.rows.push_back(button("Restore the usual keys", [&bindings] { bindings = {}; }));
  page.rows.push_back(back_row(menu));
  return page;
}

}  // namespace

Row name_row(Preferences& preferences) {
  return {.label = "Your name",
          .help = "Others see it from the next time that you join.",
          .entry = TextEntry{&preferences.name, protocol::kMaxNameBytes}};
}

Row back_row(Menu& menu) {
  return button("Back", [&menu] { menu.pop(); });
}

Page settings_page(Menu& menu, Preferences& preferences, bool can_tear) {
  const auto opens = [&](Topic topic) {
    return [&, topic, can_tear] {
      menu.push([&, topic, can_tear] { return topic_page(menu, preferences, topic, can_tear); });
    };
  };
  return {.title = "Settings",
          .rows = {button("Game", opens(Topic::game), "Your name, the mouse, the crosshair and the volume."),
                   button("Display", opens(Topic::display), "Field of view, fullscreen and frame rate."),
                   button(
                       "Keys", [&] { menu.push([&] { return keys_page(menu, preferences.bindings); }); },
                       "The keyboard, the mouse's buttons and the gamepad."),
                   back_row(menu)}};
}

}  // namespace gridfire::ui
