// SDL's events as the game's.
#pragma once

#include <array>
#include <functional>

#include <SDL_events.h>

#include "client/ui/input/event.h"

namespace gridfire::desktop {

class SdlInput {
 public:
  using Deliver = std::function<void(const ui::Event&)>;

  /// `density` is the frame's pixels to one of the window's points. It opens gamepads as they are plugged in.
  void translate(const SDL_Event& event, float density, const Deliver& deliver);

 private:
  void on_axis(const SDL_ControllerAxisEvent& event, const Deliver& deliver);

  std::array<bool, 2> triggers_{};
};

}  // namespace gridfire::desktop
