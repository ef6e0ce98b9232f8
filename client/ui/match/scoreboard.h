// The table of scores, a page at a time, and the results screen round it.
#pragma once

#include "client/ui/match/instant.h"

namespace gridfire::ui {

void draw_scoreboard(const Canvas& canvas, const Instant& instant);

/// `vote` is the player's own.
void draw_results(const Canvas& canvas, const Instant& instant, std::optional<size_t> vote);

/// Where one of the ballot's maps is shown, on a canvas with these bounds.
[[nodiscard]] Box ballot_box(Box bounds, size_t choice, size_t choices);

[[nodiscard]] constexpr int page_count(const protocol::Scoreboard& board) {
  return std::max(board.players - 1, 0) / protocol::kScoreRowsPerPage + 1;
}

}  // namespace gridfire::ui
