// The window, and the frame that is shown in it.
#pragma once

#include <utility>
#include <vector>

#include "client/render/image.h"
#include "client/ui/input/preferences.h"

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

namespace gridfire::desktop {

class Window {
 public:
  /// A size of zero suits it to the desktop. Throws std::runtime_error if there is no display.
  Window(std::pair<int, int> size, const ui::Preferences& preferences);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Follows the preferences and the window's size in pixels. Valid until the next call.
  render::Frame begin_frame(const ui::Preferences& preferences);
  void present();

  /// The frame's pixels to one of the points in which SDL gives the pointer's place.
  float density() const;

  bool is_visible() const;
  bool has_focus() const;

 private:
  void open_renderer(bool accelerated);
  void resize(int width, int height);

  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* texture_ = nullptr;
  std::vector<render::Pixel> pixels_;
  render::Frame frame_;
  bool fullscreen_;
  bool vsync_;
};

}  // namespace gridfire::desktop
