#include "shared/text/words.h"

#include <algorithm>

namespace gridfire {
namespace {

// Old editors end a file with Ctrl-Z.
constexpr std::string_view kWhiteSpace = " \t\r\n\f\v\x1a";

/// With each letter of the alphabet that starts at `from` moved to the one that starts at `to`.
std::string recased(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& c : result)
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  return result;
}

}  // namespace

std::string lower_case(std::string_view text) { return recased(text, 'A', 'a'); }
std::string capitals(std::string_view text) { return recased(text, 'a', 'A'); }
std::string titled(std::string_view text) {
  return text.empty() ? "" : capitals(text.substr(0, 1)).append(text.substr(1));
}

std::string_view without_bom(std::string_view text) { return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0); }

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kWhiteSpace) + 1);
}

std::string_view trimmed(std::string_view text) {
  return without_trailing_space(text.substr(std::min(text.find_first_not_of(kWhiteSpace), text.size())));
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
  const auto skip = [&] { text.remove_prefix(std::min(text.find_first_not_of(separators), text.size())); };
  skip();
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  skip();
  return word;
}

}  // namespace gridfire
