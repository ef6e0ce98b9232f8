// The preferences as the text that the page keeps in the browser's storage.
#pragma once

#include "client/ui/input/preferences.h"

namespace gridfire::web {

[[nodiscard]] std::string to_text(const ui::Preferences& preferences);

/// No one edits this text, so what cannot be understood, as from another version, is left at its usual value.
[[nodiscard]] ui::Preferences preferences_from(const std::string& text);

/// False for what a newer version wrote, which must be left as it is.
[[nodiscard]] bool may_replace(const std::string& text);

}  // namespace gridfire::web
