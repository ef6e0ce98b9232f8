#include "shared/ai/navigation.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "shared/ai/sweep.h"

namespace gridfire::ai {

/// The zones of one scale, while they are being made.
struct Navigation::Rank {
  int block_bits = 0;  ///< A zone keeps within one aligned square of this scale, which makes it compact.
  size_t first_zone = 0;
  std::vector<std::pair<Node, Node>> borders;  ///< A zone and a node just outside it, in the order of the zones.
  std::vector<Node> members;                   ///< Of the newest zone.
};

Navigation::Navigation(const Map& map) : cells_(map), parents_(map.width(), map.height(), kUngrouped) {
  Rank rank{.block_bits = 3};
  parents_.for_each_position([&](CellPos cell) {
    if (parents_[cell] == kUngrouped && cells_.has_room(cell)) grow_zone(node(cell), rank);
  });
  while (rank.first_zone < zones_.size()) {
    link_zones(rank);
    const size_t first = rank.first_zone;
    rank = {.block_bits = std::min(rank.block_bits + 2, 16), .first_zone = zones_.size()};
    for (size_t i = first; i < rank.first_zone; ++i)
      if (zones_[i].parent == kUngrouped) grow_zone(zone_node(i), rank);
  }
}

void Navigation::set_parent(Node node, Node parent) {
  (is_cell(node) ? parents_[place(node)] : zones_[static_cast<uint32_t>(node) - kFirstZone].parent) = parent;
}

void Navigation::grow_zone(Node seed, Rank& rank) {
  const Node grown = zone_node(zones_.size());
  const CellPos start = place(seed);
  std::vector<Node>& members = rank.members;
  members.assign(1, seed);
  set_parent(seed, grown);
  int cells = 0;
  CellPos sum;
  for (size_t i = 0; i < members.size(); ++i) {
    cells += is_cell(seed) ? 1 : zone(members[i]).cells;
    sum = sum + place(members[i]);
    for_each_neighbour(members[i], [&](Node next) {
      const Node owner = parent(next);
      if (owner == grown) return;
      const CellPos at = place(next);
      const bool in_block = ((at.x ^ start.x) | (at.y ^ start.y)) >> rank.block_bits == 0;
      if (owner == kUngrouped && in_block && members.size() < kMaxZoneMembers) {
        set_parent(next, grown);
        members.push_back(next);
      } else if (rank.borders.empty() || rank.borders.back() != std::pair(grown, next)) {
        rank.borders.emplace_back(grown, next);
      }
    });
  }
  const auto count = static_cast<int>(members.size());
  const Node middle = std::ranges::min(members, {}, [&](Node member) {
    return std::abs(place(member).x * count - sum.x) + std::abs(place(member).y * count - sum.y);
  });
  zones_.push_back({place(middle), cells});
}

void Navigation::link_zones(const Rank& rank) {
  auto border = rank.borders.begin();
  for (size_t i = rank.first_zone; i < zones_.size(); ++i) {
    Zone& linked = zones_[i];
    linked.first_link = static_cast<uint32_t>(links_.size());
    for (; border != rank.borders.end() && border->first == zone_node(i); ++border) {
      const Node next = parent(border->second);
      if (std::find(links_.begin() + linked.first_link, links_.end(), next) == links_.end()) links_.push_back(next);
    }
    linked.end_link = static_cast<uint32_t>(links_.size());
    if (linked.first_link != linked.end_link) continue;
    linked.parent = zone_node(i);
    if (!largest_ || linked.cells > largest_->cells) largest_ = Region{linked.parent, linked.cells};
  }
}

std::optional<Region> Navigation::region(CellPos cell) const {
  if (!cells_.has_room(cell)) return std::nullopt;
  Node top = parents_[cell];
  while (parent(top) != top) top = parent(top);
  return Region{top, zone(top).cells};
}

std::optional<CellPos> Navigation::locate(const Map& map, Vec2 position) const {
  // A body that leans on a wall is not blocked by it.
  constexpr Fixed kLeaningRadius = kBodyRadius - 0.01_fx;
  std::optional<CellPos> best;
  std::pair<int, int64_t> best_merit;
  const auto consider = [&](CellPos cell) {
    if (!cells_.has_room(cell)) return;
    const std::pair merit(region(cell)->cells, -squared(cells_.stand(cell) - position));
    if (merit <= best_merit || !can_walk(map, position, cells_.stand(cell), kLeaningRadius)) return;
    best = cell;
    best_merit = merit;
  };
  consider(cell_of(position));
  for_each_cell_near(position, 1_fx, consider);
  return best;
}

bool Navigation::connected(const Map& map, Vec2 a, Vec2 b) const {
  const std::optional<CellPos> from = locate(map, a);
  const std::optional<CellPos> to = locate(map, b);
  return from && to && region(*from) == region(*to);
}

}  // namespace gridfire::ai
