// What shots leave in the world for a moment: tracers, sparks and puffs.
#pragma once

#include <deque>

#include "client/ui/match/instant.h"
#include "shared/game/hitscan.h"

namespace gridfire::ui {

/// A point above the floor, in cells.
struct Spot {
  Vec2 position;
  float height = 0;
};

class Effects {
 public:
  /// `muzzle` is where the shot seems to start.
  void add_shot(const Map& map, const Doors& doors, Discharge shot, Spot muzzle, std::span<const SeenPlayer> targets,
                Time now);

  void expire(Time now);
  void add_sprites(const assets::Gallery& gallery, Vec2 eye, Time now, std::vector<render::Sprite>& sprites) const;

  /// Over the picture that `renderer` has drawn, wherever no wall is in front.
  void draw_tracers(const Canvas& canvas, const render::Renderer& renderer, Time now) const;

 private:
  struct Burst {
    assets::Effect kind{};
    Spot spot;
    float scale = 1;
    Cue began;
  };

  struct Tracer {
    Spot from;
    Spot to;
    Weapon weapon{};
    Cue began;
  };

  std::deque<Burst> bursts_;
  std::deque<Tracer> tracers_;
  std::vector<Impact> impacts_;
  Random random_{1};
};

}  // namespace gridfire::ui
