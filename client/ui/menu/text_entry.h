// A line of text that the player types.
#pragma once

#include "client/ui/draw/canvas.h"
#include "client/ui/input/event.h"

namespace gridfire::ui {

struct TextEntry {
  std::string* text = nullptr;
  size_t max_bytes = 0;
  bool secret = false;
  std::string_view placeholder;

  /// Takes typing, Backspace, and Delete, which clears it. Returns whether the event was one of those.
  bool handle(const Event& event) const;

  /// As much of its end as fits the pen's room.
  void draw(const Canvas& canvas, Point at, Pen pen, bool caret) const;
};

}  // namespace gridfire::ui
