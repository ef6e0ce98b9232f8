#include "shared/world/map.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire {
namespace {

// A shape is also listed in the cells that it only just misses, so that no rounding lets a ray slip past it.
constexpr Fixed kMargin = Fixed::from_raw(64);

void split_into_segments(const Wall& wall, std::vector<Segment>& segments) {
  Fixed u;
  for (size_t i = 1; i < wall.points.size(); ++i) {
    const Vec2 start = wall.points[i - 1];
    const Vec2 end = wall.points[i];
    const int pieces = (length(end - start).raw + kMaxSegmentLength.raw - 1) / kMaxSegmentLength.raw;
    const Direction normal = to_the_right(unit(end - start));
    for (int piece = 0; piece < pieces; ++piece) {
      const Vec2 from = lerp(start, end, piece, pieces);
      const Vec2 to = lerp(start, end, piece + 1, pieces);
      segments.push_back({from, to, length(to - from), u, normal, wall.material});
      u = (u + segments.back().length).fraction();
    }
    if (segments.size() > kMaxSegments)
      throw BadInput(fmt::format("the map's walls are too long: the limit is {} pieces of up to {} cells", kMaxSegments,
                                 kMaxSegmentLength.floor()));
  }
}

void for_each_cell_touched(const Segment& segment, auto&& visit) {
  const Vec2 low{std::min(segment.from.x, segment.to.x) - kMargin, std::min(segment.from.y, segment.to.y) - kMargin};
  const Vec2 high{std::max(segment.from.x, segment.to.x) + kMargin, std::max(segment.from.y, segment.to.y) + kMargin};
  const int64_t reach = (int64_t{std::abs(segment.normal.x)} + std::abs(segment.normal.y)) * (0.5_fx + kMargin).raw;
  for_each_cell(cell_of(low), cell_of(high), [&](CellPos cell) {
    if (std::abs(dot(segment.normal, centre_of(cell) - segment.from)) <= reach) visit(cell);
  });
}

void for_each_cell_touched(const Pillar& pillar, auto&& visit) {
  const Fixed reach = pillar.radius + kMargin;
  for_each_cell_near(pillar.centre, reach, [&](CellPos cell) {
    const Vec2 offset = centre_of(cell) - pillar.centre;
    const Vec2 gap{std::max(abs(offset.x) - 0.5_fx, 0_fx), std::max(abs(offset.y) - 0.5_fx, 0_fx)};
    if (squared(gap) <= squared(reach)) visit(cell);
  });
}

}  // namespace

Map::Map(Layout layout) : layout_(std::move(layout)) {
  check_limits(layout_);
  layout_.title = plain_text(layout_.title, kMaxTitleBytes);
  contents_ = Grid<uint8_t>(width(), height());
  std::ranges::transform(layout_.cells.values(), contents_.values().begin(), [](Cell cell) {
    if (is_door(cell.kind)) return door_cell;
    return cell.kind == CellKind::solid ? solid_cell : empty_cell;
  });
  has_doors_ = std::ranges::count(contents_.values(), door_cell) > 0;
  for (const Wall& wall : layout_.walls) split_into_segments(wall, segments_);
  if (!segments_.empty() || !layout_.pillars.empty()) index_shapes();
}

void Map::set_places(std::vector<Spawn> spawns, std::vector<Pickup> pickups, std::vector<Flag> flags) {
  layout_.spawns = std::move(spawns);
  layout_.pickups = std::move(pickups);
  layout_.flags = std::move(flags);
  check_limits(layout_);
}

/// A counting sort of (cell, shape) pairs: one pass to count and one to place.
void Map::index_shapes() {
  const auto for_each_pair = [&](auto&& visit) {
    uint32_t shape = 0;
    const auto in_cell = [&](CellPos cell) {
      if (!is_solid(cell)) visit(cell, shape);
    };
    for (; shape < segments_.size(); ++shape) for_each_cell_touched(segments_[shape], in_cell);
    for (; shape < segments_.size() + layout_.pillars.size(); ++shape)
      for_each_cell_touched(layout_.pillars[shape - segments_.size()], in_cell);
  };

  first_shape_.assign(contents_.values().size() + 1, 0);
  for_each_pair([&](CellPos cell, uint32_t /*shape*/) {
    contents_[cell] |= shapes_cell;
    if (++first_shape_[contents_.index(cell)] > kMaxShapesInCell)
      throw BadInput(
          fmt::format("more than {} walls and pillars touch the cell at ({}, {})", kMaxShapesInCell, cell.x, cell.y));
  });
  std::partial_sum(first_shape_.begin(), first_shape_.end(), first_shape_.begin());
  shapes_.resize(first_shape_.back());
  for_each_pair([&](CellPos cell, uint32_t shape) { shapes_[--first_shape_[contents_.index(cell)]] = shape; });
}

}  // namespace gridfire
