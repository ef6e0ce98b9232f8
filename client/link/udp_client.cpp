#include "client/link/udp_client.h"

#include <array>
#include <exception>
#include <utility>

namespace gridfire::client {
namespace {

/// A flood must not keep a frame waiting.
constexpr int kMaxBatches = 128;

}  // namespace

UdpClient::UdpClient(const std::vector<protocol::Address>& addresses, DialPlan plan, MapStore& maps, Observer observer,
                     Time now)
    : link_(
          std::move(plan), maps,
          [this](ByteView datagram) {
            for (Route& route : routes_) route.socket.write(route.server, datagram);
          },
          std::move(observer), now) {
  for (const protocol::Address& address : addresses) {
    try {
      routes_.push_back({address, protocol::Socket::toward(address)});
    } catch (const std::runtime_error&) {
      // A host without IPv6 can still use the server's other addresses.
      if (routes_.empty() && address == addresses.back()) throw;
    }
  }
}

void UdpClient::read() {
  for (Route& route : routes_) {
    if (!read(route) || routes_.size() == 1) continue;
    std::swap(route, routes_.front());
    routes_.erase(routes_.begin() + 1, routes_.end());
    return;
  }
}

bool UdpClient::read(Route& route) {
  thread_local std::array<protocol::Datagram, 4> batch;
  bool heard = false;
  size_t count = batch.size();
  for (int reads = 0; count == batch.size() && reads < kMaxBatches; ++reads) {
    count = route.socket.read(batch);
    for (const protocol::Datagram& datagram : std::span(batch).first(count)) {
      // The port alone, because a server with several addresses may answer from another. The link authenticates.
      if (datagram.path.remote.port != route.server.port) continue;
      link_.receive(datagram.bytes(), datagram.arrived);
      heard = true;
    }
  }
  return heard;
}

}  // namespace gridfire::client
