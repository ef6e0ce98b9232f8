#include "server/net/udp_gate.h"

#include <utility>

namespace gridfire::server {
namespace {

/// Nothing has checked it.
protocol::SessionId claimed_session(ByteView datagram) {
  return protocol::leading<protocol::ClientHeader>(datagram).value_or(protocol::ClientHeader{}).session;
}

}  // namespace

UdpGate::UdpGate(Server& server, const protocol::KeyPair& identity, protocol::Listener::Send send)
    : server_(server), listener_(identity, std::move(send), [&server](const protocol::Ip& sender, Time now) {
        return server.door().allows_handshake(sender, now);
      }) {}

protocol::Listener::Outcome UdpGate::receive(const protocol::Path& path, ByteView datagram, Time arrived) {
  const protocol::Listener::Received received = listener_.receive(path, datagram, arrived);
  if (received.outcome == protocol::Listener::Outcome::moved)
    server_.on_moved(*peers_.at(received.session).connection, arrived);
  if (received.outcome != protocol::Listener::Outcome::packet) return received.outcome;
  if (received.replaced) {
    UdpPeer& old = peers_.at(*received.replaced);
    server_.hang_up(*old.connection, name_of(protocol::Reason::replaced), arrived);
    old.close();
  }
  UdpPeer* peer = peers_.find(received.session);
  if (peer == nullptr) {
    peer = &peers_.add(received.session, *this, received.session);
    peer->connection = &server_.connect(*peer, arrived);
  }
  server_.receive(*peer->connection, received.packet, arrived);
  return received.outcome;
}

void UdpGate::prefetch_session(ByteView datagram) const {
  listener_.prefetch(claimed_session(datagram));
  peers_.prefetch(claimed_session(datagram));
}

void UdpGate::prefetch_connection(ByteView datagram) const {
  if (const UdpPeer* peer = peers_.find(claimed_session(datagram))) peer->connection->prefetch_to_receive();
}

void UdpGate::UdpPeer::close() {
  const protocol::SessionId id = session;  // Erasing destroys this object.
  gate.listener_.close(id);
  gate.peers_.erase(id);
}

}  // namespace gridfire::server
