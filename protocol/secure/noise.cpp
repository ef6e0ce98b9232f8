#include "protocol/secure/noise.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include <sodium.h>

namespace gridfire::protocol::noise {
namespace {

constexpr std::string_view kProtocolName = "Noise_NX_25519_ChaChaPoly_SHA256";
static_assert(kProtocolName.size() == sizeof(Key), "a name of this length is used as it is, not hashed");

Key key_from(ByteView bytes) {
  Key key{};
  std::copy_n(bytes.begin(), key.size(), key.begin());
  return key;
}

std::array<uint8_t, 12> nonce_bytes(uint64_t nonce) {
  std::array<uint8_t, 12> bytes{};
  for (size_t i = 0; i < 8; ++i) bytes[4 + i] = static_cast<uint8_t>(nonce >> (8 * i));
  return bytes;
}

Bytes joined(ByteView a, ByteView b) {
  Bytes both(a.size() + b.size());
  std::ranges::copy(b, std::ranges::copy(a, both.begin()).out);
  return both;
}

Key hmac(const Key& key, ByteView message) {
  Key code{};
  crypto_auth_hmacsha256(code.data(), message.data(), message.size(), key.data());
  return code;
}

std::pair<Key, Key> hkdf(const Key& chaining_key, ByteView material) {
  const Key secret = hmac(chaining_key, material);
  const Key first = hmac(secret, Bytes{1});
  return {first, hmac(secret, joined(first, Bytes{2}))};
}

/// The specification's SymmetricState, as it stands after the first message.
class SymmetricState {
 public:
  SymmetricState(ByteView prologue, ByteView request) {
    mix_hash(prologue);
    mix_hash(request.first(sizeof(Key)));
    mix_hash(request.subspan(sizeof(Key)));
  }

  void mix_hash(ByteView data) { hash_ = sha256(joined(hash_, data)); }

  [[nodiscard]] bool mix_shared_secret(const KeyPair& ours, const Key& theirs) {
    Key secret{};
    if (crypto_scalarmult(secret.data(), ours.secret.data(), theirs.data()) != 0) return false;
    std::tie(chaining_key_, key_) = hkdf(chaining_key_, secret);
    return true;
  }

  // In NX each key encrypts once, so the nonce is always zero.
  void encrypt_and_hash(ByteView plain, Bytes& out) {
    encrypt(key_, 0, hash_, plain, out);
    mix_hash(ByteView(out).last(plain.size() + kTagBytes));
  }

  [[nodiscard]] bool decrypt_and_hash(ByteView sealed, Bytes& out) {
    const bool authentic = decrypt(key_, 0, hash_, sealed, out);
    mix_hash(sealed);
    return authentic;
  }

  /// As the initiator sees it.
  Agreement split(const Key& server_key, ByteView payload) const {
    const auto [first, second] = hkdf(chaining_key_, {});
    return {first, second, hash_, server_key, {payload.begin(), payload.end()}};
  }

 private:
  Key hash_ = key_from(bytes_of(kProtocolName));
  Key chaining_key_ = hash_;
  Key key_{};
};

}  // namespace

void encrypt(const Key& key, uint64_t nonce, ByteView associated, ByteView plain, Bytes& out) {
  const size_t start = out.size();
  out.resize(start + plain.size() + kTagBytes);
  crypto_aead_chacha20poly1305_ietf_encrypt(&out[start], nullptr, plain.data(), plain.size(), associated.data(),
                                            associated.size(), nullptr, nonce_bytes(nonce).data(), key.data());
}

bool decrypt(const Key& key, uint64_t nonce, ByteView associated, ByteView sealed, Bytes& out) {
  if (sealed.size() < kTagBytes) return false;
  out.resize(sealed.size() - kTagBytes);
  return crypto_aead_chacha20poly1305_ietf_decrypt(out.data(), nullptr, nullptr, sealed.data(), sealed.size(),
                                                   associated.data(), associated.size(), nonce_bytes(nonce).data(),
                                                   key.data()) == 0;
}

Bytes initiate(const KeyPair& ephemeral, ByteView payload) { return joined(ephemeral.public_key, payload); }

std::optional<Agreement> respond(ByteView prologue, const KeyPair& identity, const KeyPair& ephemeral, ByteView request,
                                 ByteView payload, Bytes& response) {
  if (request.size() < sizeof(Key)) return std::nullopt;
  const Key theirs = key_from(request);
  SymmetricState state(prologue, request);

  response.insert(response.end(), ephemeral.public_key.begin(), ephemeral.public_key.end());
  state.mix_hash(ephemeral.public_key);
  if (!state.mix_shared_secret(ephemeral, theirs)) return std::nullopt;
  state.encrypt_and_hash(identity.public_key, response);
  if (!state.mix_shared_secret(identity, theirs)) return std::nullopt;
  state.encrypt_and_hash(payload, response);

  Agreement agreement = state.split(identity.public_key, request.subspan(sizeof(Key)));
  std::swap(agreement.send, agreement.receive);
  return agreement;
}

std::optional<Agreement> conclude(ByteView prologue, const KeyPair& ephemeral, ByteView request, ByteView response) {
  if (response.size() < kResponseOverhead) return std::nullopt;
  const Key theirs = key_from(response);
  SymmetricState state(prologue, request);

  Bytes server_key;
  Bytes payload;
  state.mix_hash(theirs);
  if (!state.mix_shared_secret(ephemeral, theirs) ||
      !state.decrypt_and_hash(response.subspan(sizeof(Key), sizeof(Key) + kTagBytes), server_key) ||
      !state.mix_shared_secret(ephemeral, key_from(server_key)) ||
      !state.decrypt_and_hash(response.subspan(2 * sizeof(Key) + kTagBytes), payload))
    return std::nullopt;
  return state.split(key_from(server_key), payload);
}

}  // namespace gridfire::protocol::noise
