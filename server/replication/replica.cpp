#include "server/replication/replica.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gridfire::server {
namespace {

template <class Wire>
std::span<const Wire> encoded(const auto& things, std::vector<Wire>& buffer, auto... context) {
  buffer.clear();
  for (const auto& thing : things) buffer.push_back(protocol::to_wire(thing, context...));
  return buffer;
}

}  // namespace

std::optional<Time> Replica::acknowledge(Tick tick) {
  constexpr int kOldest = 5 * kTicksPerSecond;
  if (!newest_ || (acked_ && tick <= *acked_)) return std::nullopt;
  const int age = *newest_ - tick;
  const bool kept = slot(tick).list && slot(tick).tick == tick;
  if (!kept && (age < protocol::kBaselineTicks || age > kOldest)) return std::nullopt;
  acked_ = tick;
  return kept ? slot(tick).time : slot(*newest_).time - kTickDuration * age;
}

protocol::Snapshot Replica::next(const History& history, const World& world, PlayerId viewer, const Interest& interest,
                                 const Budget& budget, Time now, SnapshotBuffers& buffers) {
  const Private& own = world.privates[index(viewer)];
  protocol::Snapshot snapshot{.tick = world.tick, .self = own.state};
  protocol::Crowd baseline;
  const bool has_baseline = acked_ && world.tick - *acked_ < protocol::kBaselineTicks;
  if (const World* past = has_baseline ? history.find(*acked_) : nullptr;
      past != nullptr && players_sent(*acked_).size() <= budget.players) {
    baseline = {players_sent(*acked_), past->seats};
    snapshot.baseline_age = world.tick - *acked_;
  }
  if (vitals_.needs_sending(own.vitals, snapshot.baseline_age)) snapshot.vitals = own.vitals;
  if (taken_.needs_sending(interest.taken, snapshot.baseline_age)) {
    protocol::write_taken(interest.taken, buffers.taken);
    snapshot.taken = buffers.taken;
  }
  if (doors_.needs_sending(interest.doors, snapshot.baseline_age))
    snapshot.doors = encoded(interest.doors, buffers.doors, world.tick);
  snapshot.shots = encoded(interest.shots, buffers.shots);
  snapshot.noises = encoded(interest.noises, buffers.noises);

  bool shares_list = interest.players == lists_[newest_list_];
  if (!shares_list) start_list() = interest.players;
  protocol::PlayerDelta& delta = buffers.players;
  const auto compute = [&] {
    delta.compute(baseline, {lists_[newest_list_], world.seats}, own.state.position);
    snapshot.changed = delta.changed;
    snapshot.moves = delta.moves;
    snapshot.entries = delta.entries;
  };
  compute();
  // Leaving out a player who is in the baseline costs a Move, so one round may not be enough.
  for (const size_t limit = budget.packet - Budget::kLeastStream; size_bound(snapshot) > limit; compute()) {
    const size_t excess = (size_bound(snapshot) - limit + sizeof(wire::Entry) - 1) / sizeof(wire::Entry);
    if (std::exchange(shares_list, false)) start_list() = interest.players;
    defer_entries(world, own.state.position, delta.entries.size() - std::min(excess, delta.entries.size()), delta);
  }
  newest_ = world.tick;
  slot(world.tick) = {now, world.tick, newest_list_};
  return snapshot;
}

void Replica::prefetch_lists() const {
  prefetch_items(taken_.value, doors_.value, lists_[newest_list_]);
  if (acked_) prefetch_items(lists_[sent_[acked_->raw % sent_.size()].list.value_or(0)]);
}

std::span<const PlayerId> Replica::players_sent(Tick tick) { return lists_[slot(tick).list.value_or(0)]; }

std::vector<PlayerId>& Replica::start_list() {
  newest_list_ = static_cast<uint8_t>((newest_list_ + 1) % lists_.size());
  return lists_[newest_list_];
}

/// Leaves out all but `room` of the new players. Those who were sent last tick stay first, so that no one flickers,
/// and then the nearest.
void Replica::defer_entries(const World& world, Vec2 eye, size_t room, const protocol::PlayerDelta& delta) {
  const std::span<const PlayerId> previous = players_sent(world.tick - 1);
  std::vector<std::tuple<bool, int64_t, PlayerId>> queue;
  for (const wire::Entry& entry : delta.entries) {
    const PlayerId id{entry.id()};
    queue.emplace_back(!std::ranges::binary_search(previous, id), squared(world.seats[index(id)].position - eye), id);
  }
  const auto first_deferred = queue.begin() + static_cast<ptrdiff_t>(room);
  std::ranges::nth_element(queue, first_deferred);
  std::vector<PlayerId>& players = lists_[newest_list_];
  for (auto deferred = first_deferred; deferred != queue.end(); ++deferred)
    players.erase(std::ranges::lower_bound(players, std::get<PlayerId>(*deferred)));
}

size_t size_bound(const protocol::Snapshot& snapshot) {
  return Budget::kFraming + snapshot.changed.size_bytes() + snapshot.moves.size_bytes() +
         snapshot.entries.size_bytes() + snapshot.shots.size_bytes() + snapshot.noises.size_bytes() +
         (snapshot.taken ? snapshot.taken->size_bytes() : 0) + (snapshot.doors ? snapshot.doors->size_bytes() : 0);
}

}  // namespace gridfire::server
