// A Client on a WebSocket, as in a browser, and optionally behind a simulated bad network.
#pragma once

#include "client/link/secure_client.h"
#include "protocol/http/websocket.h"

namespace gridfire::client {

class WebSocketClient {
 public:
  /// `socket` is one of `exchange`'s. The plan's fingerprint is not used: there is no key on this link.
  WebSocketClient(http::Exchange& exchange, http::WebSocket socket, const DialPlan& plan, MapStore& maps,
                  Observer observer, Time now);
  ~WebSocketClient();
  WebSocketClient(const WebSocketClient&) = delete;
  WebSocketClient& operator=(const WebSocketClient&) = delete;

  /// Takes in what has arrived and sends what is due, without blocking. Returns when to call it next.
  Time update(Time now, const Pilot& pilot);

  Client& client() { return client_; }

  /// Why the connection failed or is over, if it is.
  const std::optional<protocol::Farewell>& ending() const { return client_.ending() ? client_.ending() : failure_; }

  /// Of messages, without their frames.
  uint64_t bytes_received() const { return bytes_received_; }
  uint64_t bytes_sent() const { return bytes_sent_; }

 private:
  void transmit(ByteView packet);

  http::Exchange& exchange_;
  http::WebSocket socket_;
  std::string label_;
  Time now_;
  protocol::LossyLink uplink_;
  protocol::LossyLink downlink_;
  Client client_;
  std::optional<protocol::Farewell> failure_;
  uint64_t bytes_received_ = 0;
  uint64_t bytes_sent_ = 0;
};

}  // namespace gridfire::client
