// The client's end of the encrypted link.
#pragma once

#include <functional>
#include <optional>

#include "protocol/secure/session.h"

namespace gridfire::protocol {

class Dialer {
 public:
  using Send = std::function<void(ByteView datagram)>;

  explicit Dialer(Send send);

  /// Sends Hello again when that is due, until the handshake is done.
  void update(Time now);

  /// Returns the packet in a datagram that has one. It is valid until the next call.
  std::optional<ByteView> receive(ByteView datagram);

  /// Only once there is a server key.
  void send(ByteView packet) { seal_and_send(Kind::client_packet, packet); }

  /// Known once the handshake is done, and proved by it.
  const std::optional<Key>& server_key() const { return server_key_; }

  /// Known once the server has answered at all. If it is not kVersion, the handshake goes no further.
  std::optional<uint16_t> server_version() const { return server_version_; }

 private:
  void on_retry(const Retry& retry);
  void on_accept(const Accept& accept);
  void seal_and_send(Kind kind, ByteView plain);

  Send send_;
  KeyPair ephemeral_;
  Hello hello_;
  Time next_hello_ = Time::min();
  std::optional<uint16_t> server_version_;
  std::optional<Key> server_key_;
  std::optional<Session> session_;
  SessionId id_ = 0;
  Bytes plain_;
  Bytes sealed_;
};

}  // namespace gridfire::protocol
