// A SecureClient on a real socket.
#pragma once

#include <vector>

#include "client/link/secure_client.h"
#include "protocol/udp/socket.h"

namespace gridfire::client {

class UdpClient {
 public:
  /// `addresses` are one server's. It greets them all, and stays with the first that answers.
  /// Throws std::runtime_error if it can open a socket to none.
  UdpClient(const std::vector<protocol::Address>& addresses, DialPlan plan, MapStore& maps, Observer observer,
            Time now);
  ~UdpClient() { link_.leave(); }
  UdpClient(const UdpClient&) = delete;
  UdpClient& operator=(const UdpClient&) = delete;

  /// Takes in what has arrived. Datagrams carry the time at which they did, so once a tick or a frame is enough.
  void read();

  SecureClient& link() { return link_; }
  const SecureClient& link() const { return link_; }

 private:
  struct Route {
    protocol::Address server;
    protocol::Socket socket;
  };

  /// Returns whether anything came from the server.
  bool read(Route& route);

  std::vector<Route> routes_;
  SecureClient link_;
};

}  // namespace gridfire::client
