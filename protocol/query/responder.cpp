#include "protocol/query/responder.h"

#include <utility>

#include "protocol/secure/datagram.h"

namespace gridfire::query {
namespace {

/// A challenge is good for one or two of these.
constexpr std::chrono::seconds kChallengePeriod{30};

/// 20 answers a second to one address, and 1,280 to all.
constexpr size_t kShares = 64;
constexpr protocol::RateLimit kShare{std::chrono::milliseconds(50), 20};

}  // namespace

Responder::Responder(Describe describe, size_t max_datagram)
    : describe_(std::move(describe)), max_datagram_(max_datagram), shares_(kShares, kShare) {}

std::optional<Bytes> Responder::answer(const protocol::Ip& from, ByteView datagram, Time now) {
  const std::optional<Question> question = decode_question(datagram);
  if (!question) return std::nullopt;
  const Challenge fresh = challenge(from, now);
  if (question->challenge == Challenge::none ||
      (question->challenge != fresh && question->challenge != challenge(from, now - kChallengePeriod)))
    return encode_answer(fresh);
  if (!shares_[static_cast<uint32_t>(fresh) % kShares].allow(now)) return std::nullopt;
  return encode_answer(describe_(question->topic), max_datagram_);
}

Challenge Responder::challenge(const protocol::Ip& ip, Time time) const {
  struct Message {
    protocol::Key key;
    protocol::Ip ip;
    int64_t period;
  };
  static_assert(std::has_unique_object_representations_v<Message>);
  const Message message{key_, ip, time.time_since_epoch() / kChallengePeriod};
  // With its top bit clear it is never `none`, nor negative to a client that reads it as signed.
  return Challenge{*protocol::leading<uint32_t>(protocol::sha256(protocol::raw_bytes(message))) >> 1};
}

}  // namespace gridfire::query
