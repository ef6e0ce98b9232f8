#include "server/match/combat.h"

#include <algorithm>
#include <cstdlib>

#include "server/match/rules.h"

namespace gridfire::server {
namespace {

bool can_be_hit(Condition condition) { return condition == Condition::normal || condition == Condition::hurt; }

/// Armour takes two thirds of the damage while it lasts.
void hurt(Player& victim, const Wound& wound) {
  Vitals& vitals = victim.vitals;
  const int absorbed = std::min<int>(vitals.armour, wound.damage * 2 / 3);
  vitals.armour = static_cast<uint8_t>(vitals.armour - absorbed);
  vitals.health = static_cast<uint8_t>(std::max(0, vitals.health - (wound.damage - absorbed)));
  ++vitals.hurts;
  constexpr int kSector = Angle::kTurn / 16;
  vitals.hurt_from =
      Angle::from_raw((angle_of(wound.from - victim.state.position).raw + kSector / 2) / kSector * kSector);
  victim.flinch_left = kFlinchTicks;
}

}  // namespace

void Combat::judge(const Map& map, const Doors& doors, const History& history, const Player& shooter, Discharge shot,
                   Moment seen) {
  const World* earlier = history.find(seen.tick);
  if (earlier == nullptr) return;
  const World* later = history.find(seen.tick + 1);
  find_targets(*earlier, later != nullptr ? *later : *earlier, shooter, shot, range_of(map, shot.weapon), seen);

  // Those who have died or come back since are not in the way.
  std::erase_if(targets_, [&](const SeenPlayer& then) {
    const SeenPlayer& now = history.newest().seats[index(then.id)];
    return now.spawns != then.spawns || now.condition == Condition::dead;
  });
  if (targets_.empty()) return;

  trace(map, doors, shot, targets_, impacts_);
  const auto first = static_cast<ptrdiff_t>(wounds_.size());
  for (const Impact& impact : impacts_) {
    if (!impact.victim) continue;
    auto wound = std::ranges::find(wounds_.begin() + first, wounds_.end(), *impact.victim, &Wound::victim);
    if (wound == wounds_.end())
      wound = wounds_.insert(wound, {shooter.id(), *impact.victim, shot.weapon, 0, shot.origin});
    wound->damage += traits(shot.weapon).damage;
  }
}

/// Keeps only the enemies near the line of fire, so that tracing costs the same in a match of any size.
void Combat::find_targets(const World& earlier, const World& later, const Player& shooter, Discharge shot, Fixed range,
                          Moment seen) {
  const WeaponTraits& weapon = traits(shot.weapon);
  const Fixed fan = (direction(Angle::from_raw(weapon.spread.raw * (weapon.pellets / 2))) * range).y;
  const int64_t width = int64_t{(fan + kTargetRadius + kRunSpeed * 3).raw} * Direction::kOne;
  const Direction aim = direction(shot.aim);
  targets_.clear();
  for (const SeenPlayer& player : earlier.seats) {
    if (std::abs(cross(aim, player.position - shot.origin)) > width) continue;
    if (player.id != shooter.id() && can_be_hit(player.condition) && are_enemies(shooter.team(), player.team))
      targets_.push_back(between(player, later.seats[index(player.id)], seen.fraction, Moment::kSteps));
  }
}

void Combat::settle(Roster& roster, std::vector<protocol::Kill>& kills) {
  for (const Wound& wound : wounds_) {
    Player& shooter = roster[wound.shooter];
    Player& victim = roster[wound.victim];
    if (!victim.state.alive()) continue;
    ++shooter.vitals.hits;
    hurt(victim, wound);
    if (victim.vitals.health > 0) continue;
    victim.fall(kRespawnTicks);
    ++victim.score.deaths;
    ++shooter.score.kills;
    ++shooter.score.points;
    kills.push_back({shooter.party(), victim.party(), wound.weapon});
  }
  wounds_.clear();
}

void Combat::forget(PlayerId id) {
  std::erase_if(wounds_, [&](const Wound& wound) { return wound.shooter == id || wound.victim == id; });
}

}  // namespace gridfire::server
