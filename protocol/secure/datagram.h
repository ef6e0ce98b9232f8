// The layout of each UDP datagram. docs/protocol.md tells how they are used. Numbers are little-endian.
#pragma once

#include <bit>
#include <cstring>
#include <optional>

#include "protocol/secure/noise.h"

namespace gridfire::protocol {

enum class Kind : uint8_t {
  hello = 1,
  retry,
  accept,
  client_packet,
  server_packet,
  path_challenge,  ///< The server asks a client to prove that it receives at a new address.
  path_proof,
};

using SessionId = uint32_t;
using Cookie = std::array<uint8_t, 16>;
using Echo = std::array<uint8_t, 8>;

constexpr std::string_view kPrologue = "Gridfire";

#pragma pack(push, 1)

/// It is padded to be longer than any answer, so that a forged sender gains no amplification.
/// It and Retry must keep their layout in every version.
struct Hello {
  Kind kind = Kind::hello;
  std::array<char, 4> magic{'G', 'R', 'I', 'D'};
  uint16_t version = kVersion;
  Cookie cookie{};
  Key ephemeral{};  ///< Noise's first message.
  std::array<uint8_t, 73> padding{};
};

/// The answer to a Hello without a good cookie, or of another version. The server keeps nothing.
struct Retry {
  Kind kind = Kind::retry;
  uint16_t version = kVersion;
  Echo echo{};  ///< The start of the Hello's key, which shows that the sender saw it.
  Cookie cookie{};
};

struct Accept {
  Kind kind = Kind::accept;
  std::array<uint8_t, noise::kResponseOverhead + sizeof(SessionId)> response{};  ///< Noise's second message.
};

/// These start sealed datagrams, and are authenticated with them. `counter` is the low bits of the nonce.
struct ClientHeader {
  Kind kind{};
  SessionId session = 0;
  uint16_t counter = 0;
};

struct ServerHeader {
  Kind kind{};
  uint16_t counter = 0;
};

#pragma pack(pop)

static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Hello) == 128 && sizeof(Accept) < sizeof(Hello));
static_assert(sizeof(ClientHeader) + noise::kTagBytes <= kMaxEnvelope);

template <class Layout>
ByteView raw_bytes(const Layout& value) {
  return {reinterpret_cast<const uint8_t*>(&value), sizeof value};
}

/// The layout that `bytes` start with, if they are long enough.
template <class Layout>
std::optional<Layout> leading(ByteView bytes) {
  if (bytes.size() < sizeof(Layout)) return std::nullopt;
  Layout value;
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

}  // namespace gridfire::protocol
