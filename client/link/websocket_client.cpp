#include "client/link/websocket_client.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/text/plain_text.h"

namespace gridfire::client {

WebSocketClient::WebSocketClient(http::Exchange& exchange, http::WebSocket socket, const DialPlan& plan, MapStore& maps,
                                 Observer observer, Time now)
    : exchange_(exchange),
      socket_(std::move(socket)),
      label_(plan.server_label),
      now_(now),
      uplink_(plan.conditions, plan.seed, now),
      downlink_(plan.conditions, ~plan.seed, now),
      client_(
          plan.join, maps, [this](ByteView packet) { transmit(packet); }, std::move(observer), now) {}

WebSocketClient::~WebSocketClient() {
  uplink_ = {{}, 0, now_};
  client_.leave();
}

void WebSocketClient::transmit(ByteView packet) {
  bytes_sent_ += packet.size();
  if (uplink_.is_perfect())
    socket_.send(packet);
  else
    uplink_.send(packet, now_);
}

Time WebSocketClient::update(Time now, const Pilot& pilot) {
  now_ = now;
  const std::optional<http::WebSocket::Ending> closed =
      socket_.receive([&](ByteView packet, Time arrived) { downlink_.send(packet, arrived); });
  downlink_.deliver(closed ? Time::max() : now, [&](ByteView packet, Time arrived) {
    bytes_received_ += packet.size();
    client_.receive(packet, arrived);
  });
  if (closed && closed->deliberate && !closed->reason.empty())
    failure_ = {protocol::Reason::kicked, plain_text(closed->reason, protocol::kMaxFarewellBytes)};
  else if (closed)
    failure_ = {protocol::Reason::timed_out, fmt::format("The connection to {} ended. {}", label_, closed->reason)};
  client_.update(now, pilot);
  uplink_.deliver(now, [&](ByteView packet, Time /*arrived*/) { socket_.send(packet); });
  exchange_.flush();
  return std::min(client_.next_update(), uplink_.next_arrival());
}

}  // namespace gridfire::client
