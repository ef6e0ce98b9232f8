#include "shared/world/doors.h"

#include <algorithm>
#include <utility>

namespace gridfire {
namespace {

auto place_of(auto& motions, CellPos cell) {
  return std::ranges::lower_bound(motions, std::pair(cell.y, cell.x), {},
                                  [](const DoorMotion& motion) { return std::pair(motion.cell.y, motion.cell.x); });
}

const DoorMotion* find(std::span<const DoorMotion> motions, CellPos cell) {
  const auto place = place_of(motions, cell);
  return place != motions.end() && place->cell == cell ? &*place : nullptr;
}

/// How long the door would take to shut from where it is, in 256ths of a tick.
int64_t travel(DoorMotion motion, Moment moment) {
  return std::clamp<int64_t>(std::min(moment.since(motion.opens), -moment.since(motion.shut)), 0,
                             kDoorSlideTicks * Moment::kSteps);
}

DoorMotion held_open(DoorMotion motion, Tick tick) {
  const bool shutting = tick > motion.shut - kDoorSlideTicks;
  motion.opens =
      shutting ? tick - static_cast<int>(travel(motion, {tick}) / Moment::kSteps) : std::min(motion.opens, tick);
  motion.shut = std::max(motion.shut, tick + kDoorHoldTicks + kDoorSlideTicks);
  // A door that is held for years must not look as if it opened in the future.
  motion.opens = std::max(motion.opens, tick - (1 << 14));
  return motion;
}

}  // namespace

Doors Doors::all_open() {
  Doors doors;
  doors.resting_ = 1_fx;
  return doors;
}

Fixed Doors::openness(CellPos cell) const {
  const DoorMotion* motion = find(motions_, cell);
  if (motion == nullptr) return resting_;
  return Fixed::from_raw(travel(*motion, moment_) * Fixed::kOne / (kDoorSlideTicks * Moment::kSteps));
}

std::optional<Segment> Doors::panel(const Map& map, CellPos cell) const {
  const Fixed showing = 1_fx - openness(cell);
  if (showing == 0_fx) return std::nullopt;
  const Cell door = map.cell(cell);
  const Direction slide = door.kind == CellKind::door_x ? Direction{Direction::kOne, 0} : Direction{0, Direction::kOne};
  const Vec2 jamb = centre_of(cell) + slide * 0.5_fx;
  return Segment{jamb - slide * showing, jamb, showing, 0_fx, to_the_right(slide), door.wall};
}

void DoorSchedule::approach(const Map& map, Vec2 position, Tick tick) {
  if (!map.has_doors()) return;
  for_each_cell_near(position, kDoorSenseRange, [&](CellPos cell) {
    if ((map.contents(cell) & door_cell) == 0 || squared(centre_of(cell) - position) > squared(kDoorSenseRange)) return;
    const DoorMotion* motion = find(motions_, cell);
    set(held_open(motion != nullptr ? *motion : DoorMotion{cell, tick, tick}, tick));
  });
}

void DoorSchedule::set(DoorMotion motion) {
  const auto place = place_of(motions_, motion.cell);
  if (place != motions_.end() && place->cell == motion.cell)
    *place = motion;
  else
    motions_.insert(place, motion);
}

void DoorSchedule::forget_shut_before(Tick tick) {
  std::erase_if(motions_, [&](const DoorMotion& motion) { return motion.shut < tick; });
}

}  // namespace gridfire
