#include "shared/ai/lookout.h"

#include <cstdlib>

#include "shared/world/cast.h"

namespace gridfire::ai {
namespace {

constexpr int kTicksBetweenScans = 8;

/// A scan costs the same in a crowd. It starts at random, so no one is overlooked for long.
constexpr int kRaysInScan = 6;

/// Ahead within about 56 degrees, and not lost in the fog.
bool on_screen(const Map& map, const View& view, Direction ahead, const SeenPlayer& other) {
  const Vec2 offset = other.position - view.self.position;
  return other.condition != Condition::dead && are_enemies(view.vitals.team, other.team) &&
         3 * dot(ahead, offset) >= 2 * std::abs(cross(ahead, offset)) &&
         squared(offset) < squared(map.layout().view_distance * 0.8_fx);
}

bool unobstructed(const Map& map, const View& view, const SeenPlayer& other) {
  return in_sight(map, view.doors.at(view.tick), view.self.position, other.position);
}

/// Lower is more pressing.
int64_t remoteness(const View& view, const SeenPlayer& other) {
  const int64_t distance = squared(other.position - view.self.position);
  if (other.condition == Condition::shielded) return distance * 16;
  return other.has_flag ? distance / 16 : distance;
}

}  // namespace

const SeenPlayer* Lookout::target(const Map& map, const View& view, Random& random) {
  const bool scanning = --ticks_to_scan_ <= 0;
  if (!target_ && !scanning) return nullptr;
  const Direction ahead = direction(view.self.facing);
  const SeenPlayer* best = target_ ? find_player(view.others, *target_) : nullptr;
  if (best != nullptr && !(on_screen(map, view, ahead, *best) && unobstructed(map, view, *best))) best = nullptr;

  if (scanning && !view.others.empty()) {
    // Another must be half as far to draw it off its target.
    int64_t to_beat = best != nullptr ? remoteness(view, *best) / 4 : INT64_MAX;
    int rays = kRaysInScan;
    const auto consider = [&](std::span<const SeenPlayer> some) {
      for (const SeenPlayer& other : some) {
        if (rays == 0 || remoteness(view, other) >= to_beat || !on_screen(map, view, ahead, other)) continue;
        --rays;
        if (!unobstructed(map, view, other)) continue;
        best = &other;
        to_beat = remoteness(view, other);
      }
    };
    const size_t start = random.below(view.others.size());
    consider(std::span(view.others).subspan(start));
    consider(std::span(view.others).first(start));
  }
  if (scanning) ticks_to_scan_ = kTicksBetweenScans + random.below(3);
  ticks_on_target_ = best != nullptr && target_ == best->id ? ticks_on_target_ + 1 : 0;
  target_ = best != nullptr ? std::optional(best->id) : std::nullopt;
  return best;
}

}  // namespace gridfire::ai
