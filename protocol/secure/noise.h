// Noise_NX_25519_ChaChaPoly_SHA256, as revision 34 of the Noise Protocol Framework defines it:
//
//   -> e
//   <- e, ee, s, es
//
// The client stays anonymous, and learns and checks the server's key before it says anything.
#pragma once

#include <optional>

#include "protocol/secure/keys.h"

namespace gridfire::protocol::noise {

constexpr size_t kTagBytes = 16;

/// What the second message adds to its payload: two keys and two tags.
constexpr size_t kResponseOverhead = 2 * (sizeof(Key) + kTagBytes);

/// Appends `plain`, encrypted, and its tag to `out`.
void encrypt(const Key& key, uint64_t nonce, ByteView associated, ByteView plain, Bytes& out);

/// Replaces `out` with the plain text. False if `sealed` is not authentic.
[[nodiscard]] bool decrypt(const Key& key, uint64_t nonce, ByteView associated, ByteView sealed, Bytes& out);

/// One side's outcome of a handshake.
struct Agreement {
  Key send{};
  Key receive{};
  Key handshake_hash{};
  Key server_key{};
  Bytes payload;  ///< The other side's.
};

/// The first message. Its payload travels in the clear.
[[nodiscard]] Bytes initiate(const KeyPair& ephemeral, ByteView payload);

/// Appends the second message to `response`. Nothing if `request` is too short or its key is degenerate.
[[nodiscard]] std::optional<Agreement> respond(ByteView prologue, const KeyPair& identity, const KeyPair& ephemeral,
                                               ByteView request, ByteView payload, Bytes& response);

/// Nothing unless `response` is an authentic answer to `request`.
[[nodiscard]] std::optional<Agreement> conclude(ByteView prologue, const KeyPair& ephemeral, ByteView request,
                                                ByteView response);

}  // namespace gridfire::protocol::noise
