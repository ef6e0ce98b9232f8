// Letters and words. Only ASCII has a letter case here, whatever the locale.
#pragma once

#include <string>
#include <string_view>

namespace gridfire {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Whether this byte of UTF-8 is other than the first of its character.
constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string capitals(std::string_view text);

/// With a capital at the start.
[[nodiscard]] std::string titled(std::string_view text);

[[nodiscard]] std::string_view without_bom(std::string_view text);
[[nodiscard]] std::string_view without_trailing_space(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Takes the first word from `text`, with the separators round it.
std::string_view take_word(std::string_view& text, std::string_view separators = " \t");

}  // namespace gridfire
