// Sliding doors. A door's movement is two ticks, when it starts to open and when it is shut again, so its position
// at any nearby moment is a formula. Commands open doors at their own tick, not the server's, which lets a client
// predict exactly the doors that it opens.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/math/tick.h"
#include "shared/world/map.h"

namespace gridfire {

constexpr int kDoorSlideTicks = 16;
constexpr int kDoorHoldTicks = 60;       ///< How long a door stays open after the last player has left.
constexpr Fixed kDoorSenseRange = 2_fx;  ///< From the door's middle.

struct DoorMotion {
  CellPos cell;
  Tick opens;
  Tick shut;

  friend bool operator==(DoorMotion, DoorMotion) = default;
};

/// How far each door is open at one moment. It refers to the schedule that it came from.
class Doors {
 public:
  /// All shut.
  Doors() = default;
  Doors(std::span<const DoorMotion> motions, Moment moment) : motions_(motions), moment_(moment) {}

  /// For planning paths.
  static Doors all_open();

  /// From 0, shut, to 1.
  Fixed openness(CellPos cell) const;

  /// The part of a door's panel that is out of the wall, from its leading edge. Nothing when it is fully open.
  std::optional<Segment> panel(const Map& map, CellPos cell) const;

 private:
  std::span<const DoorMotion> motions_;
  Moment moment_;
  Fixed resting_;
};

/// Calls `visit` with each Segment and each Pillar that stands in a cell, its door's panel included.
[[gnu::always_inline]] inline void for_each_obstacle(const Map& map, const Doors& doors, CellPos cell, auto&& visit) {
  map.for_each_shape(cell, visit);
  if ((map.contents(cell) & door_cell) == 0) return;
  if (const std::optional<Segment> panel = doors.panel(map, cell)) visit(*panel);
}

/// The doors that have moved lately, in the grid's order. All others are shut.
class DoorSchedule {
 public:
  Doors at(Moment moment) const { return {motions_, moment}; }
  Doors at(Tick tick) const { return {motions_, {tick}}; }
  std::span<const DoorMotion> motions() const { return motions_; }

  /// Opens, or holds open, the doors that sense a player at `position`.
  void approach(const Map& map, Vec2 position, Tick tick);

  /// Adds a door's motion, or replaces it.
  void set(DoorMotion motion);

  void forget_shut_before(Tick tick);
  void clear() { motions_.clear(); }

  friend bool operator==(const DoorSchedule&, const DoorSchedule&) = default;

 private:
  std::vector<DoorMotion> motions_;
};

}  // namespace gridfire
