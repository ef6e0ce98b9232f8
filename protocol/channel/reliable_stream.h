// Reliable, ordered messages that ride in spare room in the packets of each tick.
//
// Messages form one stream of bytes, each after its 16-bit length. A packet carries a slice of the stream, and the
// count of bytes received in order. If that count stands still for a round trip, sending starts again from it.
#pragma once

#include <optional>

#include "protocol/channel/basics.h"

namespace gridfire::protocol {

/// A stream's part of a packet. Offsets wrap.
struct StreamSlice {
  std::optional<uint32_t> ack;
  uint32_t offset = 0;
  ByteView bytes;
};

class ReliableStream {
 public:
  static constexpr size_t kMaxMessage = 8 * 1024;
  static constexpr size_t kMaxBacklog = 32 * 1024;

  /// Both ends must start from the same offset.
  explicit ReliableStream(uint32_t first_offset = 0) : acked_(first_offset), received_(first_offset) {}

  /// False, with nothing queued, if the message is too long or the peer is kMaxBacklog behind.
  [[nodiscard]] bool send(ByteView message);

  /// Bytes that the peer has not acknowledged.
  size_t backlog() const { return outbox_.size(); }

  /// What to put in the next packet. It is valid until this stream is next changed.
  StreamSlice next_slice(Time now, Duration patience, size_t max_bytes);

  /// Take every message after each call, which keeps the inbox small.
  void receive(const StreamSlice& slice);
  std::optional<Bytes> take_message();

 private:
  Bytes outbox_;  ///< From offset `acked_` on.
  uint32_t acked_;
  size_t sent_ = 0;  ///< Bytes of `outbox_` that are on their way.
  std::optional<Time> waiting_since_;

  Bytes inbox_;
  uint32_t received_;
  bool ack_due_ = false;
};

}  // namespace gridfire::protocol
