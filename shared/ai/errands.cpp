#include "shared/ai/errands.h"

#include <algorithm>

#include "shared/ai/roam.h"

namespace gridfire::ai {
namespace {

constexpr int kTicksBetweenChoices = 20;
constexpr int kBadlyHurt = 35;
constexpr Fixed kShoppingReach = 12_fx;
constexpr Fixed kDetourReach = 3_fx;  ///< On the way to a flag.
constexpr Fixed kGuardReach = 14_fx;

/// On a map with more, each choice considers a run of this many.
constexpr size_t kPickupsConsidered = 1024;

/// From 0, of no use, to 4.
int worth(PickupKind kind, const View& view) {
  const Arms& arms = view.self.arms;
  if (view.vitals.health <= kBadlyHurt) return kind == PickupKind::health ? 4 : 0;
  switch (kind) {
    case PickupKind::health: return (kMaxHealth - view.vitals.health) / 20;
    case PickupKind::armour: return (kMaxArmour - view.vitals.armour) / 30;
    case PickupKind::shotgun: return arms.ammo_for(Weapon::shotgun) < 4 ? 4 : 0;
    case PickupKind::rail: return arms.ammo_for(Weapon::rail) < 3 ? 4 : 0;
    case PickupKind::ammo: break;
  }
  return arms.ammo_for(Weapon::rifle) < 40 ? 3 : 0;
}

}  // namespace

void Errands::reset(Random& random) {
  purpose_ = Purpose::none;
  quarry_.reset();
  tried_ = {};
  attacker_ = random.chance(0.7);
  ticks_to_choose_ = 0;
}

std::optional<Angle> Errands::heading(const View& view, Random& random) {
  if (--ticks_to_choose_ <= 0) {
    ticks_to_choose_ = kTicksBetweenChoices + random.below(4);
    choose(view, random);
  }
  if (purpose_ == Purpose::none) return std::nullopt;
  const std::optional<Angle> way = follower_.heading(view.self.position);
  if (!way) finish();
  return way;
}

void Errands::finish() {
  if (purpose_ == Purpose::collect || purpose_ == Purpose::first_aid) {
    std::ranges::rotate(tried_, tried_.begin() + 1);
    tried_.back() = pickup_;
  }
  if (purpose_ == Purpose::hunt) quarry_.reset();
  if (purpose_ != Purpose::flag) ticks_to_choose_ = std::min(ticks_to_choose_, 2);
  purpose_ = Purpose::none;
}

void Errands::choose(const View& view, Random& random) {
  const bool collecting = purpose_ == Purpose::collect || purpose_ == Purpose::first_aid;
  const std::optional<Vec2> flag = flag_goal(view);
  if (view.vitals.has_flag && flag) return go(Purpose::flag, *flag);
  // It sees a pickup through, or it would dither between two whenever the way to one leads past the other.
  if (collecting && !std::ranges::binary_search(view.taken, pickup_)) return;
  if (collecting) finish();

  if (const std::optional<uint32_t> pickup = best_pickup(view, flag ? kDetourReach : kShoppingReach, random)) {
    pickup_ = *pickup;
    return go(view.vitals.health <= kBadlyHurt ? Purpose::first_aid : Purpose::collect,
              map_.layout().pickups[pickup_].position);
  }
  if (flag) return go(Purpose::flag, *flag);
  if (quarry_) return go(Purpose::hunt, *quarry_);
  if (purpose_ == Purpose::patrol) return;
  if (const std::optional<Vec2> place = random_destination(map_, navigation_, view.self.position, random))
    go(Purpose::patrol, *place);
}

/// A carried flag's public position is its home. So a carrier runs to it and waits, and those whose flag is stolen
/// make for the enemy's base, where the thief is going.
std::optional<Vec2> Errands::flag_goal(const View& view) const {
  if (view.round.mode != Mode::capture_the_flag || view.vitals.team == Team::none) return std::nullopt;
  const Side& own = view.round.side(view.vitals.team);
  const Side& enemy = view.round.side(opponent(view.vitals.team));
  const auto near = [&](const Side& side) {
    return squared(side.flag_position - view.self.position) < squared(kGuardReach);
  };
  if (view.vitals.has_flag) return own.flag_position;
  if (own.flag == FlagPlace::dropped && (!attacker_ || near(own))) return own.flag_position;
  if (enemy.flag != FlagPlace::carried && (attacker_ || near(enemy))) return enemy.flag_position;
  if (own.flag == FlagPlace::carried) return near(enemy) && quarry_ ? quarry_ : enemy.flag_position;
  return near(own) ? std::nullopt : std::optional(own.flag_position);
}

std::optional<uint32_t> Errands::best_pickup(const View& view, Fixed reach, Random& random) const {
  const std::vector<Pickup>& pickups = map_.layout().pickups;
  const size_t count = std::min(pickups.size(), kPickupsConsidered);
  const auto first = static_cast<uint32_t>(random.below(pickups.size() - count + 1));
  std::optional<uint32_t> best;
  int64_t least_cost = squared(reach);
  for (uint32_t i = first; i < first + count; ++i) {
    const int64_t distance = squared(pickups[i].position - view.self.position);
    if (distance >= least_cost) continue;
    const int value = worth(pickups[i].kind, view);
    if (value == 0 || distance * 16 / (value * value) >= least_cost || std::ranges::count(tried_, i) > 0 ||
        std::ranges::binary_search(view.taken, i))
      continue;
    best = i;
    least_cost = distance * 16 / (value * value);
  }
  return best;
}

void Errands::go(Purpose purpose, Vec2 goal) {
  if (purpose_ == purpose && squared(goal - goal_) < squared(0.3_fx)) return;
  purpose_ = purpose;
  goal_ = goal;
  follower_.go_to(goal);
}

}  // namespace gridfire::ai
