// The server's two secrets: the long-lived key by which players know it, and the token by which it knows its operator.
//
// A file that is damaged is left as it is, and BadInput names it.
#pragma once

#include <filesystem>

#include "protocol/secure/keys.h"

namespace gridfire::server {

/// These read what is in the state folder, or make it there.
[[nodiscard]] protocol::KeyPair load_identity(const std::filesystem::path& state_dir);
[[nodiscard]] std::string load_token(const std::filesystem::path& state_dir);

/// These only read, and give nothing if there is no file.
[[nodiscard]] std::optional<protocol::KeyPair> read_identity(const std::filesystem::path& file);
[[nodiscard]] std::optional<std::string> read_token(const std::filesystem::path& state_dir);

}  // namespace gridfire::server
