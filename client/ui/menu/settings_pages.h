// The pages on which preferences are changed.
#pragma once

#include "client/ui/input/preferences.h"
#include "client/ui/menu/menu.h"
#include "client/ui/platform.h"

namespace gridfire::ui {

/// Its rows refer to all three arguments.
[[nodiscard]] Page settings_page(Menu& menu, Preferences& preferences, const Platform& platform);

[[nodiscard]] Row name_row(Preferences& preferences);
[[nodiscard]] Row back_row(Menu& menu);

}  // namespace gridfire::ui
