// Finds servers on the local network, by a broadcast A2S_INFO once a second.
#pragma once

#include <map>

#include "client/ui/platform.h"
#include "protocol/udp/socket.h"

namespace gridfire::desktop {

class LanSearch {
 public:
  /// `everyone` is a broadcast address, or any other. Throws std::runtime_error if it cannot open a socket.
  explicit LanSearch(const protocol::Address& everyone);

  /// It sends only from here. Returns those that have answered lately, in order of address.
  std::vector<ui::NearbyServer> poll(Time now);

 private:
  struct Found {
    Time asked;
    std::optional<Time> answered;
    ui::NearbyServer server;
  };

  void take(const protocol::Datagram& datagram, Time now);

  protocol::Address everyone_;
  protocol::Socket socket_;
  std::optional<Time> called_;
  std::map<protocol::Address, Found> found_;
};

}  // namespace gridfire::desktop
