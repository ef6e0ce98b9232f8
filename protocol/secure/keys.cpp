#include "protocol/secure/keys.h"

#include <cstdlib>

#include <sodium.h>

namespace gridfire::protocol {
namespace {

/// This also selects the fastest ciphers for the processor. Every session starts by making a key, which comes here.
void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) std::abort();
}

template <class Value>
Value random_value() {
  start_sodium();
  Value value{};
  randombytes_buf(&value, sizeof value);
  return value;
}

}  // namespace

KeyPair KeyPair::from_secret(const Key& secret) {
  start_sodium();
  KeyPair pair{secret};
  crypto_scalarmult_base(pair.public_key.data(), secret.data());
  return pair;
}

Key random_key() { return random_value<Key>(); }
uint64_t random_number() { return random_value<uint64_t>(); }

Key sha256(ByteView bytes) {
  Key digest{};
  crypto_hash_sha256(digest.data(), bytes.data(), bytes.size());
  return digest;
}

bool same_secret(std::string_view a, std::string_view b) {
  return crypto_verify_32(sha256(bytes_of(a)).data(), sha256(bytes_of(b)).data()) == 0;
}

std::string fingerprint(const Key& public_key) { return to_hex(sha256(public_key)).substr(0, 32); }

std::string to_hex(ByteView bytes) {
  std::string text(bytes.size() * 2, ' ');
  sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
  return text;
}

std::optional<Bytes> from_hex(std::string_view text) {
  Bytes bytes(text.size() / 2);
  if (text.empty() ||
      sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, nullptr, nullptr) != 0)
    return std::nullopt;
  return bytes;
}

}  // namespace gridfire::protocol
