// Whole files, read within a limit and written all or not at all.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace gridfire::maps {

constexpr size_t kMaxFileBytes = 128 << 20;

/// Throws BadInput, which names the file, if it cannot be read or is over kMaxFileBytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// Throws BadInput, which names the file, if it cannot be written. What was there is then untouched.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace gridfire::maps
