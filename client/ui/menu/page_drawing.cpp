#include "client/ui/menu/page_drawing.h"

#include "client/ui/match/tidings.h"

namespace gridfire::ui {
namespace {

constexpr float kLeft = 72;
constexpr float kWide = 580;
constexpr float kNarrow = 350;
constexpr float kIndent = 16;
constexpr float kFoot = 84;

/// Returns where the rows start.
float draw_head(const Canvas& canvas, const Page& page) {
  float y = 138;
  if (page.title.empty()) {
    const Point at{kLeft - 2, 150};
    const float width = canvas.text(at, "GRID", display_pen(96, kWhite, Align::left));
    canvas.text(at + Point{width, 0}, "FIRE", display_pen(96, kAccent, Align::left));
    canvas.text({kLeft, 212}, "A MULTIPLAYER RAYCASTER", {17, kMuted, Align::left, Cut::spaced});
    y = 268;
  } else {
    canvas.text({kLeft, 78}, capitals(page.title), display_pen(44, kWhite, Align::left));
    canvas.plate({kLeft - 2, 108, 64, 5}, kAccent);
  }
  const Pen pen{.size = 18, .colour = 0xffd5dae4, .room = kWide};
  for (const std::string_view line : canvas.wrapped(page.text, pen)) {
    canvas.text({kLeft, y + 10}, line, pen);
    y += 27;
  }
  if (!page.text.empty()) y += 18;
  if (!page.progress) return y;
  canvas.bar({kLeft, y, kNarrow, 6}, *page.progress, kAccent);
  return y + 30;
}

void draw_value(const Canvas& canvas, Box box, const Row& row, bool focused, bool awaiting_key, Time now) {
  const Box value = value_box(box);
  const float y = box.centre().y;
  const Colour ink = focused ? kInk : kWhite;
  if (row.entry) {
    canvas.plate({value.x, box.y + 4, value.width + 10, box.height - 8},
                 focused ? faded(kInk, 0.92F) : faded(kWhite, 0.1F));
    row.entry->draw(canvas, {value.x + 10, y}, {.room = value.width - 14}, focused && cycle(now, 1) < 0.6F);
  } else if (row.slide) {
    const Box track = slider_box(box);
    canvas.plate(track, faded(ink, 0.25F));
    canvas.plate(track.left_part(row.level), focused ? kInk : kAccent);
    canvas.plate({track.x + track.width * row.level - 3, y - 9, 6, 18}, ink);
    canvas.text({value.right(), y}, row.value, {17, ink, Align::right});
  } else if (row.adjust) {
    canvas.taper({value.x + 14, y}, {value.x + 5, y}, 12, 0, faded(ink, 0.7F));
    canvas.taper({value.right() - 10, y}, {value.right() - 1, y}, 12, 0, faded(ink, 0.7F));
    canvas.text(value.centre(), row.value, {.colour = ink, .align = Align::centre, .room = value.width - 40});
  } else {
    canvas.text({value.right(), y}, awaiting_key ? "Press a key…" : row.value,
                {.size = 15, .colour = focused ? kInk : kMuted, .align = Align::right, .room = value.width});
  }
}

void draw_row(const Canvas& canvas, Box box, const Row& row, float size, bool focused, bool awaits_key, Time now) {
  if (row.is_heading()) {
    canvas.text({kLeft, box.bottom() - 10}, capitals(row.label), label_pen(Align::left, kAccent));
    return;
  }
  if (focused) canvas.plate(box, kAccent);
  const bool alone = !row.entry && row.value.empty();
  canvas.text({kLeft, box.centre().y}, alone ? capitals(row.label) : row.label,
              {.size = size,
               .colour = focused ? kInk : kWhite,
               .cut = alone ? Cut::slanted : Cut::plain,
               .room = alone ? box.width - 2 * kIndent : value_box(box).x - kLeft - 6});
  if (!alone) draw_value(canvas, box, row, focused, awaits_key, now);
}

void draw_foot(const Canvas& canvas, const Page& page, const PageState& state) {
  if (state.focus >= page.rows.size()) return;
  const Pen pen{.size = 16, .colour = kMuted, .room = kWide};
  Point at{kLeft, canvas.bounds().height - kFoot + 32};
  for (const std::string_view line : canvas.wrapped(page.rows[state.focus].help, pen)) {
    canvas.text(at, line, pen);
    at.y += 22;
  }
}

}  // namespace

std::vector<Box> draw_page(const Canvas& canvas, const Page& page, PageState& state, Time now) {
  const Box all = canvas.bounds();
  const bool form = std::ranges::any_of(page.rows, [](const Row& row) { return row.entry || !row.value.empty(); });
  const float shade = form || !page.text.empty() ? 520 : 200;
  canvas.fill({0, 0, shade, all.height}, faded(kInk, 0.86F));
  canvas.fade({shade, 0, 480, all.height}, faded(kInk, 0.86F), Edge::left);

  const float top = draw_head(canvas, page);
  const float pitch = form ? 40 : 50;
  const float room = std::max(all.height - kFoot - top, pitch);
  const auto shown = static_cast<size_t>(room / pitch);
  state.first_shown = std::clamp(state.first_shown, std::max(state.focus + 1, shown) - shown, state.focus);

  std::vector<Box> boxes(page.rows.size());
  for (size_t place = state.first_shown; place < std::min(page.rows.size(), state.first_shown + shown); ++place) {
    const bool focused = place == state.focus;
    boxes[place] = {kLeft - kIndent, top + real(place - state.first_shown) * pitch, (form ? kWide : kNarrow) + kIndent,
                    pitch - 4};
    draw_row(canvas, boxes[place], page.rows[place], form ? 18.0F : 25.0F, focused, focused && state.awaiting_key, now);
  }
  if (const float rows = real(page.rows.size()); shown < page.rows.size()) {
    canvas.fill({kLeft + kWide + 14, top, 3, room}, kTrack);
    canvas.fill({kLeft + kWide + 14, top + room * real(state.first_shown) / rows, 3, room * real(shown) / rows},
                kWhite);
  }
  draw_foot(canvas, page, state);
  return boxes;
}

}  // namespace gridfire::ui
