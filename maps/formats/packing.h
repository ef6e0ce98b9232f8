// Bytes that a text file carries: base64, and the compression inside it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridfire::maps {

[[nodiscard]] std::string to_base64(std::string_view bytes);

/// White space is skipped. Throws BadInput.
[[nodiscard]] std::string from_base64(std::string_view text);

/// Unpacks "gzip", "zlib", "zstd" or "". Throws BadInput unless that gives exactly `size` bytes.
[[nodiscard]] std::string unpacked(std::string packed, std::string_view compression, size_t size);

}  // namespace gridfire::maps
