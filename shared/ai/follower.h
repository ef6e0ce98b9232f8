// Walks a body to a goal, whichever way it faces.
#pragma once

#include <optional>
#include <vector>

#include "shared/ai/route.h"

namespace gridfire::ai {

/// It aims at the furthest point of its route that it can walk straight to, which cuts corners and straightens the
/// grid's zigzags. It plans again when the body is held up, led astray or respawned. The map and its navigation must
/// outlive it.
class Follower {
 public:
  Follower(const Map& map, const Navigation& navigation) : map_(&map), navigation_(&navigation) {}

  /// Each new goal costs a search, so call this when the goal has moved, not at every tick.
  void go_to(Vec2 goal);

  /// The way to move in this tick, for `keys_toward`. Nothing once the body has arrived or if there is no way, and
  /// from then until the next goal.
  std::optional<Angle> heading(Vec2 position);

 private:
  bool plan(Vec2 position);
  std::optional<Vec2> next_point();
  void aim_at(Vec2 point, Vec2 position);
  void look_ahead(Vec2 position);
  bool is_lost(Vec2 position);

  const Map* map_;
  const Navigation* navigation_;
  std::optional<Vec2> goal_;
  std::optional<Route> route_;
  CellPos cell_;               ///< The last that the route gave.
  std::vector<Vec2> passage_;  ///< The points still to come on the way to that cell, with the next one last.
  Vec2 target_;
  std::optional<Vec2> after_target_;
  Fixed closest_;  ///< That the body has come to the target.
  int stalled_ticks_ = 0;
  int ticks_to_look_ = 0;
  Vec2 last_position_;
};

}  // namespace gridfire::ai
