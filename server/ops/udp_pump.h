// Moves datagrams between the socket and the server in batches, and reads often enough for a stock socket buffer.
#pragma once

#include <functional>
#include <vector>

#include "protocol/udp/socket.h"

namespace gridfire::server {

class UdpPump {
 public:
  explicit UdpPump(protocol::Socket socket);

  protocol::Socket& socket() { return socket_; }

  /// Hands over all that has arrived, up to a limit that keeps a flood from holding up the tick.
  void drain(const std::function<void(std::span<const protocol::Datagram>)>& receive);

  /// Each full batch goes out at once. A long run of sending also reads ahead, for the next `drain`.
  void send(const protocol::Path& path, ByteView datagram);
  void flush();

  /// When to drain next, so that at the present rate the socket's buffer is well short of full.
  Time next_drain() const { return next_drain_; }

 private:
  /// Returns whether there may be more.
  bool read_ahead();

  protocol::Socket socket_;
  std::vector<protocol::Datagram> outgoing_;
  size_t outgoing_count_ = 0;
  std::vector<protocol::Datagram> incoming_;
  size_t incoming_count_ = 0;
  bool draining_ = false;
  Time last_drain_;
  Time next_drain_;
};

}  // namespace gridfire::server
