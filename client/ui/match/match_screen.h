// A match as it is seen and heard: pictures and notices in, pixels and sounds out. It takes no input and sends nothing,
// so it serves a live match, a replay and a walk alike.
#pragma once

#include "client/core/client.h"
#include "client/ui/match/actors.h"
#include "client/ui/match/effects.h"
#include "client/ui/match/inspector.h"

namespace gridfire::ui {

/// What the player has asked to see over the match.
struct Overlays {
  bool hud = true;
  bool scoreboard = false;
  bool all_chat = false;
  std::optional<size_t> vote;
};

class MatchScreen {
 public:
  static constexpr Box kMinimap{24, 18, 136, 136};

  MatchScreen(Studio& studio, const Preferences& preferences);

  void on_notice(const protocol::Notice& notice, Time now);

  /// A shot that the client has predicted. Any other comes in a picture.
  void on_own_shot(const Discharge& shot, Time now);

  /// Call it when the next picture does not follow from the last, as after seeking in a replay.
  void cut();

  /// Fills the canvas. Without a facing, it looks as the picture's player does. Returns the part that holds the
  /// first-person picture.
  Canvas draw(const Canvas& canvas, const render::Scenery& scenery, const client::Picture& picture,
              std::optional<Angle> facing, const Overlays& overlays, Time now);

  const Tidings& tidings() const { return tidings_; }
  Inspector& inspector() { return inspector_; }

 private:
  Angle look(const Map& map, const View& view, Angle facing, Time now);
  render::Camera camera(const Map& map, const View& view, Angle facing, int columns, Time now);
  void add_shots(const Map& map, const Doors& doors, const View& view, const render::Projection& projection,
                 const Kit* kit, Time now);
  void draw_hud(const Canvas& canvas, const Instant& instant, bool under_scoreboard) const;

  Studio& studio_;
  const Preferences& preferences_;
  Tidings tidings_;
  Reactions reactions_;
  Actors actors_;
  Effects effects_;
  Inspector inspector_;
  audio::Soundscape soundscape_;
  std::vector<Discharge> own_shots_;  ///< Since the last frame.
  std::vector<SeenPlayer> targets_;
  std::vector<render::Sprite> sprites_;
  Angle looking_;
  Cue last_frame_;
};

}  // namespace gridfire::ui
