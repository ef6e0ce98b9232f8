// The server's end of the encrypted link. It keeps nothing for an address, and sends it no more bytes than it sent,
// until that address has shown that it receives.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>

#include "protocol/channel/rate_limit.h"
#include "protocol/secure/address.h"
#include "protocol/secure/session.h"
#include "protocol/secure/session_table.h"

namespace gridfire::protocol {

class Listener {
 public:
  using Send = std::function<void(const Path& path, ByteView datagram)>;

  /// Asked once for each handshake, after its sender has shown that it receives.
  using Permit = std::function<bool(const Ip& sender, Time now)>;

  enum class Outcome : uint8_t {
    packet,
    handled,    ///< Part of a handshake or of a change of address.
    moved,      ///< The session has proved a new address.
    malformed,  ///< Not of this protocol.
    unknown_session,
    rejected,  ///< Forged or replayed.
    busy,      ///< Too many handshakes are waiting.
    limited,   ///< The handshake was not permitted.
  };

  struct Received {
    Outcome outcome{};
    SessionId session = 0;
    ByteView packet;  ///< Valid until the next call.
    /// An older session from the same address and port, which the caller should now close.
    std::optional<SessionId> replaced;
  };

  /// A handshake costs about 0.1 ms, so they wait in a queue and `update` does a few at a time.
  static constexpr size_t kHandshakesPerUpdate = 16;
  static constexpr size_t kMaxWaitingHandshakes = 2048;

  /// In five seconds from one address and port, even a trusted one, so that a few sockets cannot fill the queue.
  static constexpr ptrdiff_t kMaxAttemptsPerPath = 8;

  Listener(const KeyPair& identity, Send send, Permit permit = {});

  Received receive(const Path& path, ByteView datagram, Time now);

  /// Call it each tick while it is not idle. It also forgets handshakes that led to no packet.
  void update(Time now);
  bool idle() const { return waiting_.empty() && unconfirmed_.empty(); }

  void prefetch(SessionId id) const { peers_.prefetch(id); }

  /// These take a session that has given a packet and is not closed.
  void send(SessionId id, ByteView packet);
  void close(SessionId id);
  const Address& address(SessionId id) const { return peers_.at(id).path.remote; }

 private:
  struct Peer {
    Session session;
    Path path;
    bool confirmed = false;
    Path new_path;
    uint64_t challenge = 0;
    RateLimit challenges{std::chrono::milliseconds(100), 1};
  };

  /// A Hello with a good cookie: its sender and its key.
  using Attempt = std::pair<Path, Key>;

  struct Unconfirmed {
    Attempt attempt;
    SessionId id = 0;
    Time expires;
  };

  Outcome on_hello(const Path& path, const Hello& hello, Time now);
  Received on_sealed(const Path& path, const ClientHeader& header, ByteView datagram, Time now);
  void shake_hands(const Attempt& attempt, Time now);
  void challenge(Peer& peer, const Path& path, Time now);
  std::optional<SessionId> claim_address(SessionId id, const Address& address);
  void release_address(SessionId id, const Address& address);
  Cookie cookie(const Address& address, const Key& ephemeral, Time time) const;

  KeyPair identity_;
  Send send_;
  Permit permit_;
  Key cookie_key_ = random_key();
  std::map<Attempt, std::optional<Accept>> attempts_;  ///< With the answer, once there is one, to repeat if it is lost.
  std::deque<Attempt> waiting_;
  std::deque<Unconfirmed> unconfirmed_;
  SessionTable<Peer> peers_;
  std::map<Address, SessionId> by_address_;
  Bytes plain_;
  Bytes sealed_;
};

}  // namespace gridfire::protocol
