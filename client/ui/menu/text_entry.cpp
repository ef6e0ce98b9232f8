#include "client/ui/menu/text_entry.h"

#include "shared/text/plain_text.h"

namespace gridfire::ui {

bool TextEntry::handle(const Event& event) const {
  if (const auto* typed = std::get_if<Typed>(&event)) {
    std::ranges::copy_if(typed->text, std::back_inserter(*text), [](unsigned char byte) { return byte >= ' '; });
    while (text->size() > max_bytes) text->resize(without_last(*text).size());
    return true;
  }
  const Key key = key_pressed(event);
  if (key != Key::backspace && key != Key::del) return false;
  text->resize(key == Key::del ? 0 : without_last(*text).size());
  return true;
}

void TextEntry::draw(const Canvas& canvas, Point at, Pen pen, bool caret) const {
  std::string dots;
  for (size_t count = secret ? code_points(*text).size() : 0; count > 0; --count) dots += "•";
  const std::string_view shown = secret ? dots : *text;
  const float room = std::exchange(pen.room, Pen().room);
  const float width = canvas.width_of(shown, pen);
  canvas.part({at.x - 1, at.y - pen.size, room + 2, 2 * pen.size})
      .text({1 + std::min(room - width, 0.0F), pen.size}, shown, pen);
  if (caret) canvas.fill({at.x + std::min(width, room) + 1, at.y - pen.size * 0.6F, 2, pen.size * 1.2F}, kAccent);
  pen.colour = faded(pen.colour, 0.4F);
  if (text->empty()) canvas.text(at + Point{5, 0}, placeholder, pen);
}

}  // namespace gridfire::ui
