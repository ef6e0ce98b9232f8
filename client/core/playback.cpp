#include "client/core/playback.h"

#include <algorithm>
#include <cmath>

namespace gridfire::client {
namespace {

/// A clock that is this many ticks out, for more snapshots than a stall releases at once, jumps.
constexpr double kAstrayTicks = 5;
constexpr int kAstraySnapshots = 30;

}  // namespace

void blend(const View& later, int64_t steps, int64_t span, View& view) {
  for (SeenPlayer& player : view.others)
    if (const SeenPlayer* next = find_player(later.others, player.id)) player = between(player, *next, steps, span);
  if (later.vitals.id != view.vitals.id || later.self.life != view.self.life) return;
  const SeenPlayer self = between({.facing = view.self.facing, .position = view.self.position},
                                  {.facing = later.self.facing, .position = later.self.position}, steps, span);
  view.self.position = self.position;
  view.self.facing = self.facing;
}

const View* ViewHistory::add(const Map& map, const protocol::Snapshot& snapshot) {
  static const View empty;
  if (find(snapshot.tick) != nullptr || snapshot.baseline_age >= protocol::kBaselineTicks ||
      (newest_ && *newest_ - snapshot.tick >= protocol::kBaselineTicks))
    return nullptr;
  const View* baseline = snapshot.baseline_age == 0 ? &empty : find(snapshot.tick - snapshot.baseline_age);
  if (baseline == nullptr || (settled_ && snapshot.tick <= *settled_)) return nullptr;
  auto& [view, baseline_age] = slot(snapshot.tick);
  if (!view && !spare_.empty()) {
    view = std::move(spare_.back());
    spare_.pop_back();
  }
  if (!view) view = std::make_unique<View>();
  baseline_age = snapshot.baseline_age;
  if (!protocol::apply_snapshot(map, *baseline, snapshot, *view)) view.reset();
  if (view && (!newest_ || snapshot.tick > *newest_)) newest_ = snapshot.tick;
  if (newest_ && find(*newest_) == nullptr) *this = {};
  return view.get();
}

/// A server's baselines never go back, so those to come are no older than that of a snapshot with no gap before it.
void ViewHistory::keep_only_baselines() {
  if (const Tick too_old = *newest_ - protocol::kBaselineTicks; !settled_ || *settled_ < too_old) {
    settled_ = too_old;
    kept_from_ = too_old - protocol::kBaselineTicks;
  }
  while (find(*settled_ + 1) != nullptr) {
    const int age = slot(++*settled_).baseline_age;
    for (; age > 0 && kept_from_ < *settled_ - age; ++kept_from_)
      if (find(kept_from_) != nullptr) spare_.push_back(std::move(slot(kept_from_).view));
  }
}

const View* ViewHistory::find(Tick tick) const {
  const View* view = ring_[tick.raw % ring_.size()].view.get();
  return view != nullptr && view->tick == tick ? view : nullptr;
}

void ViewHistory::interpolate(Moment moment, View& view) const {
  const View* later = find(*newest_);
  const View* earlier = nullptr;
  for (int age = 0; age < std::ssize(ring_) && earlier == nullptr; ++age)
    if (const View* held = find(*newest_ - age)) (held->tick <= moment.tick ? earlier : later) = held;

  view = earlier != nullptr ? *earlier : *later;
  if (earlier != nullptr && earlier != later)
    blend(*later, moment.since(earlier->tick), Moment{later->tick}.since(earlier->tick), view);
  view.shots.clear();
  view.noises.clear();
}

void PlaybackClock::on_snapshot(Tick tick, Time arrived) {
  if (newest_) {
    const double position = ticks_past_newest(arrived);
    pacer_.sample(-position);
    position_ = position - (tick - *newest_);
    astray_for_ = std::abs(position_ + delay()) > kAstrayTicks ? astray_for_ + 1 : 0;
  }
  if (!newest_ || astray_for_ == kAstraySnapshots) {
    position_ = -delay();
    astray_for_ = 0;
  }
  newest_ = tick;
  anchor_ = arrived;
}

double PlaybackClock::ticks_past_newest(Time now) const {
  return position_ + to_seconds(now - anchor_) * kTicksPerSecond * (1 + pacer_.surplus());
}

Moment PlaybackClock::moment(Time now) const {
  const double ticks = std::clamp<double>(ticks_past_newest(now), -protocol::kBaselineTicks, 0);
  return Moment::after(*newest_, std::llround(ticks * Moment::kSteps));
}

}  // namespace gridfire::client
