// The desktop's main loop: events, update, draw, sleep.
#pragma once

#include "client/desktop/preference_file.h"
#include "client/desktop/window.h"
#include "client/ui/app.h"

namespace gridfire::desktop {

/// Until the player quits, the window is closed, or SIGINT or SIGTERM comes. It takes `warnings` as they come, and
/// has the app show them.
void run_frames(ui::App& app, Window& window, audio::Mixer& mixer, const ui::Preferences& preferences,
                PreferenceFile& file, std::vector<std::string>& warnings);

}  // namespace gridfire::desktop
