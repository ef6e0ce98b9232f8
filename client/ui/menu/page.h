// A page of a menu as plain data. It is built afresh for each event and each frame, so it is never out of date.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "client/ui/menu/text_entry.h"

namespace gridfire::ui {

/// One that does nothing is a heading.
struct Row {
  std::string label;
  std::string value;
  std::string help;
  std::function<void()> press;
  std::function<void(int steps)> adjust;
  std::function<void(float share)> slide;
  float level = 0;  ///< Of a row that slides, from 0 to 1.
  std::optional<TextEntry> entry;
  std::function<void(Key)> bind;  ///< Gets the next key once the row is pressed, or none to be cleared.

  bool is_heading() const { return !press && !adjust && !entry && !bind; }
};

struct Page {
  std::string title;  ///< Empty for the game's own name.
  std::string text;
  std::vector<Row> rows;
  std::function<void()> back;  ///< In place of returning to the page before.
  std::optional<float> progress;
};

inline Row button(std::string label, std::function<void()> press, std::string help = "") {
  return {.label = std::move(label), .help = std::move(help), .press = std::move(press)};
}

/// The place so many steps on in a ring of `count`.
constexpr size_t stepped(size_t place, int steps, size_t count) {
  return (place + count + steps % static_cast<int>(count)) % count;
}

}  // namespace gridfire::ui
