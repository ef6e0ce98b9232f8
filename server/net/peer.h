// A client as its transport presents it to the server.
#pragma once

#include "protocol/channel/basics.h"
#include "protocol/secure/address.h"

namespace gridfire::server {

class Peer {
 public:
  virtual ~Peer() = default;

  /// It may be lost, and must never block.
  virtual void send(ByteView packet) = 0;

  /// A packet is about to be made for it.
  virtual void prefetch() const {}

  /// The server has forgotten the connection, and will not call this object again.
  virtual void close() = 0;

  virtual protocol::Address address() const = 0;

  /// Whether what is sent too fast waits in a queue, as on TCP, where UDP would lose it.
  virtual bool lossless() const { return false; }

  /// Whether no one on the way can read what the client sends.
  virtual bool confidential() const { return true; }
};

}  // namespace gridfire::server
