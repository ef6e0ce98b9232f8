// How a page looks, and where its parts are.
#pragma once

#include "client/ui/menu/page.h"
#include "protocol/channel/basics.h"

namespace gridfire::ui {

struct PageState {
  size_t focus = 0;
  size_t first_shown = 0;
  bool awaiting_key = false;
};

/// Scrolls to the focus, and returns the box of each row. Those out of sight are empty.
std::vector<Box> draw_page(const Canvas& canvas, const Page& page, PageState& state, Time now);

/// The part of a row that holds its value.
[[nodiscard]] constexpr Box value_box(Box row) { return {row.x + 250, row.y, row.width - 266, row.height}; }

[[nodiscard]] constexpr Box slider_box(Box row) {
  return {value_box(row).x + 6, row.centre().y - 3, value_box(row).width - 100, 6};
}

}  // namespace gridfire::ui
