#include "client/link/secure_client.h"

#include <utility>

#include <fmt/core.h>

namespace gridfire::client {
namespace {

using protocol::Reason;

uint64_t identity_for(const protocol::Key& secret, const std::string& fingerprint) {
  const protocol::Key digest = protocol::sha256(bytes_of(protocol::to_hex(secret) + fingerprint));
  uint64_t identity = 0;
  for (const uint8_t byte : std::span(digest).first(sizeof identity)) identity = identity << 8 | byte;
  return identity;
}

}  // namespace

SecureClient::SecureClient(DialPlan plan, MapStore& maps, protocol::Dialer::Send send, Observer observer, Time now)
    : plan_(std::move(plan)),
      maps_(maps),
      send_(std::move(send)),
      observer_(std::move(observer)),
      started_(now),
      now_(now),
      uplink_(plan_.conditions, plan_.seed, now),
      downlink_(plan_.conditions, ~plan_.seed, now),
      direct_(uplink_.is_perfect()),
      dialer_([this](ByteView datagram) { transmit(datagram); }) {}

void SecureClient::transmit(ByteView datagram) {
  bytes_sent_ += datagram.size();
  if (direct_)
    send_(datagram);
  else
    uplink_.send(datagram, now_);
}

void SecureClient::receive(ByteView datagram, Time arrived) {
  if (direct_)
    take_in(datagram, arrived);
  else
    downlink_.send(datagram, arrived);
}

void SecureClient::take_in(ByteView datagram, Time arrived) {
  if (ending()) return;
  bytes_received_ += datagram.size();
  const std::optional<ByteView> packet = dialer_.receive(datagram);
  if (client_ && packet) client_->receive(*packet, arrived);
  if (!client_ && dialer_.server_key()) on_handshake(arrived);
  if (const uint16_t version = dialer_.server_version().value_or(protocol::kVersion); version != protocol::kVersion)
    failure_ = {
        Reason::other_version,
        fmt::format("{} runs another version of Gridfire: its protocol is {} and this one's is {}. Update the older.",
                    plan_.server_label, version, protocol::kVersion)};
}

void SecureClient::on_handshake(Time now) {
  fingerprint_ = protocol::fingerprint(*dialer_.server_key());
  if (!plan_.expected_fingerprint.empty() && fingerprint_ != plan_.expected_fingerprint) {
    failure_ = {Reason::bad_message, fmt::format("{} has the key {}, not {}. It may be another server.",
                                                 plan_.server_label, fingerprint_, plan_.expected_fingerprint)};
    return;
  }
  if (plan_.identity_secret) plan_.join.identity = identity_for(*plan_.identity_secret, fingerprint_);
  client_.emplace(
      plan_.join, maps_, [this](ByteView packet) { dialer_.send(packet); }, observer_, now,
      Sequence{static_cast<uint32_t>(plan_.seed)});
}

void SecureClient::update(Time now, const Pilot& pilot) {
  now_ = now;
  downlink_.deliver(now, [&](ByteView datagram, Time arrived) { take_in(datagram, arrived); });
  if (client_) {
    client_->update(now, pilot);
  } else if (!failure_ && now - started_ > kAnswerWithin) {
    failure_ = {Reason::timed_out, dialer_.server_version()
                                       ? fmt::format("{} answers, but did not finish connecting. It may be overloaded.",
                                                     plan_.server_label)
                                       : fmt::format("No answer from {}/udp. Check that the server is running, and "
                                                     "that its port is open for UDP, not only TCP.",
                                                     plan_.server_label)};
  } else if (!failure_) {
    dialer_.update(now);
  }
  uplink_.deliver(now, [&](ByteView datagram, Time /*arrived*/) { send_(datagram); });
}

void SecureClient::leave() {
  direct_ = true;
  if (client_) client_->leave();
}

}  // namespace gridfire::client
