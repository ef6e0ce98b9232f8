#include "client/ui/match/feeds.h"

#include "client/ui/match/hud.h"

namespace gridfire::ui {
namespace {

constexpr float kKillSeconds = 6;
constexpr float kChatSeconds = 10;
constexpr float kChatLine = 21;
constexpr int kMaxChatLines = 10;

}  // namespace

void draw_kill_feed(const Canvas& canvas, const Instant& instant) {
  float y = 31;
  for (const Dated<protocol::Kill>& kill : instant.tidings.kills) {
    const float opacity = kill.arrived.lingering(instant.now, kKillSeconds);
    if (opacity == 0) continue;
    const auto is_own = [&](const protocol::Party& party) { return party.id == instant.view.vitals.id; };
    const auto lay_out = [&](const Canvas& target, float x) {
      const auto name = [&](const protocol::Party& party) {
        const Colour colour = party.team == Team::none && is_own(party) ? kAccent : colour_of(party.team);
        return target.text({x, y}, party.name, {.size = 15, .colour = faded(colour, opacity), .room = 105});
      };
      x += name(kill.killer) + 10;
      x += draw_symbol(target, instant, {x, y + 1}, kill.weapon, faded(kWhite, opacity * 0.85F)) + 10;
      return x + name(kill.victim);
    };
    const float width = lay_out(canvas.part({}), 0) + 26;
    const float slide = 60 * std::pow(kill.arrived.left(instant.now, 0.18F), 2.0F);
    const Box box{canvas.bounds().width - kMargin - width + slide, y - 14, width, 28};
    canvas.plate(box, faded(kPlate, opacity));
    if (is_own(kill.killer) || is_own(kill.victim))
      canvas.plate({box.right(), box.y, 4, box.height}, faded(is_own(kill.killer) ? kAccent : kDanger, opacity));
    lay_out(canvas, box.x + 13);
    y += 32;
  }
}

Box chat_entry_box(const Canvas& canvas) { return {kMargin, canvas.bounds().height - 128, 440, 30}; }

void draw_chat(const Canvas& canvas, const Instant& instant, bool all) {
  const Box entry = chat_entry_box(canvas);
  float bottom = entry.y - 4;
  int lines_left = kMaxChatLines;
  for (auto chat = instant.tidings.chat.rbegin(); chat != instant.tidings.chat.rend(); ++chat) {
    // An announcement has its moment in the middle of the screen.
    const float opacity = all ? 1 : chat->sender.empty() ? 0 : chat->arrived.lingering(instant.now, kChatSeconds);
    if (opacity == 0) continue;
    const std::string sender = chat->sender.empty() ? ""
                                                    : chat->sender + (chat->spectator ? " (watching)" : "") +
                                                          (chat->team_only ? " (team)" : "") + ": ";
    // Only the game writes in these colours, and a line that runs on is indented, so no text can pass for a sender.
    const Pen name_pen{16, faded(chat->team == Team::none ? kHealing : colour_of(chat->team), opacity)};
    const Pen pen{.size = 16, .colour = faded(sender.empty() ? kMuted : kWhite, opacity), .room = entry.width - 32};
    const float indent = canvas.width_of(sender, name_pen);
    const std::vector<std::string_view> lines = canvas.wrapped(chat->text, pen, indent);
    lines_left -= static_cast<int>(lines.size());
    if (lines_left < 0) return;

    const Box box{entry.x, bottom - real(lines.size()) * kChatLine - 4, entry.width,
                  real(lines.size()) * kChatLine + 4};
    canvas.fade({box.x, box.y, box.width + 120, box.height}, faded(kInk, 0.7F * opacity), Edge::left);
    Point at{box.x + 8, box.y + 2 + kChatLine / 2};
    at.x += canvas.text(at, sender, name_pen);
    for (const std::string_view line : lines) {
      canvas.text(at, line, over_world(pen));
      at = {box.x + 24, at.y + kChatLine};
    }
    bottom = box.y;
  }
}

}  // namespace gridfire::ui
