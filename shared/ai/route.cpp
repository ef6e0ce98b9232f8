#include "shared/ai/route.h"

#include <algorithm>
#include <array>
#include <functional>

#include "shared/ai/shortest_path.h"

namespace gridfire::ai {
namespace {

/// A finer route is sought within this many zones of the coarser one at a time.
constexpr size_t kCorridorZones = 4;
constexpr size_t kMaxNodes = kCorridorZones * kMaxZoneMembers;

/// A* in a few kilobytes of stack.
class SmallSearch {
 public:
  SmallSearch(const Navigation& navigation, Node start, CellPos aim) : navigation_(navigation), aim_(aim) {
    reach(start, 0, 0);
  }

  /// The nodes after the start, last first, up to the first that `arrived` accepts. Empty if there is no room left.
  std::vector<Node> run(auto&& allowed, auto&& arrived) {
    while (open_count_ > 0 && !full_) {
      std::pop_heap(open_.begin(), open_.begin() + open_count_, std::greater());
      const auto index = static_cast<uint16_t>(open_[--open_count_]);
      Visit& visit = visits_[index];
      if (visit.closed) continue;
      if (arrived(visit.node)) return trace(index);
      visit.closed = true;
      const CellPos at = navigation_.place(visit.node);
      navigation_.for_each_neighbour(visit.node, [&](Node next) {
        if (allowed(next)) reach(next, visit.walked + open_distance(at, navigation_.place(next)), index);
      });
    }
    return {};
  }

 private:
  static constexpr int kSlotBits = 10;

  struct Visit {
    PathLength walked;
    Node node;
    uint16_t previous;
    bool closed;
  };

  /// Where the node's place in `visits_`, plus one, is kept.
  uint16_t& slot(Node node) {
    size_t at = static_cast<uint32_t>(node) * 0x9e3779b1 >> (32 - kSlotBits);
    while (slots_[at] != 0 && visits_[slots_[at] - 1].node != node) at = (at + 1) % slots_.size();
    return slots_[at];
  }

  void reach(Node node, PathLength walked, uint16_t previous) {
    uint16_t& number = slot(node);
    if (number == 0 && visit_count_ == kMaxNodes) {
      full_ = true;
      return;
    }
    const bool known = number != 0;
    if (known && (visits_[number - 1].closed || visits_[number - 1].walked <= walked)) return;
    if (!known) number = ++visit_count_;
    visits_[number - 1] = {walked, node, previous, false};
    // A known node is queued already, by a longer way. Half of the heap is kept for first entries.
    if (known && open_count_ >= kMaxNodes) return;
    // Overrating what is left by a sixteenth breaks the ties that would make the search fill open ground.
    const PathLength left = open_distance(navigation_.place(node), aim_);
    open_[open_count_++] = (walked + left + left / 16) >> 16 << 16 | (number - 1);
    std::push_heap(open_.begin(), open_.begin() + open_count_, std::greater());
  }

  std::vector<Node> trace(size_t index) const {
    std::vector<Node> nodes;
    nodes.reserve(kMaxZoneMembers);
    for (; index != 0; index = visits_[index].previous) nodes.push_back(visits_[index].node);
    return nodes;
  }

  const Navigation& navigation_;
  CellPos aim_;
  std::array<uint16_t, 1 << kSlotBits> slots_{};
  std::array<Visit, kMaxNodes> visits_;
  std::array<int64_t, 2 * kMaxNodes> open_;  ///< A heap of estimates, each with its visit's index in the low bits.
  uint16_t visit_count_ = 0;
  size_t open_count_ = 0;
  bool full_ = false;
};

}  // namespace

// Climbs to the finest rank at which one small search finds the whole way. At worst, that is where both ends are in
// the same zone.
Route::Route(const Navigation& navigation, CellPos from, CellPos to) : navigation_(&navigation) {
  legs_.push_back({Navigation::node(from), Navigation::node(to)});
  for (PathLength within = 24 * kStraightStep; legs_.back().at != legs_.back().goal;) {
    Leg& leg = legs_.back();
    if (open_distance(from, to) <= within) {
      leg.ahead = SmallSearch(navigation, leg.at, navigation.place(leg.goal))
                      .run([](Node /*node*/) { return true; }, [&](Node node) { return node == leg.goal; });
      if (!leg.ahead.empty()) return;
    } else {
      within *= 6;
    }
    legs_.push_back({navigation.parent(leg.at), navigation.parent(leg.goal)});
  }
}

std::optional<CellPos> Route::next() {
  if (legs_[0].at == legs_[0].goal) return std::nullopt;
  return navigation_->place(advance(0));
}

// NOLINTBEGIN(misc-no-recursion): each rank draws on the next, and there are only a few.
Node Route::advance(size_t rank) {
  Leg& leg = legs_[rank];
  if (leg.at == leg.goal) return leg.at;
  if (leg.ahead.empty()) refine(rank);
  leg.at = leg.ahead.back();
  leg.ahead.pop_back();
  return leg.at;
}

/// The corridor is connected and has at most kMaxNodes members, so this search cannot fail.
void Route::refine(size_t rank) {
  std::array<Node, kCorridorZones> corridor{legs_[rank + 1].at};
  for (size_t i = 1; i < corridor.size(); ++i) corridor[i] = advance(rank + 1);
  Leg& leg = legs_[rank];
  const Node end = corridor.back() == legs_[rank + 1].goal ? leg.goal : corridor.back();
  leg.ahead = SmallSearch(*navigation_, leg.at, navigation_->place(end))
                  .run([&](Node node) { return std::ranges::count(corridor, navigation_->parent(node)) > 0; },
                       [&](Node node) { return node == end || navigation_->parent(node) == end; });
}
// NOLINTEND(misc-no-recursion)

}  // namespace gridfire::ai
