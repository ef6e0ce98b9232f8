// Turns what changes from one picture to the next into sounds, each from its own direction.
#pragma once

#include <functional>
#include <optional>

#include "client/audio/mixer.h"
#include "shared/game/view.h"

namespace gridfire::audio {

class Soundscape {
 public:
  /// Usually `Mixer::play`.
  using Play = std::function<void(Sound, Placement)>;

  explicit Soundscape(Play play) : play_(std::move(play)) {}

  /// Call it with each frame's view, the direction in which the camera looks, and the moment that its doors show.
  void hear(const Map& map, const View& view, Angle facing, Moment doors_at);

  /// The player's own shot, as it is predicted.
  void own_shot(Weapon weapon) { play_(static_cast<Sound>(weapon), {}); }

  /// Call it when the next view does not follow from the last: on a new map, or after seeking in a replay.
  void forget() { last_.reset(); }

 private:
  struct Ear;

  void hear_shots(const Ear& ear, const View& view);
  void hear_self(const View& before, const View& view);
  static void hear_others(const Ear& ear, const View& before, const View& view);
  void hear_doors(const Ear& ear, const View& view, Moment doors_at);
  void hear_round(const Round& before, const View& view);

  Play play_;
  std::optional<View> last_;
  Moment last_doors_at_;
};

}  // namespace gridfire::audio
