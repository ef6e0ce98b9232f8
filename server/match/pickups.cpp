#include "server/match/pickups.h"

#include <algorithm>

#include "shared/world/cast.h"

namespace gridfire::server {
namespace {

constexpr int kHealthPickup = 35;
constexpr int kArmourPickup = 50;

int seconds_to_return(PickupKind kind) { return kind == PickupKind::armour || kind == PickupKind::rail ? 20 : 12; }

/// Whether there was room for any.
bool top_up(uint8_t& stock, int amount, uint8_t limit) {
  const uint8_t before = stock;
  stock = static_cast<uint8_t>(std::min<int>(stock + amount, limit));
  return stock != before;
}

bool give_ammo(Arms& arms, Weapon weapon) {
  return top_up(arms.ammo_for(weapon), traits(weapon).pickup_ammo, traits(weapon).max_ammo);
}

bool give_weapon(Arms& arms, Weapon weapon) {
  const bool is_new = !arms.has(weapon);
  const bool used = give_ammo(arms, weapon);
  if (is_new && arms.weapon == Weapon::rifle) take_up(arms, weapon);
  return used;
}

bool give(Player& player, PickupKind kind) {
  Arms& arms = player.state.arms;
  switch (kind) {
    case PickupKind::health: return top_up(player.vitals.health, kHealthPickup, kMaxHealth);
    case PickupKind::armour: return top_up(player.vitals.armour, kArmourPickup, kMaxArmour);
    case PickupKind::shotgun: return give_weapon(arms, Weapon::shotgun);
    case PickupKind::rail: return give_weapon(arms, Weapon::rail);
    case PickupKind::ammo: break;
  }
  bool used = false;
  for (const Weapon weapon : {Weapon::rifle, Weapon::shotgun, Weapon::rail})
    used = (arms.has(weapon) && give_ammo(arms, weapon)) || used;
  return used;
}

}  // namespace

void Pickups::collect(const Arena& arena, Player& player, Tick now) {
  const Layout& layout = arena.map.layout();
  const Vec2 position = player.state.position;
  arena.pickup_places.for_each_in(patch_of(cell_of(position)), [&](uint32_t number) {
    const Pickup pickup = layout.pickups[number];
    if (squared(pickup.position - position) > squared(kReach)) return;
    const auto place = std::ranges::lower_bound(taken_, number);
    if (place != taken_.end() && *place == number) return;
    if (!in_sight(arena.map, Doors::all_open(), position, pickup.position) || !give(player, pickup.kind)) return;
    returns_.insert(returns_.begin() + (place - taken_.begin()),
                    now + seconds_to_return(pickup.kind) * kTicksPerSecond);
    taken_.insert(place, number);
  });
}

void Pickups::bring_back_due(Tick now) {
  size_t kept = 0;
  for (size_t i = 0; i < taken_.size(); ++i) {
    if (returns_[i] <= now) continue;
    taken_[kept] = taken_[i];
    returns_[kept++] = returns_[i];
  }
  taken_.resize(kept);
  returns_.resize(kept);
}

void Pickups::bring_back_all() {
  taken_.clear();
  returns_.clear();
}

}  // namespace gridfire::server
