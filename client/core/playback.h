// The snapshots that have arrived, and the clock that shows them smoothly, a little in the past.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "client/core/pacer.h"
#include "protocol/messages/snapshot.h"

namespace gridfire::client {

/// Moves the players in `view` `steps` of `span` of the way to where they are in `later`.
void blend(const View& later, int64_t steps, int64_t span, View& view);

/// The last kBaselineTicks of views, with gaps where snapshots were lost.
class ViewHistory {
 public:
  /// The view that `snapshot` describes. Null if it is a repeat, is too old, or does not fit its baseline.
  const View* add(const Map& map, const protocol::Snapshot& snapshot);

  /// Lets go of the views that no snapshot still to come can have as its baseline, which on a clean link is all but
  /// the last few. Their memory serves the next ones while it is still in the cache. There must be a view.
  void keep_only_baselines();

  const View* find(Tick tick) const;
  std::optional<Tick> newest() const { return newest_; }

  /// Sets `view` to how things stood at `moment`, between the views on either side, with no shots or noises.
  /// There must be a view. Outside those that are held, it takes the nearest.
  void interpolate(Moment moment, View& view) const;

 private:
  struct Slot {
    std::unique_ptr<View> view;
    int baseline_age = 0;
  };

  Slot& slot(Tick tick) { return ring_[tick.raw % ring_.size()]; }

  /// Twice the oldest baseline's age, so that a late snapshot still finds its own.
  std::array<Slot, 2 * protocol::kBaselineTicks> ring_;
  std::optional<Tick> newest_;
  std::vector<std::unique_ptr<View>> spare_;
  std::optional<Tick> settled_;  ///< Every snapshot up to this one has come, or would be too old.
  Tick kept_from_;
};

/// Runs at the server's pace, steered to stay just behind the snapshots however unevenly they come.
class PlaybackClock {
 public:
  /// Call it for each snapshot that is the newest so far.
  void on_snapshot(Tick tick, Time arrived);

  /// Never later than the newest snapshot. There must have been one.
  Moment moment(Time now) const;

  /// How far it aims to be behind the newest snapshot as that arrives, in ticks.
  double delay() const { return pacer_.aim() + 1; }

 private:
  double ticks_past_newest(Time now) const;

  Pacer pacer_{{.least = 0.4, .most = 8, .first = 1.5}};
  std::optional<Tick> newest_;
  Time anchor_;
  double position_ = 0;  ///< At `anchor_`, in ticks after `newest_`.
  int astray_for_ = 0;
};

}  // namespace gridfire::client
