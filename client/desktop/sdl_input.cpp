#include "client/desktop/sdl_input.h"

#include <memory>
#include <utility>

#include <SDL.h>

namespace gridfire::desktop {
namespace {

using ui::Key;

static_assert(Key::none + SDL_SCANCODE_LCTRL == Key::left_ctrl && Key::none + SDL_NUM_SCANCODES == Key::mouse_left);
static_assert(Key::pad_a + SDL_CONTROLLER_BUTTON_DPAD_RIGHT == Key::pad_right);

ui::Event change(Key key, bool down) { return down ? ui::Event(ui::Pressed{key}) : ui::Released{key}; }

ui::Event key_down(const SDL_KeyboardEvent& event) {
  const bool pastes = event.keysym.sym == SDLK_v && (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  if (!pastes || SDL_IsTextInputActive() == SDL_FALSE)
    return ui::Pressed{Key::none + event.keysym.scancode, event.repeat != 0};
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return ui::Typed{text ? text.get() : ""};
}

}  // namespace

void SdlInput::translate(const SDL_Event& event, float density, const Deliver& deliver) {
  const auto point = [&](int x, int y) {
    if (SDL_GetRelativeMouseMode() == SDL_FALSE)
      deliver(ui::Pointed{static_cast<float>(x) * density, static_cast<float>(y) * density});
  };
  switch (event.type) {
    case SDL_KEYDOWN: return deliver(key_down(event.key));
    case SDL_KEYUP: return deliver(ui::Released{Key::none + event.key.keysym.scancode});
    case SDL_TEXTINPUT: return deliver(ui::Typed{event.text.text});
    case SDL_MOUSEMOTION:
      if (SDL_GetRelativeMouseMode() == SDL_TRUE) deliver(ui::Turned{static_cast<double>(event.motion.xrel)});
      return point(event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      point(event.button.x, event.button.y);
      if (event.button.button <= SDL_BUTTON_X2)
        deliver(change(Key::mouse_left + (event.button.button - SDL_BUTTON_LEFT), event.type == SDL_MOUSEBUTTONDOWN));
      return;
    case SDL_MOUSEWHEEL:
      for (const bool down : {true, false})
        if (event.wheel.y != 0) deliver(change(event.wheel.y > 0 ? Key::wheel_up : Key::wheel_down, down));
      return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        deliver(change(Key::pad_a + event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN));
      return;
    case SDL_CONTROLLERAXISMOTION: return on_axis(event.caxis, deliver);
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); return;
    case SDL_CONTROLLERDEVICEREMOVED:
      return SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) deliver(ui::FocusLost{});
      return;
    default: return;
  }
}

void SdlInput::on_axis(const SDL_ControllerAxisEvent& event, const Deliver& deliver) {
  const float tilt = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  if (event.axis <= SDL_CONTROLLER_AXIS_RIGHTX) deliver(ui::Tilted{static_cast<ui::Stick>(event.axis), tilt});
  if (event.axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT && event.axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT) return;
  // A trigger lets go further out than it bites, so that it does not chatter.
  const int side = event.axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
  const bool down = tilt > (triggers_[side] ? 0.2F : 0.35F);
  if (std::exchange(triggers_[side], down) != down) deliver(change(Key::pad_left_trigger + side, down));
}

}  // namespace gridfire::desktop
