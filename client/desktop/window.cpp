#include "client/desktop/window.h"

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

#include "client/assets/icon.h"
#include "client/render/plan.h"

namespace gridfire::desktop {
namespace {

/// The renderer is fastest if each row starts at a multiple of this many bytes.
constexpr size_t kRowAlignment = 64;

[[noreturn]] void fail(const std::string& what) {
  const std::string message = "cannot " + what + ": " + SDL_GetError();
  SDL_Quit();
  throw std::runtime_error(message);
}

/// SDL falls back to these when there is no screen. They are only of use to someone who asked for one.
bool has_no_screen() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
}

std::pair<int, int> usual_size() {
  SDL_Rect desktop{0, 0, 1600, 900};
  SDL_GetDisplayUsableBounds(0, &desktop);
  const int height = std::min(desktop.h, desktop.w * 9 / 16) * 4 / 5;
  return {height * 16 / 9, height};
}

/// OpenGL that runs on the processor takes ten times as long to show a frame as a plain copy does.
bool is_emulated(SDL_Renderer* renderer) {
  constexpr unsigned kGlRenderer = 0x1f01;
  SDL_RendererInfo info;
  if (SDL_GetRendererInfo(renderer, &info) != 0 || !std::string_view(info.name).starts_with("opengl")) return false;
  const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string != nullptr ? get_string(kGlRenderer) : nullptr;
  return name != nullptr && (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

void set_icon(SDL_Window* window) {
  render::Image icon = assets::window_icon();
  SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.values().data(), icon.width(), icon.height(), 32,
                                                            icon.width() * 4, SDL_PIXELFORMAT_ARGB8888);
  SDL_SetWindowIcon(window, surface);
  SDL_FreeSurface(surface);
}

}  // namespace

Window::Window(std::pair<int, int> size, const ui::Preferences& preferences)
    : fullscreen_(preferences.fullscreen), vsync_(preferences.vsync) {
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("open a window");
  if (has_no_screen()) {
    SDL_SetError("there is no display. To host a match for others, run gridfire-server");
    fail("open a window");
  }
  const auto [width, height] = size.first > 0 ? size : usual_size();
  window_ = SDL_CreateWindow("Gridfire", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                             SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                 (fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
  if (window_ == nullptr) fail("open a window");
  open_renderer(true);
  if (renderer_ == nullptr || is_emulated(renderer_)) open_renderer(false);
  if (renderer_ == nullptr) fail("draw in the window");
  SDL_SetWindowMinimumSize(window_, 320, 240);
  set_icon(window_);
  SDL_ShowWindow(window_);
}

Window::~Window() {
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

void Window::open_renderer(bool accelerated) {
  if (renderer_ != nullptr) SDL_DestroyRenderer(renderer_);
  if (!accelerated) SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
  // Otherwise SDL shows even the software renderer's frames through OpenGL.
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  renderer_ = SDL_CreateRenderer(
      window_, -1,
      (accelerated ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE) | (vsync_ ? SDL_RENDERER_PRESENTVSYNC : 0));
  if (renderer_ != nullptr || accelerated) return;
  // Wayland has no other way to show them.
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "1");
  renderer_ = SDL_CreateRenderer(window_, -1, 0);
}

void Window::resize(int width, int height) {
  if (texture_ != nullptr) SDL_DestroyTexture(texture_);
  texture_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
  if (texture_ == nullptr) throw std::runtime_error(std::string("cannot make a frame: ") + SDL_GetError());
  constexpr int kStep = kRowAlignment / sizeof(render::Pixel);
  const int pitch = (width + kStep - 1) / kStep * kStep;
  pixels_.resize(static_cast<size_t>(pitch) * height + kStep);
  void* first = pixels_.data();
  size_t room = pixels_.size() * sizeof(render::Pixel);
  frame_ = {static_cast<render::Pixel*>(std::align(kRowAlignment, 1, first, room)), width, height, pitch};
}

render::Frame Window::begin_frame(const ui::Preferences& preferences) {
  if (std::exchange(fullscreen_, preferences.fullscreen) != preferences.fullscreen)
    SDL_SetWindowFullscreen(window_, fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  if (std::exchange(vsync_, preferences.vsync) != preferences.vsync) SDL_RenderSetVSync(renderer_, vsync_ ? 1 : 0);
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_, &width, &height);
  for (int* side : {&width, &height})
    *side = std::clamp(*side * preferences.render_scale / 100, 16, render::kMaxFrameSide);
  if (width != frame_.width || height != frame_.height) resize(width, height);
  return frame_;
}

void Window::present() {
  SDL_UpdateTexture(texture_, nullptr, frame_.pixels, static_cast<int>(frame_.pitch * sizeof(render::Pixel)));
  SDL_RenderCopy(renderer_, texture_, nullptr, nullptr);
  SDL_RenderPresent(renderer_);
}

float Window::density() const {
  int width = 1;
  SDL_GetWindowSize(window_, &width, nullptr);
  return static_cast<float>(frame_.width) / static_cast<float>(width);
}

bool Window::is_visible() const {
  return (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}
bool Window::has_focus() const { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_INPUT_FOCUS) != 0; }

}  // namespace gridfire::desktop
