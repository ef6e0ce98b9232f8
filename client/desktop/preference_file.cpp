#include "client/desktop/preference_file.h"

#include <utility>

#include <fmt/core.h>

#include "protocol/messages/request.h"
#include "shared/text/bad_input.h"
#include "shared/text/nearest_name.h"
#include "shared/text/plain_text.h"

namespace gridfire::desktop {
namespace {

constexpr std::string_view kKeysTable = "keys";

[[noreturn]] void refuse_name(const std::string& name, const std::vector<std::string_view>& names) {
  const std::optional<std::string_view> nearest = nearest_name(name, names);
  throw BadInput(nearest ? fmt::format("is not a setting; did you mean {}?", *nearest) : "is not a setting");
}

void take_keys(const ConfigEntry& entry, ui::Bindings& bindings) {
  std::vector<std::string_view> names;
  std::ranges::transform(ui::kActions, std::back_inserter(names), &ui::ActionTraits::name);
  const auto found = std::ranges::find(names, entry.key);
  if (found == names.end()) refuse_name(entry.key, names);
  if (entry.values.size() > ui::Keys().size()) throw BadInput(fmt::format("takes at most {} keys", ui::Keys().size()));
  std::vector<ui::Key> last_first;
  for (const std::string& name : entry.values) {
    const std::optional<ui::Key> key = ui::key_named(name);
    if (!key) throw BadInput(fmt::format("has '{}', which is not the name of a key", name));
    last_first.insert(last_first.begin(), *key);
  }
  const auto action = static_cast<ui::Action>(found - names.begin());
  bindings.clear(action);
  for (const ui::Key key : last_first) bindings.bind(action, key);
}

void take(const ConfigEntry& entry, ui::Preferences& preferences) {
  if (entry.table == kKeysTable) return take_keys(entry, preferences.bindings);
  if (!entry.table.empty()) throw BadInput(fmt::format("is under [{}], and the only table is [keys]", entry.table));
  if (entry.key == "name") {
    preferences.name = plain_text(entry.only_value(), protocol::kMaxNameBytes);
  } else if (entry.key == "recent_servers") {
    preferences.recent_servers.clear();
    for (const std::string& address :
         std::span(entry.values).first(std::min(entry.values.size(), ui::kMaxRecentServers)))
      preferences.recent_servers.push_back(plain_text(address, ui::kMaxAddressBytes));
  } else {
    std::vector<std::string_view> names{"name", "recent_servers"};
    for (const ui::Setting& setting : ui::all_settings())
      if (names.emplace_back(setting.key) == entry.key) return setting.read(preferences, entry.only_value());
    refuse_name(entry.key, names);
  }
}

std::vector<ConfigEntry> entries_of(const ui::Preferences& preferences) {
  std::vector<ConfigEntry> entries{{"", "name", {plain_text(preferences.name, protocol::kMaxNameBytes)}}};
  for (const ui::Setting& setting : ui::all_settings())
    entries.push_back({"",
                       std::string(setting.key),
                       {setting.text(preferences)},
                       setting.choices.empty() ? ConfigEntry::number : ConfigEntry::text});
  entries.push_back({"", "recent_servers", preferences.recent_servers, ConfigEntry::list});
  for (size_t action = 0; action < ui::kActions.size(); ++action) {
    entries.push_back({std::string(kKeysTable), std::string(ui::kActions[action].name), {}, ConfigEntry::list});
    for (const ui::Key key : preferences.bindings.keys(static_cast<ui::Action>(action)))
      if (key != ui::Key::none) entries.back().values.push_back(name_of(key));
  }
  return entries;
}

}  // namespace

PreferenceFile::PreferenceFile(const std::filesystem::path& folder, Warn warn)
    : file_(folder / "settings.toml", std::move(warn)) {
  read(kept_);
}

bool PreferenceFile::read(ui::Preferences& preferences) {
  return file_.read([&](const ConfigEntry& entry) { take(entry, preferences); });
}

void PreferenceFile::keep(const ui::Preferences& preferences) {
  if (preferences == kept_) return;
  const std::vector<ConfigEntry> before = entries_of(std::exchange(kept_, preferences));
  // A person or another window may have changed the file since, so only what changed here is written.
  ui::Preferences merged;
  if (!read(merged)) return;
  const std::vector<ConfigEntry> after = entries_of(preferences);
  for (size_t i = 0; i < after.size(); ++i)
    if (after[i].values != before[i].values) take(after[i], merged);
  file_.write(entries_of(merged));
}

}  // namespace gridfire::desktop
