// Keys, mouse and sticks in, commands out. The facing changes with each event, not with each tick.
#pragma once

#include <bitset>
#include <optional>

#include "client/core/client.h"
#include "client/ui/input/event.h"
#include "client/ui/input/preferences.h"

namespace gridfire::ui {

class Controls {
 public:
  explicit Controls(const Preferences& preferences) : preferences_(preferences) {}

  void handle(const Event& event);

  /// Lets go of everything, as when a menu opens.
  void release();

  /// Turns by the keys and the stick.
  void advance(Duration elapsed);

  /// Faces the way that the map wants, if the player has just spawned.
  void follow_spawns(const Map& map, const PlayerState& self);

  /// Call it when the next view is of another map, or from another connection.
  void forget_match();

  /// Call it with each picture that is drawn.
  void note_shown(const client::Picture& picture) { shown_ = {picture.seen, picture.trail}; }

  /// A client::Pilot's job. A key that was pressed since the last command counts, even if it is up again, and a
  /// click fires with the facing and the picture of that instant.
  void steer(const View& view, Command& command);

  Angle facing() const { return Angle::from_degrees(degrees_); }
  bool held(Action action) const;

 private:
  struct Shown {
    Moment seen;
    uint8_t trail = 0;
  };

  struct Click {
    Angle facing;
    std::optional<Shown> shown;
  };

  void press(Key key);
  void turn(double degrees);
  Buttons walking() const;
  float tilt(Stick stick) const { return tilts_[static_cast<size_t>(stick)]; }

  const Preferences& preferences_;
  double degrees_ = 0;
  std::bitset<static_cast<size_t>(Key::end)> down_;
  std::array<float, 3> tilts_{};
  Buttons tapped_;
  int weapon_steps_ = 0;
  double turning_for_ = 0;  ///< Seconds for which a turning key has been held.
  std::optional<Shown> shown_;
  std::optional<Click> click_;
  std::optional<uint8_t> life_;
};

}  // namespace gridfire::ui
