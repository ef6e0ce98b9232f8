#include "client/bots/websocket_transport.h"

#include <utility>

#include "client/link/server_address.h"
#include "client/link/websocket_client.h"
#include "protocol/channel/websocket_target.h"
#include "protocol/http/client.h"
#include "protocol/udp/socket.h"
#include "shared/text/bad_input.h"

namespace gridfire::bots {
namespace {

constexpr std::string_view kScheme = "ws://";

class WebSocketLink final : public Link {
 public:
  WebSocketLink(std::shared_ptr<http::Exchange> exchange, http::WebSocket socket, const client::DialPlan& plan,
                client::MapStore& maps, client::Observer observer, Time now)
      : exchange_(std::move(exchange)), link_(*exchange_, std::move(socket), plan, maps, std::move(observer), now) {}

  Time update(Time now, const client::Pilot& pilot) override { return link_.update(now, pilot); }
  client::Client* client() override { return &link_.client(); }
  const std::optional<protocol::Farewell>& ending() const override { return link_.ending(); }
  Traffic traffic() const override { return {link_.bytes_received(), link_.bytes_sent()}; }

 private:
  std::shared_ptr<http::Exchange> exchange_;
  client::WebSocketClient link_;
};

class WebSocketTransport final : public Transport {
 public:
  WebSocketTransport(const client::ServerAddress& server, std::string_view path)
      : host_(to_string(server)),
        path_(std::string(path) + (path.ends_with('/') ? "" : "/")),
        address_(protocol::resolve(server.host, server.port).front()) {}

  std::string label() const override { return std::string(kScheme) + host_ + path_; }
  int files_per_link() const override { return 1; }

  bool answers() const override try {
    return http::fetch(address_, {.target = path_ + "server.json"}, std::chrono::milliseconds(500)).status == 200;
  } catch (const std::runtime_error&) {
    return false;
  }

  std::unique_ptr<Link> dial(client::DialPlan plan, client::MapStore& maps, client::Observer observer,
                             Time now) const override {
    plan.server_label = label();
    // The server would refuse it too, but by then it would have crossed the network in the clear.
    if (!address_.ip.is_loopback()) plan.join.password.clear();
    return std::make_unique<WebSocketLink>(exchange_,
                                           exchange_->dial(address_, host_, path_ + protocol::websocket_target()), plan,
                                           maps, std::move(observer), now);
  }

 private:
  std::string host_;
  std::string path_;
  protocol::Address address_;
  std::shared_ptr<http::Exchange> exchange_ = std::make_shared<http::Exchange>();
};

}  // namespace

std::shared_ptr<const Transport> websocket_transport(std::string_view url) {
  if (!url.starts_with(kScheme))
    throw BadInput("bots take HOST[:PORT] for UDP, or ws://HOST[:PORT] for WebSockets. They do not speak TLS");
  url.remove_prefix(kScheme.size());
  const size_t slash = std::min(url.find('/'), url.size());
  return std::make_shared<WebSocketTransport>(client::parse_server_address(url.substr(0, slash)), url.substr(slash));
}

}  // namespace gridfire::bots
