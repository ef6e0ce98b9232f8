// How the bytes of one client's packet are shared out, so that it always fits a datagram.
#pragma once

#include <cstddef>

#include "protocol/messages/snapshot.h"

namespace gridfire::server {

struct Budget {
  /// A packet's tables, vector lengths and padding when it has every field of a snapshot and a stream.
  static constexpr size_t kFraming = 184;

  /// However full the view, each packet has room for this much of the stream, and for this many new players.
  static constexpr size_t kLeastStream = 32;
  static constexpr size_t kLeastEntries = 4;

  static constexpr size_t kNoises = 4;

  explicit constexpr Budget(size_t datagram)
      : packet(datagram - protocol::kMaxEnvelope),
        shots(packet / 72),
        doors(packet / 84),
        taken(packet / 24),
        // A player in the baseline costs up to three bytes and a bit.
        players((packet - kFraming - kLeastStream - 8 * kLeastEntries - kNoises - 4 * shots - 8 * doors -
                 protocol::taken_bytes(taken) - 1) *
                8 / 25) {}

  size_t packet;
  size_t shots;
  size_t doors;
  size_t taken;
  size_t players;
};

}  // namespace gridfire::server
