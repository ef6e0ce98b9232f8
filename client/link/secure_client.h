// A Client behind the encrypted link, and optionally behind a simulated bad network: datagrams in, datagrams out.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/core/client.h"
#include "protocol/channel/lossy_link.h"
#include "protocol/secure/dialer.h"

namespace gridfire::client {

struct DialPlan {
  protocol::Join join;
  std::string server_label;  ///< The address as the user knows it, for messages.
  /// If given, a server with another key is told nothing: neither name nor password.
  std::string expected_fingerprint;
  protocol::LinkConditions conditions;
  uint64_t seed = 0;
  /// If given, the join's identity comes from it and the server's key: the same at each visit, and of no use to that
  /// server anywhere else.
  std::optional<protocol::Key> identity_secret;
};

class SecureClient {
 public:
  static constexpr std::chrono::milliseconds kAnswerWithin{4500};

  SecureClient(DialPlan plan, MapStore& maps, protocol::Dialer::Send send, Observer observer, Time now);
  SecureClient(const SecureClient&) = delete;
  SecureClient& operator=(const SecureClient&) = delete;

  void receive(ByteView datagram, Time arrived);
  void update(Time now, const Pilot& pilot);

  /// Says goodbye at once, past any simulated network.
  void leave();

  /// When `update` next has something to do. Under a simulated network, call it at `next_departure` too.
  Time next_update() const { return client_ ? client_->next_update() : now_ + kTickDuration; }

  /// When the simulated network next lets a datagram leave.
  Time next_departure() const { return uplink_.next_arrival(); }

  /// Null until the handshake is done.
  Client* client() { return client_ ? &*client_ : nullptr; }
  const Client* client() const { return client_ ? &*client_ : nullptr; }

  /// Why the connection failed or is over, if it is.
  const std::optional<protocol::Farewell>& ending() const { return client_ ? client_->ending() : failure_; }

  /// The server's, once the handshake has proved it.
  const std::string& fingerprint() const { return fingerprint_; }
  bool key_was_unexpected() const { return !fingerprint_.empty() && !client_; }

  /// UDP payload that got through the simulated network, and that was offered to it.
  uint64_t bytes_received() const { return bytes_received_; }
  uint64_t bytes_sent() const { return bytes_sent_; }

 private:
  void transmit(ByteView datagram);
  void take_in(ByteView datagram, Time arrived);
  void on_handshake(Time now);

  DialPlan plan_;
  MapStore& maps_;
  protocol::Dialer::Send send_;
  Observer observer_;
  Time started_;
  Time now_;
  protocol::LossyLink uplink_;
  protocol::LossyLink downlink_;
  bool direct_;
  protocol::Dialer dialer_;
  std::string fingerprint_;
  std::optional<protocol::Farewell> failure_;
  std::optional<Client> client_;
  uint64_t bytes_received_ = 0;
  uint64_t bytes_sent_ = 0;
};

}  // namespace gridfire::client
