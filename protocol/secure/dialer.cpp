#include "protocol/secure/dialer.h"

#include <utility>

namespace gridfire::protocol {
namespace {

constexpr std::chrono::milliseconds kHelloInterval{200};

}  // namespace

Dialer::Dialer(Send send)
    : send_(std::move(send)),
      ephemeral_(KeyPair::from_secret(random_key())),
      hello_{.ephemeral = ephemeral_.public_key} {}

void Dialer::update(Time now) {
  if (session_ || now < next_hello_) return;
  next_hello_ = now + kHelloInterval;
  send_(raw_bytes(hello_));
}

std::optional<ByteView> Dialer::receive(ByteView datagram) {
  const auto header = leading<ServerHeader>(datagram);
  if (!header) return std::nullopt;
  if (!session_) {
    if (const auto retry = leading<Retry>(datagram); retry && retry->kind == Kind::retry) on_retry(*retry);
    if (const auto accept = leading<Accept>(datagram); accept && accept->kind == Kind::accept) on_accept(*accept);
    return std::nullopt;
  }
  if (session_->open(*header, datagram, plain_) == Session::Opened::rejected) return std::nullopt;
  if (header->kind == Kind::server_packet) return plain_;
  if (header->kind == Kind::path_challenge && plain_.size() == sizeof(uint64_t))
    seal_and_send(Kind::path_proof, plain_);
  return std::nullopt;
}

void Dialer::on_retry(const Retry& retry) {
  if (retry.echo != leading<Echo>(ephemeral_.public_key)) return;
  server_version_ = uint16_t{retry.version};
  if (retry.version != kVersion || retry.cookie == hello_.cookie) return;
  hello_.cookie = retry.cookie;
  send_(raw_bytes(hello_));
}

void Dialer::on_accept(const Accept& accept) {
  const auto agreement =
      noise::conclude(bytes_of(kPrologue), ephemeral_, noise::initiate(ephemeral_, {}), accept.response);
  if (!agreement) return;
  id_ = *leading<SessionId>(agreement->payload);
  server_key_ = agreement->server_key;
  session_.emplace(*agreement);
  ephemeral_ = {};
}

void Dialer::seal_and_send(Kind kind, ByteView plain) {
  session_->seal(ClientHeader{kind, id_}, plain, sealed_);
  send_(sealed_);
}

}  // namespace gridfire::protocol
