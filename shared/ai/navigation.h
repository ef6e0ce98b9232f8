// How a map's places connect. Built once for a map, and then only read, by any number of bots and threads.
//
// Cells are grouped into zones of connected cells, those into larger zones, and so on until each connected region is
// one zone. A route is planned coarsely and refined as it is walked, so no search is ever large.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shared/ai/cell_graph.h"

namespace gridfire::ai {

/// A cell that has room, or a zone.
enum class Node : uint32_t {};

constexpr size_t kMaxZoneMembers = 64;

/// All the cells that can be reached from one of them.
struct Region {
  Node zone{};
  int cells = 0;

  friend bool operator==(Region, Region) = default;
};

class Navigation {
 public:
  /// It keeps no reference to the map.
  explicit Navigation(const Map& map);

  const CellGraph& cells() const { return cells_; }

  /// Nothing if the cell has no room for a body.
  std::optional<Region> region(CellPos cell) const;

  /// Nothing if a body fits nowhere.
  std::optional<Region> largest_region() const { return largest_; }

  /// The cell by which a body at `position` joins the graph: the nearest to whose stand it can walk straight, in the
  /// largest region if there is a choice. Nothing if it is inside a wall or deep in a crevice.
  std::optional<CellPos> locate(const Map& map, Vec2 position) const;

  /// Whether a body can walk from one point to the other.
  bool connected(const Map& map, Vec2 a, Vec2 b) const;

  static Node node(CellPos cell) { return Node{static_cast<uint32_t>(cell.y * kMaxMapSide + cell.x)}; }

  /// The zone that a node belongs to. A whole region belongs to itself.
  Node parent(Node node) const { return is_cell(node) ? parents_[place(node)] : zone(node).parent; }

  /// The cell itself, or one near the zone's middle.
  CellPos place(Node node) const {
    const auto number = static_cast<uint32_t>(node);
    return is_cell(node) ? CellPos{static_cast<int>(number % kMaxMapSide), static_cast<int>(number / kMaxMapSide)}
                         : zone(node).place;
  }

  /// Neighbours are of the same rank: cells beside cells, and zones beside zones of their own scale.
  void for_each_neighbour(Node from, auto&& visit) const {
    if (is_cell(from)) {
      cells_.for_each_neighbour(place(from), [&](CellPos next) { visit(node(next)); });
      return;
    }
    for (uint32_t i = zone(from).first_link; i < zone(from).end_link; ++i) visit(links_[i]);
  }

 private:
  static constexpr uint32_t kFirstZone = kMaxMapSide * kMaxMapSide;
  static constexpr Node kUngrouped{};

  struct Zone {
    CellPos place;
    int cells = 0;
    Node parent = kUngrouped;
    uint32_t first_link = 0;
    uint32_t end_link = 0;
  };

  static bool is_cell(Node node) { return static_cast<uint32_t>(node) < kFirstZone; }
  static Node zone_node(size_t index) { return Node{kFirstZone + static_cast<uint32_t>(index)}; }
  const Zone& zone(Node node) const { return zones_[static_cast<uint32_t>(node) - kFirstZone]; }
  void set_parent(Node node, Node parent);

  struct Rank;
  void grow_zone(Node seed, Rank& rank);
  void link_zones(const Rank& rank);

  CellGraph cells_;
  Grid<Node> parents_;
  std::vector<Zone> zones_;
  std::vector<Node> links_;
  std::optional<Region> largest_;
};

}  // namespace gridfire::ai
