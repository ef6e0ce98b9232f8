#include "client/render/light_grid.h"

#include <algorithm>
#include <type_traits>

namespace gridfire::render {
namespace {

/// A bit for each of a quad's nodes.
using Corners = unsigned;

/// Those that are inside a wall, or beyond two solid cells that touch diagonally.
Corners buried_corners(const Quad& quad, Vec2 place) {
  const auto bit = [&](int i) { return (quad.nodes[i] & kBuried) / kBuried << i; };
  const Corners buried = bit(0) | bit(1) | bit(2) | bit(3);
  const int nearest = (place.x.fraction().raw >> 15) + 2 * (place.y.fraction().raw >> 15);
  const Corners pinched = buried >> (nearest ^ 1) & buried >> (nearest ^ 2) & 1;
  return buried | pinched << (nearest ^ 3);
}

/// Those that are behind `segment` or on it. `first` and `last` are the top left and the bottom right.
Corners corners_behind(const Segment& segment, Vec2 eye, Vec2 first, Vec2 last) {
  constexpr int64_t kOnTheWall = int64_t{Direction::kOne} * 16;
  const Direction outward = dot(segment.normal, eye - segment.from) < 0 ? -segment.normal : segment.normal;
  const auto bit = [&](int i, Vec2 corner) {
    const int64_t from_side = cross(corner - eye, segment.from - eye);
    const int64_t to_side = cross(corner - eye, segment.to - eye);
    // Negative only if all three are. Branches here could not be predicted.
    const int64_t behind = (std::min(from_side, to_side) - 1) & (-std::max(from_side, to_side) - 1) &
                           (dot(outward, corner - segment.from) - kOnTheWall);
    return static_cast<Corners>(behind < 0) << i;
  };
  return bit(0, first) | bit(1, {last.x, first.y}) | bit(2, {first.x, last.y}) | bit(3, last);
}

Corners corners_behind_thin_walls(const Map& map, const Doors& doors, Vec2 eye, Vec2 first, Vec2 last) {
  const Vec2 low = lowest(first, eye);
  const Vec2 high = highest(last, eye);
  Corners behind = 0;
  const auto test = [&]<class Shape>(const Shape& shape) {
    if constexpr (std::is_same_v<Shape, Segment>) {
      const Vec2 overlap = lowest(high, highest(shape.from, shape.to)) - highest(low, lowest(shape.from, shape.to));
      if ((overlap.x.raw | overlap.y.raw) >= 0) behind |= corners_behind(shape, eye, first, last);
    }
  };
  for_each_cell(cell_of(low), cell_of(high), [&](CellPos cell) { for_each_obstacle(map, doors, cell, test); });
  return behind;
}

/// Shares the weight of the hidden corners among the others, each of which has at least a little.
std::optional<Gain> blend_without(Corners hidden, Quad quad) {
  const auto keep = [&](int i) {
    return quad.weights[i] = std::max(quad.weights[i] - 1, 1) * static_cast<int>(~hidden >> i & 1);
  };
  const int total = keep(0) + keep(1) + keep(2) + keep(3);
  if (total == 0) return std::nullopt;
  const Gain sum = quad.blend();
  const float scale = Quad::kWhole / static_cast<float>(total);
  const auto whole = [&](int part) { return static_cast<int>(static_cast<float>(part) * scale); };
  return Gain{whole(sum.r), whole(sum.g), whole(sum.b)};
}

}  // namespace

LightGrid::LightGrid(const Map& map)
    : map_(&map),
      ambient_(gain_of(map.layout().ambient)),
      lattice_(map.layout().lights.empty() ? Lattice{} : bake(map)) {}

Vec2 LightGrid::within_map(Vec2 point) const {
  return highest({}, lowest(point, corner_of({map_->width(), map_->height()})));
}

Gain LightGrid::on_wall(Vec2 point, Direction normal, const Doors& doors) const {
  // Right on a slanted wall there is often just one node in sight, which would light it in steps.
  if (!is_even() && is_cut(point))
    if (const auto gain = seen_from(point, point + normal * (lattice_.gap() * 0.72_fx), doors)) return *gain;
  return at(point, doors);
}

Gain LightGrid::near_walls(Vec2 point, const Doors& doors) const {
  if (const auto gain = seen_from(point, point, doors)) return *gain;
  // The tip of a sharp corner has no node, so it borrows from further out.
  for (int reach = 1; reach <= 3 && is_cut(point); ++reach) {
    for (int degrees = 0; degrees < 360; degrees += 45) {
      const Vec2 offset = direction(Angle::from_degrees(degrees)) * (lattice_.gap() * reach);
      if (const auto gain = seen_from(point, point + offset, doors)) return *gain;
    }
  }
  return ambient_;
}

std::optional<Gain> LightGrid::seen_from(Vec2 eye, Vec2 point, const Doors& doors) const {
  const Vec2 place = lattice_.place_of(within_map(point));
  const Quad quad(lattice_.nodes, place);
  Corners hidden = buried_corners(quad, place);
  if (quad.is_cut() || point != eye)
    hidden |= corners_behind_thin_walls(*map_, doors, within_map(eye), lattice_.point_of(cell_of(place)),
                                        lattice_.point_of(cell_of(place) + CellPos{1, 1}));
  return blend_without(hidden, quad);
}

}  // namespace gridfire::render
