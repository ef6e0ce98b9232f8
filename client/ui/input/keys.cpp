#include "client/ui/input/keys.h"

#include <algorithm>
#include <array>
#include <utility>

#include "shared/text/words.h"

namespace gridfire::ui {
namespace {

/// The names of consecutive keys, from the first's number.
constexpr auto kRuns = std::to_array<std::pair<Key, std::string_view>>({
    {Key::a,
     "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0|Enter|Escape|Backspace|Tab|Space|-|=|[|]|"
     "Backslash|#|;|'|`|,|.|/|Caps Lock|F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|Print Screen|Scroll Lock|Pause|Insert|"
     "Home|Page Up|Delete|End|Page Down|Right|Left|Down|Up|Num Lock|Keypad /|Keypad *|Keypad -|Keypad +|Keypad Enter|"
     "Keypad 1|Keypad 2|Keypad 3|Keypad 4|Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|Keypad 0|Keypad .|<|Menu|"},
    {Key::left_ctrl, "Left Ctrl|Left Shift|Left Alt|Left Super|Right Ctrl|Right Shift|Right Alt|Right Super|"},
    {Key::mouse_left, "Mouse Left|Mouse Middle|Mouse Right|Mouse Back|Mouse Forward|Wheel Up|Wheel Down|"},
    {Key::pad_a,
     "Pad A|Pad B|Pad X|Pad Y|Pad Back|Pad Guide|Pad Start|Pad LS|Pad RS|Pad LB|Pad RB|Pad Up|Pad Down|Pad Left|"
     "Pad Right|Pad LT|Pad RT|"},
});

}  // namespace

std::string name_of(Key key) {
  for (auto [next, names] : kRuns) {
    for (; !names.empty(); next = next + 1) {
      const size_t end = names.find('|');
      if (next == key) return std::string(names.substr(0, end));
      names.remove_prefix(end + 1);
    }
  }
  return "Key " + std::to_string(key - Key::none);
}

std::optional<Key> key_named(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (Key key = Key::a; key < Key::end; key = key + 1)
    if (lower_case(name_of(key)) == wanted) return key;
  return std::nullopt;
}

}  // namespace gridfire::ui
