// Makes text from outside safe to show and to log.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridfire {

/// The code points of UTF-8 text. Invalid bytes are skipped.
[[nodiscard]] std::u32string code_points(std::string_view text);

/// `text` as one line of valid UTF-8 of at most `max_bytes`: without control, invisible or direction-changing
/// characters, with each run of white space as one space, and with none at either end.
[[nodiscard]] std::string plain_text(std::string_view text, size_t max_bytes);

}  // namespace gridfire
