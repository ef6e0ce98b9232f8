// Encryption after the handshake, for datagrams that may be lost, repeated or out of order.
#pragma once

#include "protocol/secure/datagram.h"

namespace gridfire::protocol {

class Session {
 public:
  enum class Opened : uint8_t {
    rejected,  ///< Forged, damaged, seen before, or too old to tell.
    late,
    newest,
  };

  explicit Session(const noise::Agreement& agreement) : send_key_(agreement.send), receive_key_(agreement.receive) {}

  /// Replaces `datagram` with the header, its counter filled in, and the encrypted `plain`.
  template <class Header>
  void seal(Header header, ByteView plain, Bytes& datagram) {
    header.counter = static_cast<uint16_t>(sent_);
    const ByteView head = raw_bytes(header);
    datagram.assign(head.begin(), head.end());
    noise::encrypt(send_key_, sent_++, head, plain, datagram);
  }

  template <class Header>
  [[nodiscard]] Opened open(const Header& header, ByteView datagram, Bytes& plain) {
    return open(header.counter, datagram.first(sizeof header), datagram.subspan(sizeof header), plain);
  }

 private:
  Opened open(uint16_t counter, ByteView header, ByteView sealed, Bytes& plain);

  Key send_key_;
  Key receive_key_;
  uint64_t sent_ = 0;
  uint64_t expected_ = 0;  ///< One more than the highest nonce received.
  uint64_t seen_ = 0;      ///< Bit n is set if nonce `expected_` - 1 - n has been received.
};

}  // namespace gridfire::protocol
