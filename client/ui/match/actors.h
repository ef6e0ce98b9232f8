// The other players, the pickups and the flags, as sprites that move.
#pragma once

#include <vector>

#include "client/assets/gallery.h"
#include "client/ui/match/cue.h"
#include "shared/game/view.h"

namespace gridfire::ui {

class Actors {
 public:
  void follow(const View& view, Time now);
  void add_sprites(const assets::Gallery& gallery, const View& view, Time now,
                   std::vector<render::Sprite>& sprites) const;

 private:
  struct Actor {
    uint64_t last_frame = 0;
    SeenPlayer was;
    float stride = 0;  ///< Through the cycle of walking, from 0 to 1.
    Cue moved;
    Cue fired;
    Cue fell;
  };

  static assets::Pose pose_of(const Actor& actor, Time now);

  std::vector<Actor> actors_{kMaxPlayers};
  uint64_t frame_ = 1;
};

/// Adds the props, the pickups that are there to be taken, and the flags that no one holds.
void add_things(const assets::Gallery& gallery, const Layout& layout, const View& view, Time now,
                std::vector<render::Sprite>& sprites);

}  // namespace gridfire::ui
