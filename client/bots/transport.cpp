#include "client/bots/transport.h"

#include <thread>
#include <utility>

#include "client/bots/websocket_transport.h"
#include "client/link/server_address.h"
#include "client/link/udp_client.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;

class UdpLink final : public Link {
 public:
  UdpLink(const std::vector<protocol::Address>& addresses, client::DialPlan plan, client::MapStore& maps,
          client::Observer observer, Time now)
      : udp_(addresses, std::move(plan), maps, std::move(observer), now) {}

  Time update(Time now, const client::Pilot& pilot) override {
    client::SecureClient& link = udp_.link();
    // Between its ticks a client is woken only to pass on a delayed datagram, which needs no read.
    if (now >= link.next_update() || link.client() == nullptr) udp_.read();
    link.update(now, pilot);
    return std::min(link.next_update(), link.next_departure());
  }

  client::Client* client() override { return udp_.link().client(); }
  const std::optional<protocol::Farewell>& ending() const override { return udp_.link().ending(); }
  Traffic traffic() const override { return {udp_.link().bytes_received(), udp_.link().bytes_sent()}; }

 private:
  client::UdpClient udp_;
};

class UdpTransport final : public Transport {
 public:
  explicit UdpTransport(client::ServerAddress server)
      : server_(std::move(server)), addresses_(protocol::resolve(server_.host, server_.port)) {}

  std::string label() const override { return to_string(server_) + "/udp"; }
  int files_per_link() const override { return static_cast<int>(addresses_.size()); }

  /// A Hello without a cookie gets an answer, and leaves nothing behind on the server.
  bool answers() const override {
    return std::ranges::any_of(addresses_, [](const protocol::Address& address) {
      try {
        protocol::Socket socket = protocol::Socket::toward(address);
        socket.write(address, protocol::raw_bytes(protocol::Hello{}));
        protocol::Datagram answer;
        for (const Time end = Clock::now() + 500ms; Clock::now() < end; std::this_thread::sleep_for(10ms))
          if (socket.read({&answer, 1}) > 0) return true;
      } catch (const std::runtime_error&) {
        // Expected on a host without IPv6, which can still use the server's other addresses.
      }
      return false;
    });
  }

  std::unique_ptr<Link> dial(client::DialPlan plan, client::MapStore& maps, client::Observer observer,
                             Time now) const override {
    plan.server_label = to_string(server_);
    plan.expected_fingerprint = server_.fingerprint;
    return std::make_unique<UdpLink>(addresses_, std::move(plan), maps, std::move(observer), now);
  }

 private:
  client::ServerAddress server_;
  std::vector<protocol::Address> addresses_;
};

}  // namespace

std::shared_ptr<const Transport> transport_to(const std::string& address) {
  if (address.find("://") != std::string::npos) return websocket_transport(address);
  return std::make_shared<UdpTransport>(client::parse_server_address(address));
}

}  // namespace gridfire::bots
