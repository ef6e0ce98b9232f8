#include "protocol/secure/listener.h"

#include <algorithm>
#include <utility>

#include <sodium.h>

namespace gridfire::protocol {
namespace {

/// A cookie is good for one or two of these.
constexpr std::chrono::seconds kCookiePeriod{10};
constexpr std::chrono::seconds kConfirmWithin{5};

constexpr size_t kChallengeBytes = sizeof(ServerHeader) + sizeof(uint64_t) + noise::kTagBytes;

}  // namespace

Listener::Listener(const KeyPair& identity, Send send, Permit permit)
    : identity_(identity), send_(std::move(send)), permit_(std::move(permit)) {}

Listener::Received Listener::receive(const Path& path, ByteView datagram, Time now) {
  const auto header = leading<ClientHeader>(datagram);
  if (!header) return {Outcome::malformed};
  if (header->kind == Kind::client_packet || header->kind == Kind::path_proof)
    return on_sealed(path, *header, datagram, now);
  const auto hello = leading<Hello>(datagram);
  if (!hello || hello->kind != Kind::hello || hello->magic != Hello{}.magic) return {Outcome::malformed};
  return {on_hello(path, *hello, now)};
}

Listener::Outcome Listener::on_hello(const Path& path, const Hello& hello, Time now) {
  const Cookie fresh = cookie(path.remote, hello.ephemeral, now);
  const auto matches = [&](const Cookie& good) { return crypto_verify_16(good.data(), hello.cookie.data()) == 0; };
  if (hello.version != kVersion ||
      !(matches(fresh) || matches(cookie(path.remote, hello.ephemeral, now - kCookiePeriod)))) {
    send_(path, raw_bytes(Retry{.echo = *leading<Echo>(hello.ephemeral), .cookie = fresh}));
    return Outcome::handled;
  }
  const Attempt attempt{path, hello.ephemeral};
  if (const auto known = attempts_.find(attempt); known != attempts_.end()) {
    if (known->second) send_(path, raw_bytes(*known->second));
    return Outcome::handled;
  }
  Key last_key;
  last_key.fill(UINT8_MAX);
  if (waiting_.size() == kMaxWaitingHandshakes ||
      std::distance(attempts_.lower_bound({path, {}}), attempts_.upper_bound({path, last_key})) == kMaxAttemptsPerPath)
    return Outcome::busy;
  if (permit_ && !permit_(path.remote.ip, now)) return Outcome::limited;
  attempts_.emplace(attempt, std::nullopt);
  waiting_.push_back(attempt);
  return Outcome::handled;
}

Listener::Received Listener::on_sealed(const Path& path, const ClientHeader& header, ByteView datagram, Time now) {
  const SessionId id = header.session;
  if (peers_.find(id) == nullptr) return {Outcome::unknown_session};
  Peer& peer = peers_.at(id);
  const Session::Opened opened = peer.session.open(header, datagram, plain_);
  if (opened == Session::Opened::rejected) return {Outcome::rejected};

  if (header.kind == Kind::path_proof) {
    if (peer.challenge != 0 && path == peer.new_path && leading<uint64_t>(plain_) == peer.challenge) {
      release_address(id, peer.path.remote);
      by_address_[path.remote] = id;
      peer.path = path;
      peer.challenge = 0;
      return {Outcome::moved, id};
    }
    return {Outcome::handled};
  }
  Received received{Outcome::packet, id, plain_};
  if (!std::exchange(peer.confirmed, true)) received.replaced = claim_address(id, peer.path.remote);
  if (path != peer.path && opened == Session::Opened::newest && datagram.size() >= kChallengeBytes)
    challenge(peer, path, now);
  return received;
}

void Listener::update(Time now) {
  for (size_t done = 0; done < kHandshakesPerUpdate && !waiting_.empty(); ++done) {
    shake_hands(waiting_.front(), now);
    waiting_.pop_front();
  }
  for (; !unconfirmed_.empty() && unconfirmed_.front().expires <= now; unconfirmed_.pop_front()) {
    attempts_.erase(unconfirmed_.front().attempt);
    const Peer* peer = peers_.find(unconfirmed_.front().id);
    if (peer != nullptr && !peer->confirmed) peers_.erase(unconfirmed_.front().id);
  }
}

void Listener::shake_hands(const Attempt& attempt, Time now) {
  const auto& [path, ephemeral] = attempt;
  const std::optional<SessionId> unused = peers_.unused_id(static_cast<SessionId>(random_number()));
  if (!unused) {
    attempts_.erase(attempt);
    return;
  }
  const SessionId id = *unused;
  unconfirmed_.push_back({attempt, id, now + kConfirmWithin});

  Bytes response;
  const auto agreement = noise::respond(bytes_of(kPrologue), identity_, KeyPair::from_secret(random_key()), ephemeral,
                                        raw_bytes(id), response);
  if (!agreement) return;
  peers_.add(id, Session(*agreement), path);
  Accept& accept = attempts_[attempt].emplace();
  std::ranges::copy(response, accept.response.begin());
  send_(path, raw_bytes(accept));
}

void Listener::challenge(Peer& peer, const Path& path, Time now) {
  if (!peer.challenges.allow(now)) return;
  if (peer.challenge == 0 || peer.new_path != path) peer.challenge = random_number() | 1;
  peer.new_path = path;
  peer.session.seal(ServerHeader{Kind::path_challenge}, raw_bytes(peer.challenge), sealed_);
  send_(path, sealed_);
}

void Listener::send(SessionId id, ByteView packet) {
  Peer& peer = peers_.at(id);
  peer.session.seal(ServerHeader{Kind::server_packet}, packet, sealed_);
  send_(peer.path, sealed_);
}

void Listener::close(SessionId id) {
  release_address(id, address(id));
  peers_.erase(id);
}

std::optional<SessionId> Listener::claim_address(SessionId id, const Address& address) {
  const auto [entry, is_new] = by_address_.try_emplace(address, id);
  if (is_new) return std::nullopt;
  return std::exchange(entry->second, id);
}

void Listener::release_address(SessionId id, const Address& address) {
  if (const auto entry = by_address_.find(address); entry != by_address_.end() && entry->second == id)
    by_address_.erase(entry);
}

Cookie Listener::cookie(const Address& address, const Key& ephemeral, Time time) const {
  struct Message {
    Key ephemeral;
    Ip ip;
    int64_t port;
    int64_t period;
  };
  static_assert(std::has_unique_object_representations_v<Message>);
  const Message message{ephemeral, address.ip, address.port, time.time_since_epoch() / kCookiePeriod};
  Cookie result{};
  crypto_generichash(result.data(), result.size(), raw_bytes(message).data(), sizeof message, cookie_key_.data(),
                     cookie_key_.size());
  return result;
}

}  // namespace gridfire::protocol
