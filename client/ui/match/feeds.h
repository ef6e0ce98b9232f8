// The lists that scroll by: kills and chat.
#pragma once

#include "client/ui/match/instant.h"

namespace gridfire::ui {

void draw_kill_feed(const Canvas& canvas, const Instant& instant);

/// Lines fade after a while, unless `all` are wanted.
void draw_chat(const Canvas& canvas, const Instant& instant, bool all);

/// Where a line of chat is typed, just under the others.
[[nodiscard]] Box chat_entry_box(const Canvas& canvas);

}  // namespace gridfire::ui
