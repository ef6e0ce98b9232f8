// A server's address as people type it: HOST, HOST:PORT or [IPV6]:PORT, with #FINGERPRINT to pin its key.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/channel/basics.h"

namespace gridfire::client {

struct ServerAddress {
  std::string host;
  uint16_t port = protocol::kDefaultPort;
  std::string fingerprint;  ///< In lower case. Empty if none was given.

  friend bool operator==(const ServerAddress&, const ServerAddress&) = default;
};

/// Throws BadInput.
[[nodiscard]] ServerAddress parse_server_address(std::string_view text);

/// HOST:PORT, without the fingerprint.
[[nodiscard]] std::string to_string(const ServerAddress& address);

}  // namespace gridfire::client
