// Small files that a program keeps for itself, which a crash or a power cut must never leave half written.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace gridfire::program {

/// Nothing if there is no such file. Throws BadInput, which names it, if it cannot be read or is over 16 MiB.
[[nodiscard]] std::optional<std::string> read_state_file(const std::filesystem::path& path);

/// Replaces the file all at once, making its folder if need be. Only its owner can read it.
/// Throws std::runtime_error, which names it; what was there is then untouched.
void write_state_file(const std::filesystem::path& path, std::string_view bytes);

/// Where this user's programs keep such files: $`variable`, or else `fallback` under $HOME, and "gridfire" in that.
[[nodiscard]] std::filesystem::path user_folder(const char* variable, const char* fallback);

}  // namespace gridfire::program
