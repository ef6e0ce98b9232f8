#include "shared/world/collision.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <span>

namespace gridfire {
namespace {

/// A body is set down this far clear of a wall, so that rounding cannot leave it inside.
constexpr Fixed kSkin = Fixed::from_raw(8);

/// A blocked body that would move less than this stays still, so that it comes to rest in a corner.
constexpr Fixed kRest = Fixed::from_raw(48);

constexpr size_t kMaxContacts = 4;

/// The way from a wall's nearest point, or a pillar's centre, to the body, and the clearance along it.
struct Contact {
  Vec2 away;
  Fixed distance;
};

Contact contact(Vec2 centre, CellPos solid) {
  const Vec2 low = corner_of(solid);
  const Vec2 away = centre - Vec2{std::clamp(centre.x, low.x, low.x + 1_fx), std::clamp(centre.y, low.y, low.y + 1_fx)};
  return {away, length(away)};
}

Contact contact(Vec2 centre, const Segment& segment) {
  const Vec2 span = segment.to - segment.from;
  const int64_t along = std::clamp<int64_t>(dot(centre - segment.from, span), 0, squared(span));
  const Vec2 away = centre - lerp(segment.from, segment.to, along, squared(span));
  return {away, length(away)};
}

Contact contact(Vec2 centre, const Pillar& pillar) {
  return {centre - pillar.centre, length(centre - pillar.centre) - pillar.radius};
}

std::optional<Contact> deepest_contact(const Map& map, const Doors& doors, Vec2 centre, Fixed radius) {
  Contact deepest{{}, radius};
  const auto test = [&](const auto& obstacle) {
    if (const Contact found = contact(centre, obstacle); found.distance < deepest.distance) deepest = found;
  };
  for_each_cell_near(centre, radius, [&](CellPos cell) {
    if (map.is_solid(cell)) test(cell);
    for_each_obstacle(map, doors, cell, test);
  });
  return deepest.distance < radius ? std::optional(deepest) : std::nullopt;
}

/// A line that the body's centre must not be behind. Every obstacle is convex, so that keeps the body clear of it.
struct Limit {
  Vec2 point;
  Direction normal;

  Fixed shortfall(Vec2 centre) const { return Fixed::from_raw(dot(normal, point - centre) / Direction::kOne); }
};

/// The point on `newest` that is nearest to `target` and behind none of `earlier`, if there is one nearby.
std::optional<Vec2> nearest_allowed(Vec2 target, Limit newest, std::span<const Limit> earlier) {
  Vec2 point = target + newest.normal * newest.shortfall(target);
  const Direction tangent = to_the_right(newest.normal);
  for (const Limit& limit : earlier) {
    const int64_t shortfall = limit.shortfall(point).raw;
    if (shortfall <= 0) continue;
    const int64_t gain = (int64_t{tangent.x} * limit.normal.x + int64_t{tangent.y} * limit.normal.y) / Direction::kOne;
    if (shortfall * Direction::kOne > std::abs(gain) * kBodyRadius.raw) return std::nullopt;
    point += tangent * Fixed::from_raw(shortfall * Direction::kOne / gain);
  }
  return point;
}

}  // namespace

bool fits(const Map& map, const Doors& doors, Vec2 centre, Fixed radius) {
  return !deepest_contact(map, doors, centre, radius);
}

// Each round adds the deepest contact as a limit, and moves to the allowed point nearest the target. Taking the
// deepest first means that the joints in a flat wall are never felt.
Vec2 slide(const Map& map, const Doors& doors, Vec2 from, Vec2 motion) {
  const Vec2 target = from + motion;
  std::array<Limit, kMaxContacts> limits;
  Vec2 centre = target;
  for (size_t count = 0;; ++count) {
    const std::optional<Contact> found = deepest_contact(map, doors, centre, kBodyRadius);
    if (!found && count == 0) return target;
    if (!found) break;
    if (count == kMaxContacts) return from;
    const Direction normal = unit(found->away);
    limits[count] = {centre + normal * (kBodyRadius + kSkin - found->distance), normal};
    const std::optional<Vec2> allowed = nearest_allowed(target, limits[count], std::span(limits).first(count));
    if (!allowed) return from;
    centre = *allowed;
  }
  // Walls only take motion away: nothing pushes a player, not even a door that has shut on one.
  const Fixed moved = length(centre - from);
  return moved < kRest || moved > length(motion) + kRest ? from : centre;
}

}  // namespace gridfire
