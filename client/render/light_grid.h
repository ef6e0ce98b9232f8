// A map's light, at any point.
#pragma once

#include <array>
#include <optional>

#include "client/render/bake.h"
#include "client/render/shade.h"
#include "shared/world/doors.h"

namespace gridfire::render {

/// The four nodes round a point, and their shares of it: top left, top right, bottom left and bottom right.
struct Quad {
  static constexpr int kWhole = 256;

  std::array<Node, 4> nodes;
  std::array<int, 4> weights;

  /// `place` is among the nodes, and within them.
  Quad(const Grid<Node>& grid, Vec2 place) {
    const Node* top = &grid[cell_of(place)];
    const Node* bottom = top + grid.width();
    const int right = place.x.fraction().raw >> 8;
    const int down = place.y.fraction().raw >> 8;
    const int both = right * down >> 8;
    nodes = {top[0], top[1], bottom[0], bottom[1]};
    weights = {kWhole - right - down + both, right - both, down - both, both};
  }

  bool is_cut() const { return (nodes[0] & kCut) != 0; }
  bool is_clear() const { return ((nodes[0] & kCut) | ((nodes[0] | nodes[1] | nodes[2] | nodes[3]) & kBuried)) == 0; }

  /// The weights add up to no more than kWhole, so one 64-bit sum holds every channel.
  Gain blend() const {
    const auto term = [&](int i) { return ((nodes[i] | uint64_t{nodes[i]} << 24) & 0xff00ff00ff) * weights[i]; };
    const uint64_t sum = term(0) + term(1) + term(2) + term(3);
    return {static_cast<uint16_t>(sum >> 16), static_cast<uint16_t>(sum >> 32), static_cast<uint16_t>(sum)};
  }
};

class LightGrid {
 public:
  /// Bakes the map's lights. The map must outlive this.
  explicit LightGrid(const Map& map);

  /// Whether the light is the same everywhere, as it is in a map with no lights.
  bool is_even() const { return lattice_.nodes.values().empty(); }

  /// Interpolates between the four nodes round a point, leaving out any that a wall hides from it. So light does not
  /// leak through thin walls, nor darkness out of thick ones. A frame asks thousands of times.
  [[gnu::always_inline]] Gain at(Vec2 point, const Doors& doors) const {
    if (is_even()) return ambient_;
    if (map_->layout().cells.contains(cell_of(point)))
      if (const Quad quad(lattice_.nodes, lattice_.place_of(point)); quad.is_clear()) return quad.blend();
    return near_walls(point, doors);
  }

  /// The light on a wall, given a point just in front of it.
  Gain on_wall(Vec2 point, Direction normal, const Doors& doors) const;

 private:
  Gain near_walls(Vec2 point, const Doors& doors) const;

  /// From those nodes round `point` that can be seen from `eye`, if there are any.
  std::optional<Gain> seen_from(Vec2 eye, Vec2 point, const Doors& doors) const;

  Vec2 within_map(Vec2 point) const;
  bool is_cut(Vec2 point) const { return Quad(lattice_.nodes, lattice_.place_of(within_map(point))).is_cut(); }

  const Map* map_;
  Gain ambient_;
  Lattice lattice_;
};

}  // namespace gridfire::render
