// The server's end of the queries. Until an address has shown that it receives, it gets only a challenge, which is no
// longer than any question.
#pragma once

#include <functional>

#include "protocol/channel/rate_limit.h"
#include "protocol/query/a2s.h"
#include "protocol/secure/address.h"
#include "protocol/secure/keys.h"

namespace gridfire::query {

class Responder {
 public:
  using Describe = std::function<Answer(Topic)>;

  Responder(Describe describe, size_t max_datagram);

  /// What to send back. Nothing to what is malformed, or to an address that asks too often.
  std::optional<Bytes> answer(const protocol::Ip& from, ByteView datagram, Time now);

 private:
  Challenge challenge(const protocol::Ip& ip, Time time) const;

  Describe describe_;
  size_t max_datagram_;
  protocol::Key key_ = protocol::random_key();
  std::vector<protocol::RateLimit> shares_;  ///< Addresses share them, by a hash that they cannot choose.
};

}  // namespace gridfire::query
