#include "shared/game/hitscan.h"

#include <algorithm>
#include <cstdlib>

#include "shared/world/cast.h"

namespace gridfire {
namespace {

void trace_pellet(const Map& map, const Doors& doors, const Ray& ray, bool pierces, std::span<const SeenPlayer> targets,
                  std::vector<Impact>& impacts) {
  const std::optional<Hit> wall = cast(map, doors, ray);
  const Fixed flight = wall ? wall->distance : ray.range;
  const auto first = static_cast<ptrdiff_t>(impacts.size());
  for (const SeenPlayer& target : targets) {
    const Vec2 offset = target.position - ray.origin;
    if (std::abs(cross(ray.direction, offset)) > int64_t{kTargetRadius.raw} * Direction::kOne) continue;
    const Fixed ahead = Fixed::from_raw(dot(ray.direction, offset) / Direction::kOne);
    // A target's edge can reach through a thin wall, but a shot along the wall's other side must miss.
    if (ahead >= 0_fx && ahead < flight && in_sight(map, doors, ray.at(ahead), target.position))
      impacts.push_back({ray.at(ahead), target.id});
  }
  std::ranges::sort(impacts.begin() + first, impacts.end(), {},
                    [&](const Impact& impact) { return std::pair(squared(impact.point - ray.origin), impact.victim); });
  if (pierces || std::ssize(impacts) == first)
    impacts.push_back({ray.at(flight), std::nullopt, wall.has_value()});
  else
    impacts.resize(first + 1);
}

}  // namespace

Fixed range_of(const Map& map, Weapon weapon) { return std::min(traits(weapon).range, map.layout().view_distance); }

void trace(const Map& map, const Doors& doors, Discharge shot, std::span<const SeenPlayer> targets,
           std::vector<Impact>& impacts) {
  impacts.clear();
  const WeaponTraits& weapon = traits(shot.weapon);
  for (int pellet = 0; pellet < weapon.pellets; ++pellet) {
    const Angle aim = shot.aim + Angle::from_raw(weapon.spread.raw * (pellet - weapon.pellets / 2));
    trace_pellet(map, doors, {shot.origin, direction(aim), range_of(map, shot.weapon)}, weapon.pierces, targets,
                 impacts);
  }
}

}  // namespace gridfire
