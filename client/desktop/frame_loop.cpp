#include "client/desktop/frame_loop.h"

#include <thread>

#include <SDL.h>

#include "client/desktop/sdl_input.h"
#include "client/desktop/speaker.h"

namespace gridfire::desktop {
namespace {

using namespace std::chrono_literals;

/// So that dragging a slider does not write the file for each frame.
constexpr Duration kSaveEvery = 500ms;

Duration frame_interval(const ui::App& app, const Window& window) {
  if (!window.is_visible()) return app.in_match() ? Duration(kTickDuration) : 100ms;
  return Duration(1s) / (window.has_focus() ? app.frames_wanted() : std::min(app.frames_wanted(), 60));
}

void follow_input_mode(const ui::App& app, const Window& window) {
  if (const bool captured = app.captures_mouse() && window.has_focus();
      captured != (SDL_GetRelativeMouseMode() == SDL_TRUE))
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
  if (const bool typing = app.wants_text(); typing != (SDL_IsTextInputActive() == SDL_TRUE))
    typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

/// False if the program is asked to end.
bool deliver_events(SdlInput& input, ui::App& app, const Window& window) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    input.translate(event, window.density(), [&](const ui::Event& translated) { app.handle(translated); });
  }
  return !app.has_quit();
}

}  // namespace

void run_frames(ui::App& app, Window& window, audio::Mixer& mixer, const ui::Preferences& preferences,
                PreferenceFile& file, std::vector<std::string>& warnings) {
  SdlInput input;
  std::optional<Speaker> speaker;
  Time due = Clock::now();
  for (Time saved = due; deliver_events(input, app, window);) {
    const Time now = Clock::now();
    for (const std::string& warning : std::exchange(warnings, {})) app.warn(warning);
    app.update(now);
    follow_input_mode(app, window);
    mixer.set_volume(static_cast<float>(preferences.volume) / 100);
    if (window.is_visible()) {
      app.draw(window.begin_frame(preferences));
      window.present();
    }
    // These take a while, so the first frame does not wait for them.
    if (!speaker) {
      app.warm_up();
      speaker.emplace(mixer);
      SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    if (now - saved > kSaveEvery) {
      saved = now;
      file.keep(preferences);
    }
    due = std::max(due + frame_interval(app, window), Clock::now());
    std::this_thread::sleep_until(due);
  }
  file.keep(preferences);
}

}  // namespace gridfire::desktop
