// A password that is kept in a file, out of sight of `ps`.
#pragma once

#include <string>
#include <string_view>

namespace gridfire::program {

/// The text's one line, however an editor marked or ended it. Throws BadInput, which starts with `origin`.
[[nodiscard]] std::string secret_in(std::string_view text, size_t max_bytes, const std::string& origin);

/// The same for the file that the option `name` gives.
[[nodiscard]] std::string read_secret_file(const std::string& path, size_t max_bytes, std::string_view name);

}  // namespace gridfire::program
