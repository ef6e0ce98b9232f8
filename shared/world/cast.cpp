#include "shared/world/cast.h"

#include <algorithm>
#include <cstdlib>
#include <numbers>

namespace gridfire {
namespace {

[[gnu::always_inline]] inline Hit hit_face(const Ray& ray, Crossing crossing, Material material) {
  const Fixed distance = crossing.distance(ray);
  Vec2 point = ray.at(distance);
  if (crossing.line == Crossing::horizontal) {
    const bool down = ray.direction.y > 0;
    point.y = Fixed::from_int(crossing.cell.y + (down ? 0 : 1));
    return {distance,
            point,
            {0, down ? -Direction::kOne : Direction::kOne},
            (down ? -point.x : point.x).fraction(),
            material};
  }
  const bool right = ray.direction.x > 0;
  if (crossing.line == Crossing::vertical) point.x = Fixed::from_int(crossing.cell.x + (right ? 0 : 1));
  return {distance,
          point,
          {right ? -Direction::kOne : Direction::kOne, 0},
          (right ? point.y : -point.y).fraction(),
          material};
}

/// The distance to a point on the ray, measured on the axis along which the ray moves faster. Nothing if the point
/// is behind the ray or out of its range.
std::optional<Fixed> distance_to(const Ray& ray, Vec2 point) {
  const bool wide = std::abs(ray.direction.x) >= std::abs(ray.direction.y);
  const Fixed gap = wide ? point.x - ray.origin.x : point.y - ray.origin.y;
  const int64_t distance = int64_t{gap.raw} * Direction::kOne / (wide ? ray.direction.x : ray.direction.y);
  if (distance < 0 || distance > ray.range.raw) return std::nullopt;
  return Fixed::from_raw(distance);
}

/// The side of the ray on which each end lies is exact, so no ray slips between segments that share an end.
[[gnu::always_inline]] inline bool line_meets(const Ray& ray, const Segment& segment) {
  const int64_t from_side = cross(ray.direction, segment.from - ray.origin);
  const int64_t to_side = cross(ray.direction, segment.to - ray.origin);
  return std::min(from_side, to_side) <= 0 && std::max(from_side, to_side) >= 0 && from_side != to_side;
}

/// Or nearly meets: a bound on the direction's length saves a square root.
[[gnu::always_inline]] inline bool line_meets(const Ray& ray, const Pillar& pillar) {
  const int64_t most_pace = int64_t{std::abs(ray.direction.x)} + std::abs(ray.direction.y);
  return std::abs(cross(ray.direction, pillar.centre - ray.origin)) <= most_pace * (pillar.radius.raw + 1);
}

/// The ray's line must meet the segment.
std::optional<Hit> hit_shape(const Ray& ray, const Segment& segment) {
  const int64_t from_side = cross(ray.direction, segment.from - ray.origin);
  const int64_t to_side = cross(ray.direction, segment.to - ray.origin);
  // Neither side is larger than the segment's length times the direction's, which is under 2^46.
  const Fixed along = Fixed::from_raw(from_side * Fixed::kOne / (from_side - to_side));
  const Vec2 point = segment.from + (segment.to - segment.from) * along;
  const std::optional<Fixed> distance = distance_to(ray, point);
  if (!distance) return std::nullopt;
  const bool rightward = from_side < to_side;
  const Fixed u = segment.u + segment.length * along;
  return Hit{*distance, point, rightward ? segment.normal : -segment.normal, (rightward ? u : -u).fraction(),
             segment.material};
}

std::optional<Hit> hit_shape(const Ray& ray, const Pillar& pillar) {
  const Vec2 offset = pillar.centre - ray.origin;
  const int64_t pace =
      integer_sqrt(int64_t{ray.direction.x} * ray.direction.x + int64_t{ray.direction.y} * ray.direction.y);
  const int64_t aside = cross(ray.direction, offset) / pace;
  if (std::abs(aside) > pillar.radius.raw) return std::nullopt;
  const int64_t ahead = dot(ray.direction, offset) / pace;
  const int64_t half_chord = integer_sqrt(squared(pillar.radius) - aside * aside);
  const int64_t distance = std::max<int64_t>(ahead - half_chord, 0) * Direction::kOne / pace;
  if (ahead + half_chord < 0 || distance > ray.range.raw) return std::nullopt;

  const Vec2 point = ray.at(Fixed::from_raw(distance));
  // The texture goes round a whole number of times, so it has no seam.
  const int repeats = std::max(1, (pillar.radius * Fixed::from_double(2 * std::numbers::pi) + 0.5_fx).floor());
  const Fixed u = Fixed::from_raw(-angle_of(point - pillar.centre).raw * repeats).fraction();
  return Hit{Fixed::from_raw(distance), point, unit(point - pillar.centre), u, pillar.material};
}

std::optional<Hit> hit_door(const Map& map, const Doors& doors, const Ray& ray, CellPos cell) {
  const std::optional<Segment> panel = doors.panel(map, cell);
  std::optional<Hit> hit = panel && line_meets(ray, *panel) ? hit_shape(ray, *panel) : std::nullopt;
  // The leading edge is the same edge from both sides.
  if (hit && hit->normal != panel->normal) hit->u = (-hit->u).fraction();
  return hit;
}

/// Tests the door and the shapes in a cell. Out of line, so that the walk through empty cells stays in registers.
[[gnu::noinline]] void hit_furniture(const Map& map, const Doors& doors, const Ray& ray, int x, int y,
                                     std::optional<Hit>& nearest) {
  const CellPos cell{x, y};
  const auto keep = [&](const std::optional<Hit>& hit) {
    if (hit && (!nearest || hit->distance < nearest->distance)) nearest = hit;
  };
  if ((map.contents(cell) & door_cell) != 0) keep(hit_door(map, doors, ray, cell));
  map.for_each_shape(cell, [&](const auto& shape) {
    if (line_meets(ray, shape)) keep(hit_shape(ray, shape));
  });
}

}  // namespace

std::optional<Hit> cast(const Map& map, const Doors& doors, const Ray& ray) {
  std::optional<Hit> nearest;
  walk(ray, [&](Crossing crossing) {
    // A shape can reach into later cells, so its hit stands only once the walk has passed it.
    if (nearest && crossing.distance(ray) > nearest->distance) [[unlikely]]
      return false;
    const uint8_t contents = map.contents(crossing.cell);
    if (contents == empty_cell) [[likely]]
      return true;
    if (contents != solid_cell)
      hit_furniture(map, doors, ray, crossing.cell.x, crossing.cell.y, nearest);
    else if (!nearest || crossing.distance(ray) < nearest->distance)
      nearest = hit_face(ray, crossing, map.cell(crossing.cell).wall);
    return contents != solid_cell;
  });
  if (nearest && nearest->distance > ray.range) nearest.reset();
  return nearest;
}

bool in_sight(const Map& map, const Doors& doors, Vec2 from, Vec2 to) {
  return from == to || !cast(map, doors, {from, unit(to - from), length(to - from)});
}

}  // namespace gridfire
