// The slowly moving view of an arena behind the menus.
#pragma once

#include "client/ui/match/cue.h"
#include "client/ui/match/studio.h"

namespace gridfire::ui {

class Backdrop {
 public:
  /// Of the studio's scenery, or plain dark while it has none.
  void draw(const Canvas& canvas, Studio& studio, Time now);

 private:
  /// One move of the camera.
  struct Take {
    Vec2 from;
    Angle facing;
    Fixed depth;  ///< How open the view is.
  };

  void choose_takes(const Map& map);

  std::shared_ptr<const render::Scenery> scenery_;
  std::vector<Take> takes_;
  Time began_;
  std::vector<render::Sprite> sprites_;
};

}  // namespace gridfire::ui
