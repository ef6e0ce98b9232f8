// All that the parts of a match's screen draw one frame from.
#pragma once

#include "client/ui/input/preferences.h"
#include "client/ui/match/reactions.h"
#include "client/ui/match/studio.h"
#include "client/ui/match/tidings.h"
#include "shared/world/cast.h"

namespace gridfire::ui {

struct Instant {
  const Map& map;
  const View& view;
  Doors doors;
  Angle facing;
  const render::Renderer& renderer;  ///< It has drawn this frame's picture.
  const Kit* kit;                    ///< Null for a moment after a resize.
  const Tidings& tidings;
  const Reactions& reactions;
  const Preferences& preferences;
  Time now;

  Vec2 eye() const { return view.self.position; }
  Fixed view_distance() const { return renderer.projection().camera().view_distance; }
  bool within_view_distance(Vec2 point) const { return squared(point - eye()) < squared(view_distance()); }

  /// Whether the player could see a point by turning to it. A view holds some who are just out of sight, so nothing
  /// may mark a player without asking this.
  bool sees(Vec2 point) const { return within_view_distance(point) && in_sight(map, doors, eye(), point); }

  bool is_enemy(const SeenPlayer& player) const { return are_enemies(view.vitals.team, player.team); }

  /// The name of the key to press for something.
  std::string key_for(Action action) const { return name_of(preferences.bindings.keys(action)[0]); }
};

constexpr assets::Livery livery_of(Team team) {
  return team == Team::blue ? assets::Livery::blue : assets::Livery::orange;
}

inline Colour colour_of(Weapon weapon) { return render::pixel(assets::colour_of(weapon)); }

}  // namespace gridfire::ui
