// Keys, secrets and their text forms, from libsodium.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "protocol/channel/basics.h"

namespace gridfire::protocol {

using Key = std::array<uint8_t, 32>;

/// An X25519 pair.
struct KeyPair {
  Key secret{};
  Key public_key{};

  static KeyPair from_secret(const Key& secret);
};

/// From the system's source of randomness.
[[nodiscard]] Key random_key();
[[nodiscard]] uint64_t random_number();

[[nodiscard]] Key sha256(ByteView bytes);

/// Takes the same time wherever the two differ.
[[nodiscard]] bool same_secret(std::string_view a, std::string_view b);

/// The name by which people know a server's key: the first half of its SHA-256, as 32 hexadecimal digits.
[[nodiscard]] std::string fingerprint(const Key& public_key);

[[nodiscard]] std::string to_hex(ByteView bytes);
[[nodiscard]] std::optional<Bytes> from_hex(std::string_view text);

}  // namespace gridfire::protocol
