// What one client is known to have, from which its next snapshot is made.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "protocol/messages/snapshot.h"
#include "server/replication/interest.h"

namespace gridfire::server {

/// The memory that a snapshot borrows. One serves all clients in turn, so it stays in the cache.
struct SnapshotBuffers {
  protocol::PlayerDelta players;
  std::vector<wire::Shot> shots;
  std::vector<uint8_t> noises;
  Bytes taken;
  std::vector<wire::Door> doors;
};

class Replica {
 public:
  /// Returns when that snapshot was sent, if it is newer than any acknowledged. For one that is too old to be a
  /// baseline, as all are on a very slow link, that is reckoned from its age.
  std::optional<Time> acknowledge(Tick tick);

  /// Call it with ever later worlds. It leaves the snapshot's epoch and queue to the caller.
  protocol::Snapshot next(const History& history, const World& world, PlayerId viewer, const Interest& interest,
                          const Budget& budget, Time now, SnapshotBuffers& buffers);

  void prefetch_acks() const { prefetch(acked_, newest_, sent_); }
  void prefetch_lists() const;

 private:
  /// The players' positions are in the History, so only who was sent is kept.
  struct Sent {
    Time time;
    Tick tick;
    std::optional<uint8_t> list;  ///< None until a snapshot is sent.
  };

  /// A part of the view that is sent whole, until the client has acknowledged a snapshot since it last changed.
  template <class Value>
  struct Watched {
    Value value{};
    int unchanged_for = 0;

    bool needs_sending(const Value& latest, int baseline_age) {
      unchanged_for = value == latest ? std::min(unchanged_for + 1, protocol::kBaselineTicks) : 0;
      if (unchanged_for == 0) value = latest;
      return baseline_age == 0 || baseline_age > unchanged_for;
    }
  };

  Sent& slot(Tick tick) { return sent_[tick.raw % sent_.size()]; }
  std::span<const PlayerId> players_sent(Tick tick);
  std::vector<PlayerId>& start_list();
  void defer_entries(const World& world, Vec2 eye, size_t room, const protocol::PlayerDelta& delta);

  std::optional<Tick> acked_;
  std::optional<Tick> newest_;  ///< That was sent.
  uint8_t newest_list_ = 0;
  Watched<Vitals> vitals_;
  Watched<std::vector<uint32_t>> taken_;
  Watched<std::vector<DoorMotion>> doors_;
  std::array<Sent, protocol::kBaselineTicks> sent_;
  /// A ring that turns at most once a tick, and only when the list changes, so that most ticks touch no cold memory.
  std::array<std::vector<PlayerId>, protocol::kBaselineTicks> lists_;
};

/// The most that a packet with this snapshot takes, before the bytes of its stream.
[[nodiscard]] size_t size_bound(const protocol::Snapshot& snapshot);

}  // namespace gridfire::server
