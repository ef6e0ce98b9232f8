#include "client/render/bake.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "shared/world/cast.h"

namespace gridfire::render {
namespace {

constexpr Node kColour = 0xffffff;

/// Eight nodes along a cell where that is cheap, four for the largest maps, and two if lights swamp them.
int choose_bits(const Map& map) {
  double lit_cells = 0;
  for (const Light& light : map.layout().lights) lit_cells += std::pow(2 * light.radius.to_double(), 2);
  const double work = lit_cells + map.width() * map.height();
  if (work * 64 < 40e6) return 3;
  return work * 16 < 400e6 ? 2 : 1;
}

/// Calls `visit(node, offset)` for the nodes within a box, where `offset` is from `origin`.
void for_each_node(Lattice& lattice, Vec2 low, Vec2 high, Vec2 origin, auto&& visit) {
  const CellPos first = cell_of(lattice.place_of(low));
  const CellPos last = cell_of(lattice.place_of(high));
  for_each_cell({std::max(first.x, 0), std::max(first.y, 0)},
                {std::min(last.x, lattice.nodes.width() - 1), std::min(last.y, lattice.nodes.height() - 1)},
                [&](CellPos at) { visit(lattice.nodes[at], lattice.point_of(at) - origin); });
}

void mark_cut(Lattice& lattice, const Segment& segment) {
  constexpr Fixed kMargin = Fixed::from_raw(64);
  const Fixed half_gap = lattice.gap() / 2;
  const int64_t reach = (int64_t{std::abs(segment.normal.x)} + std::abs(segment.normal.y)) * (half_gap + kMargin).raw;
  const Vec2 margin{kMargin, kMargin};
  for_each_node(lattice, lowest(segment.from, segment.to) - margin, highest(segment.from, segment.to) + margin,
                segment.from - Vec2{half_gap, half_gap}, [&](Node& node, Vec2 square_centre) {
                  if (std::abs(dot(segment.normal, square_centre)) <= reach) node |= kCut;
                });
}

Lattice unlit_lattice(const Map& map) {
  const int bits = choose_bits(map);
  const Rgb ambient = map.layout().ambient;
  const auto level = [](uint8_t channel) { return (channel * Node{128} + 127) / 255; };
  const Node open = level(ambient.r) << 16 | level(ambient.g) << 8 | level(ambient.b);
  Lattice lattice{bits, {(map.width() << bits) + 2, (map.height() << bits) + 2, kBuried}};
  map.layout().cells.for_each_position([&](CellPos cell) {
    if (map.is_solid(cell)) return;
    const CellPos first{(cell.x << bits) + 1, (cell.y << bits) + 1};
    for (int row = 0; row < 1 << bits; ++row) std::fill_n(&lattice.nodes[first + CellPos{0, row}], 1 << bits, open);
  });

  for (const Pillar& pillar : map.layout().pillars) {
    const Vec2 reach{pillar.radius, pillar.radius};
    for_each_node(lattice, pillar.centre - reach, pillar.centre + reach, pillar.centre, [&](Node& node, Vec2 offset) {
      if (squared(offset) <= squared(pillar.radius + Fixed::from_raw(64))) node |= kBuried;
    });
  }
  for (const Segment& segment : map.segments()) mark_cut(lattice, segment);
  map.layout().cells.for_each_position([&](CellPos cell) {
    if ((map.contents(cell) & door_cell) != 0) mark_cut(lattice, *Doors().panel(map, cell));
  });
  return lattice;
}

/// What one light can see. Its rays aim at evenly spaced points round a square, so that a division finds the two on
/// either side of a node.
class Outlook {
 public:
  Outlook(const Map& map, const Light& light, int bits)
      : per_octant_((light.radius * (1 << bits)).floor() + 2), low_(light.position), high_(light.position) {
    stops_.reserve(8 * per_octant_ + 2);
    for (int ray = 0; ray < 8 * per_octant_; ++ray) look(map, {light.position, aim(ray), light.radius});
    stops_.push_back(stops_[0]);
    stops_.push_back(stops_[1]);
    // A corner of a room can lie between two rays.
    const Vec2 slack{0.5_fx, 0.5_fx};
    const Vec2 reach{light.radius, light.radius};
    low_ = highest(low_ - slack, light.position - reach);
    high_ = lowest(high_ + slack, light.position + reach);
  }

  /// The box that holds all that is lit.
  Vec2 low() const { return low_; }
  Vec2 high() const { return high_; }

  /// The point is relative to the light.
  bool sees(float x, float y) const {
    const bool wide = std::abs(x) >= std::abs(y);
    const float distance = std::max({std::abs(x), std::abs(y), 1e-6F});
    const float octants = wide ? (x < 0 ? 5 - y / distance : 1 + y / distance)  // NOLINT(*-nested-*): four sides
                               : (y < 0 ? 7 + x / distance : 3 - x / distance);
    const Stop* pair = &stops_[static_cast<int>(octants * static_cast<float>(per_octant_))];
    return pair[0].admits(x, y, distance) && pair[1].admits(x, y, distance);
  }

 private:
  /// Where a ray ended. Testing against the wall's plane, and not only its distance, keeps a wall that the light
  /// grazes from shading itself.
  struct Stop {
    float distance = 0;
    float normal_x = 0;
    float normal_y = 0;
    float plane = 1;

    bool admits(float x, float y, float at_distance) const {
      return at_distance < distance || normal_x * x + normal_y * y > plane;
    }
  };

  Direction aim(int ray) const {
    const int step = ray % (2 * per_octant_) - per_octant_;
    Direction way{Direction::kOne, static_cast<int32_t>(int64_t{Direction::kOne} * step / per_octant_)};
    for (int side = ray / (2 * per_octant_); side > 0; --side) way = to_the_right(way);
    return way;
  }

  void look(const Map& map, const Ray& ray) {
    const std::optional<Hit> hit = cast(map, {}, ray);
    const Fixed distance = hit ? hit->distance : ray.range;
    low_ = lowest(low_, ray.at(distance));
    high_ = highest(high_, ray.at(distance));
    Stop& stop = stops_.emplace_back(Stop{distance.to_float()});
    if (!hit || distance == 0_fx) return;
    const Vec2 offset = hit->point - ray.origin;
    stop.normal_x = static_cast<float>(hit->normal.x) / Direction::kOne;
    stop.normal_y = static_cast<float>(hit->normal.y) / Direction::kOne;
    stop.plane = stop.normal_x * offset.x.to_float() + stop.normal_y * offset.y.to_float();
  }

  int per_octant_;
  Vec2 low_;
  Vec2 high_;
  std::vector<Stop> stops_;
};

void add_light(Lattice& lattice, const Map& map, const Light& light) {
  const Outlook outlook(map, light, lattice.bits);
  const float per_area = 1 / (light.radius.to_float() * light.radius.to_float());
  for_each_node(lattice, outlook.low(), outlook.high(), light.position, [&](Node& node, Vec2 offset) {
    const float x = offset.x.to_float();
    const float y = offset.y.to_float();
    const float nearness = 1 - (x * x + y * y) * per_area;
    if (nearness <= 0 || (node & kBuried) != 0 || !outlook.sees(x, y)) return;
    const auto strength = static_cast<Node>(static_cast<int>(nearness * nearness * (128 * 65536.0F / 255)));
    const auto channel = [&](int shift, uint8_t colour) {
      return std::min<Node>((node >> shift & 255) + ((colour * strength + 32768) >> 16), 255) << shift;
    };
    node = (node & ~kColour) | channel(16, light.colour.r) | channel(8, light.colour.g) | channel(0, light.colour.b);
  });
}

/// A node with a quarter of each neighbour's light, unless a wall may stand between them.
Node softened(Node before, Node node, Node after) {
  const Node a = (before & (kBuried | kCut)) != 0 ? node : before;
  const Node b = ((after & kBuried) | (node & kCut)) != 0 ? node : after;
  const auto mix = [&](Node mask) {
    return ((a & mask) + 2 * (node & mask) + (b & mask) + (0x020202 & mask)) >> 2 & mask;
  };
  return (node & ~kColour) | mix(0xff00ff) | mix(0xff00);
}

/// Takes the steps out of the edges of shadows.
void soften(Grid<Node>& nodes) {
  const int width = nodes.width();
  std::vector<Node> above(width, kBuried);
  for (int y = 1; y + 1 < nodes.height(); ++y) {
    Node* row = &nodes[{0, y}];
    Node left = kBuried;
    Node middle = kBuried;
    for (int x = 1; x < width; ++x) {
      const Node right = softened(above[x], row[x], row[x + width]);
      above[x] = row[x];
      if (x > 1) row[x - 1] = softened(left, middle, right);
      left = middle;
      middle = right;
    }
  }
}

}  // namespace

Lattice bake(const Map& map) {
  Lattice lattice = unlit_lattice(map);
  for (const Light& light : map.layout().lights) add_light(lattice, map, light);
  soften(lattice.nodes);
  return lattice;
}

}  // namespace gridfire::render
