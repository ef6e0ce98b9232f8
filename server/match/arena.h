// A map with all that the server works out from it beforehand, away from the tick thread.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "protocol/messages/notice.h"
#include "server/sight/sightlines.h"
#include "shared/ai/navigation.h"

namespace gridfire::server {

/// How near a body's centre must come to a pickup or a flag.
constexpr Fixed kReach = 0.6_fx;

/// No player or pickup is drawn further than this from its position.
constexpr Fixed kFigureRadius = 0.35_fx;

struct Arena {
  Arena(std::string map_name, Map loaded, Preparation preparation = Preparation::on_demand);
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  /// Where a team's flag stands, if the map has one.
  std::optional<Vec2> flag_home(Team team) const;
  bool supports(Mode mode) const;

  std::string name;
  Map map;
  ai::Navigation navigation;
  Bytes packed;
  protocol::MapId id;
  Places pickup_places;        ///< By the cells that are within reach of each, which cover its figure too.
  std::vector<CellPos> doors;  ///< In the grid's order.
  Places door_places;
  mutable Sightlines sightlines;  ///< A cache, for the tick thread.
};

using ArenaPtr = std::shared_ptr<const Arena>;

}  // namespace gridfire::server
