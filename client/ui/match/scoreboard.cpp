#include "client/ui/match/scoreboard.h"

#include <fmt/core.h>

#include "client/ui/match/hud.h"

namespace gridfire::ui {
namespace {

constexpr float kWidth = 720;
constexpr float kHead = 78;
constexpr float kFoot = 32;

/// From the table's left edge to the right ends of the columns of figures.
constexpr std::array kColumns{450.0F, 530.0F, 616.0F, 696.0F};

void draw_figures(const Canvas& canvas, Point at, const std::array<std::string, 4>& figures, Pen pen, Colour rest) {
  for (size_t column = 0; column < figures.size(); ++column, pen.colour = rest)
    canvas.text({at.x + kColumns[column], at.y}, figures[column], pen);
}

void draw_row(const Canvas& canvas, Box box, int rank, const protocol::ScoreRow& row, bool own) {
  const float y = box.centre().y;
  const Colour colour = colour_of(row.player.team);
  if (own || rank % 2 == 1) canvas.fill(box, own ? faded(kAccent, 0.24F) : faded(kWhite, 0.035F));
  if (row.player.team != Team::none) canvas.fill({box.x, box.y + 1, 4, box.height - 2}, colour);
  canvas.text({box.x + 52, y}, std::to_string(rank), {16, rank == 1 ? kAccent : kMuted, Align::right, Cut::slanted});
  canvas.text({box.x + 70, y}, row.player.name, {.size = 17, .colour = colour, .room = 300});
  draw_figures(canvas, {box.x, y},
               {std::to_string(row.points), std::to_string(row.kills), std::to_string(row.deaths),
                row.bot ? "bot" : std::to_string(row.ping_ms)},
               {17, kWhite, Align::right}, kMuted);
}

/// In the middle of the space from `top` to `bottom`.
void draw_table(const Canvas& canvas, const Instant& instant, float top, float bottom) {
  const Tidings& tidings = instant.tidings;
  const protocol::Scoreboard& board = tidings.scoreboard;
  const Round& round = instant.view.round;
  const float rows = real(std::clamp(board.players, 1, protocol::kScoreRowsPerPage));
  const float pitch = std::min((bottom - top - kHead - kFoot) / rows, 34.0F);
  const float height = kHead + rows * pitch + kFoot;
  const Box box{(canvas.bounds().width - kWidth) / 2, (top + bottom - height) / 2, kWidth, height};
  canvas.fill(box, faded(kInk, 0.93F));
  canvas.fill({box.x, box.y, box.width, 3}, kAccent);
  canvas.text({box.x + 24, box.y + 29}, tidings.stage->server_name, {.size = 22, .cut = Cut::slanted, .room = 320});
  canvas.text({box.right() - 24, box.y + 29}, fmt::format("{} · {}", instant.map.layout().title, title_of(round.mode)),
              {.size = 16, .colour = kMuted, .align = Align::right, .room = 330});
  canvas.text({box.x + 70, box.y + 63}, "PLAYER", label_pen());
  draw_figures(canvas, {box.x, box.y + 63}, {"SCORE", "KILLS", "DEATHS", "PING"}, label_pen(Align::right), kMuted);

  for (int place = 0; const protocol::ScoreRow& row : board.rows) {
    draw_row(canvas, {box.x, box.y + kHead + real(place) * pitch, box.width, pitch},
             board.page * protocol::kScoreRowsPerPage + place + 1, row, row.player.id == instant.view.vitals.id);
    ++place;
  }
  const float foot = box.bottom() - kFoot / 2;
  if (const std::optional<protocol::Standing>& standing = tidings.standing)
    canvas.text({box.x + 24, foot}, fmt::format("You are {} of {}", ordinal(standing->rank), standing->players),
                {14, kMuted});
  if (page_count(board) > 1)
    canvas.text({box.right() - 24, foot},
                fmt::format("Page {} of {} · scroll for more", board.page + 1, page_count(board)),
                {14, kMuted, Align::right});
}

std::pair<std::string, Colour> headline(const Instant& instant) {
  const Round& round = instant.view.round;
  const std::optional<protocol::Standing>& standing = instant.tidings.standing;
  if (!standing) return {"ROUND OVER", kWhite};
  const Team team = instant.view.vitals.team;
  const int lead = round.has_teams() ? round.side(team).score - round.side(opponent(team)).score
                                     : standing->points - standing->best_rival_points;
  if (lead > 0) return {"VICTORY", kAccent};
  if (lead == 0) return {"DRAW", kWhite};
  return {round.has_teams() ? "DEFEAT" : capitals(ordinal(standing->rank)) + " PLACE", kWhite};
}

}  // namespace

void draw_scoreboard(const Canvas& canvas, const Instant& instant) {
  draw_table(canvas, instant, 92, canvas.bounds().height - 92);
}

Box ballot_box(Box bounds, size_t choice, size_t choices) {
  constexpr float kPitch = (kWidth + 10) / protocol::kMaxChoices;
  return {bounds.centre().x + (real(choice) - real(choices) / 2) * kPitch + 5, bounds.height - 78, kPitch - 10, 54};
}

void draw_results(const Canvas& canvas, const Instant& instant, std::optional<size_t> vote) {
  const Box all = canvas.bounds();
  const auto [words, colour] = headline(instant);
  canvas.fill(all, faded(kInk, 0.5F));
  canvas.text({all.centre().x, 52}, words, display_pen(54, colour));
  canvas.text({all.centre().x, 97}, instant.tidings.announcement.text,
              {.size = 18, .align = Align::centre, .shadow = true, .room = kWidth});
  draw_table(canvas, instant, 118, all.height - 116);

  const std::vector<protocol::Choice>& choices = instant.tidings.ballot.choices;
  // A replay has no ballot, and no next round.
  if (choices.empty()) return;
  canvas.text({all.centre().x, all.height - 96},
              fmt::format("{} IN {}", choices.size() > 1 ? "VOTE FOR THE MAP · NEXT ROUND" : "NEXT ROUND",
                          seconds_left(instant.view).value_or(0)),
              over_world(label_pen(Align::centre, kWhite)));
  for (size_t choice = 0; choice < choices.size(); ++choice) {
    const Box box = ballot_box(all, choice, choices.size());
    const bool chosen = vote == choice;
    const int votes = choices[choice].votes;
    canvas.plate(box, chosen ? kAccent : faded(kInk, 0.88F));
    draw_key_cap(canvas, {box.x + 14, box.centre().y}, std::to_string(choice + 1));
    canvas.text({box.x + 48, box.y + 19}, capitals(choices[choice].map),
                {.size = 17, .colour = chosen ? kInk : kWhite, .cut = Cut::slanted, .room = box.width - 56});
    canvas.text({box.x + 46, box.y + 39}, fmt::format("{} vote{}", votes, votes == 1 ? "" : "s"),
                {13, chosen ? kInk : kMuted});
  }
}

}  // namespace gridfire::ui
