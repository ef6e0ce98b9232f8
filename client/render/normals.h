// Which way a wall faces, for shading: smoothly round a curve, though its segments are flat.
#pragma once

#include <cmath>
#include <type_traits>

#include "shared/world/cast.h"

namespace gridfire::render {

struct Normal {
  float x;
  float y;
};

inline Normal normal_of(Direction direction) {
  constexpr float kPerUnit = 1.0F / Direction::kOne;
  return {static_cast<float>(direction.x) * kPerUnit, static_cast<float>(direction.y) * kPerUnit};
}

/// Walls that face different ways differ in brightness, so that corners show even where the light is flat.
inline float side_shade(Normal normal) {
  return 0.82F + 0.11F * (normal.x * normal.x - normal.y * normal.y) + 0.05F * normal.x + 0.03F * normal.y;
}

/// Turns a curve's normal gradually along each of its segments. It remembers the last, as the next column is usually
/// on the same one.
class Curves {
 public:
  explicit Curves(const Map& map) : map_(map) {}

  Normal normal_at(const Hit& hit) {
    if (segment_ == nullptr || !holds(*segment_, hit)) {
      segment_ = find_segment(hit.point, [&](const Segment& segment) { return holds(segment, hit); });
      if (segment_ == nullptr) return normal_of(hit.normal);
      from_ = normal_at_joint(segment_->from, &Segment::to);
      to_ = normal_at_joint(segment_->to, &Segment::from);
    }
    const float along = static_cast<float>(progress(*segment_, hit)) / static_cast<float>(squared(segment_->length));
    const float side = hit.normal == segment_->normal ? 1 : -1;
    return {side * (from_.x + (to_.x - from_.x) * along), side * (from_.y + (to_.y - from_.y) * along)};
  }

 private:
  static int64_t progress(const Segment& segment, const Hit& hit) {
    return dot(hit.point - segment.from, segment.to - segment.from);
  }

  static bool holds(const Segment& segment, const Hit& hit) {
    return (hit.normal == segment.normal || hit.normal == -segment.normal) && progress(segment, hit) >= 0 &&
           progress(segment, hit) <= squared(segment.to - segment.from);
  }

  const Segment* find_segment(Vec2 near, auto&& is_wanted) const {
    const Segment* found = nullptr;
    map_.for_each_shape(cell_of(near), [&]<class Shape>(const Shape& shape) {
      if constexpr (std::is_same_v<Shape, Segment>)
        if (is_wanted(shape)) found = &shape;
    });
    return found;
  }

  /// A bend of more than about 35 degrees is a corner, and stays sharp.
  Normal normal_at_joint(Vec2 joint, Vec2 Segment::*other_end) const {
    const Normal own = normal_of(segment_->normal);
    const Segment* next = find_segment(joint, [&](const Segment& segment) { return segment.*other_end == joint; });
    const Normal other = next != nullptr ? normal_of(next->normal) : own;
    const float cosine = own.x * other.x + own.y * other.y;
    if (cosine < 0.82F) return own;
    const float scale = 1 / std::sqrt(2 + 2 * cosine);
    return {(own.x + other.x) * scale, (own.y + other.y) * scale};
  }

  const Map& map_;
  const Segment* segment_ = nullptr;
  Normal from_{};
  Normal to_{};
};

}  // namespace gridfire::render
