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

Page topic_page(Menu& menu, Preferences& preferences, Topic topic, const Platform& platform) {
  Page page{topic == Topic::game ? "Game" : "Display"};
  // A touch screen has the name on its front page, in a field that its keyboard can edit.
  if (topic == Topic::game && !platform.is_touched()) page.rows.push_back(name_row(preferences));
  for (const Setting& setting : all_settings())
    if (setting.topic == topic && (platform.can_tear() || setting.key != "vsync"))
      page.rows.push_back(setting_row(setting, preferences));
  page.rows.push_back(back_row(menu));
  return page;
}

/// Says what another action lost by it, if any did.
std::string bind_key(Bindings& bindings, Action action, Key key) {
  const Action loser = bindings.action_of(key).value_or(action);
  key == Key::none ? bindings.clear(action) : bindings.bind(action, key);
  return loser == action
             ? ""
             : name_of(key) + " was taken from " + std::string(kActions[static_cast<size_t>(loser)].label) + ".";
}

Page keys_page(Menu& menu, Bindings& bindings, const std::shared_ptr<std::string>& news) {
  Page page{"Keys"};
  for (size_t number = 0; number < kActions.size(); ++number) {
    const auto action = static_cast<Action>(number);
    std::string names;
    for (const Key key : bindings.keys(action))
      if (key != Key::none) names += (names.empty() ? "" : "  ·  ") + name_of(key);
    page.rows.push_back(
        {.label = std::string(kActions[number].label),
         .value = names.empty() ? "None" : names,
         .help =
             !news->empty()
                 ? *news
                 : "Choose it, then press a key or a button to add. Delete clears it. Keys go by their place on a US "
                   "keyboard.",
         .bind = [&bindings, action, news](Key key) { *news = bind_key(bindings, action, key); }});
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

Page settings_page(Menu& menu, Preferences& preferences, const Platform& platform) {
  const auto opens = [&](Topic topic) {
    return [&, topic] { menu.push([&, topic] { return topic_page(menu, preferences, topic, platform); }); };
  };
  const auto open_keys = [&] {
    menu.push([&, news = std::make_shared<std::string>()] { return keys_page(menu, preferences.bindings, news); });
  };
  Page page{.title = "Settings",
            .rows = {button("Game", opens(Topic::game), "Your name, the mouse, the crosshair and the volume."),
                     button("Display", opens(Topic::display), "Field of view, fullscreen and frame rate.")}};
  if (!platform.is_touched())
    page.rows.push_back(button("Keys", open_keys, "The keyboard, the mouse's buttons and the gamepad."));
  page.rows.push_back(back_row(menu));
  return page;
}

}  // namespace gridfire::ui
