// Joins the encrypted UDP link to the server: each session that sends a packet becomes a connection.
#pragma once

#include "protocol/secure/listener.h"
#include "server/net/server.h"

namespace gridfire::server {

class UdpGate {
 public:
  UdpGate(Server& server, const protocol::KeyPair& identity, protocol::Listener::Send send);
  UdpGate(const UdpGate&) = delete;
  UdpGate& operator=(const UdpGate&) = delete;

  protocol::Listener::Outcome receive(const protocol::Path& path, ByteView datagram, Time arrived);

  /// For a datagram that is soon to be received: first the one, and a little later the other.
  void prefetch_session(ByteView datagram) const;
  void prefetch_connection(ByteView datagram) const;

  /// Call it each tick while it is not idle.
  void update(Time now) { listener_.update(now); }
  bool idle() const { return listener_.idle(); }

 private:
  struct UdpPeer final : Peer {
    UdpPeer(UdpGate& owner, protocol::SessionId id) : gate(owner), session(id) {}

    void send(ByteView packet) override { gate.listener_.send(session, packet); }
    void prefetch() const override { gate.listener_.prefetch(session); }
    void close() override;
    protocol::Address address() const override { return gate.listener_.address(session); }

    UdpGate& gate;
    protocol::SessionId session;
    Connection* connection = nullptr;
  };

  Server& server_;
  protocol::Listener listener_;
  protocol::SessionTable<UdpPeer> peers_;
};

}  // namespace gridfire::server
