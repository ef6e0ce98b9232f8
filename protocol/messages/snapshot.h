// Snapshots as deltas. The baseline is an earlier snapshot that the client has acknowledged. A player who is in both
// costs one bit if nothing changed and three bytes more if they moved; one who is new costs eight bytes.
#pragma once

#include <span>
#include <vector>

#include "protocol/messages/packet.h"

namespace gridfire::protocol {

/// A baseline is less than this many ticks old.
constexpr int kBaselineTicks = 32;

/// `player` as a client will know it: to 1/64 of a cell and 1/32 of a turn. The server keeps its history like this,
/// so it judges shots against the very positions that were drawn.
[[nodiscard]] SeenPlayer at_wire_precision(SeenPlayer player);

/// Some of the players in one tick's world.
struct Crowd {
  std::span<const PlayerId> ids;      ///< In order.
  std::span<const SeenPlayer> seats;  ///< By id, at wire precision.
};

/// The other players' part of a snapshot. Reuse one, to keep its memory.
struct PlayerDelta {
  std::vector<uint8_t> changed;
  std::vector<wire::Move> moves;
  std::vector<wire::Entry> entries;

  /// Everyone in `current` is within 500 cells of `viewer`.
  void compute(Crowd baseline, Crowd current, Vec2 viewer);
};

[[nodiscard]] wire::Shot to_wire(Shot shot);
[[nodiscard]] uint8_t to_wire(Noise noise);
[[nodiscard]] wire::Door to_wire(DoorMotion door, Tick now);

/// Replaces `gaps` with a snapshot's list of pickups. `taken` is in order.
void write_taken(std::span<const uint32_t> taken, Bytes& gaps);

/// The most that it writes: of gaps that add up to less than kMaxThings, only a few can need a third byte.
constexpr size_t taken_bytes(size_t count) { return 2 * count + (kMaxThings >> 14); }

/// Rebuilds all of `view` but its round. False, leaving it unusable, if the snapshot does not fit the baseline or
/// the map.
[[nodiscard]] bool apply_snapshot(const Map& map, const View& baseline, const Snapshot& snapshot, View& view);

}  // namespace gridfire::protocol
