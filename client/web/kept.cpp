#include "client/web/kept.h"

#include <map>
#include <ranges>

#include "protocol/messages/request.h"
#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::web {
namespace {

constexpr std::string_view kHeading = "gridfire-preferences 1\n";

/// Each line is a key, a space and a value. A key may repeat.
std::multimap<std::string_view, std::string_view> entries_of(std::string_view lines) {
  std::multimap<std::string_view, std::string_view> entries;
  for (size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
    if (const size_t space = lines.find(' '); space < end)
      entries.emplace(lines.substr(0, space), lines.substr(space + 1, end - space - 1));
  return entries;
}

std::string key_of(const ui::ActionTraits& action) { return "key." + std::string(action.name); }

}  // namespace

std::string to_text(const ui::Preferences& preferences) {
  std::string text = std::string(kHeading) + "name " + plain_text(preferences.name, protocol::kMaxNameBytes) + '\n';
  for (const ui::Setting& setting : ui::all_settings())
    text += std::string(setting.key) + ' ' + setting.text(preferences) + '\n';
  for (size_t action = 0; action < ui::kActions.size(); ++action) {
    // Last first, because binding a key puts it before the others.
    const ui::Keys& keys = preferences.bindings.keys(static_cast<ui::Action>(action));
    for (const ui::Key key : std::views::reverse(keys))
      text += key_of(ui::kActions[action]) + ' ' + (key == ui::Key::none ? "" : name_of(key)) + '\n';
  }
  return text;
}

bool may_replace(const std::string& text) { return text.empty() || text.starts_with(kHeading); }

ui::Preferences preferences_from(const std::string& text) {
  ui::Preferences preferences;
  if (!text.starts_with(kHeading)) return preferences;
  const auto entries = entries_of(text);
  if (const auto name = entries.find("name"); name != entries.end())
    preferences.name = plain_text(name->second, protocol::kMaxNameBytes);
  for (const ui::Setting& setting : ui::all_settings()) {
    try {
      if (const auto entry = entries.find(setting.key); entry != entries.end())
        setting.read(preferences, entry->second);
    } catch (const BadInput&) {
      continue;
    }
  }
  for (size_t number = 0; number < ui::kActions.size(); ++number) {
    const auto action = static_cast<ui::Action>(number);
    auto [entry, end] = entries.equal_range(key_of(ui::kActions[number]));
    if (entry != end) preferences.bindings.clear(action);
    for (; entry != end; ++entry)
      if (const auto key = entry->second.empty() ? std::nullopt : ui::key_named(entry->second))
        preferences.bindings.bind(action, *key);
  }
  return preferences;
}

}  // namespace gridfire::web
