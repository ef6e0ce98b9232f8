// Plays a recording as a client shows a match: Pictures, interpolated in the same way, and the notices of a spectator.
#pragma once

#include <functional>

#include "client/core/client.h"
#include "protocol/replay/replay_file.h"

namespace gridfire::client {

class Replay {
 public:
  static constexpr double kSlowest = 0.125;
  static constexpr double kFastest = 8;

  Replay(protocol::ReplayFile file, std::function<void(const protocol::Notice&)> on_notice);

  const Map& map() const { return file_.map(); }
  const protocol::ReplayTitle& title() const { return file_.title(); }

  /// Lets `elapsed` real time pass. It pauses at the end.
  void advance(Duration elapsed);

  /// The followed player's view, with everyone in it. Its shots are those since the last picture. Over a damaged
  /// second of the file, the last whole frame stays up.
  const Picture& picture();

  /// The requests that mean something to a spectator: Follow and ShowScores.
  void request(const protocol::Request& request);

  Duration position() const;
  Duration length() const;
  void seek(Duration position);

  bool at_end() const { return frame_ == last_frame(); }
  bool paused() const { return paused_; }

  /// Playing from the end starts again.
  void set_paused(bool paused);

  double speed() const { return speed_; }
  void set_speed(double speed) { speed_ = std::clamp(speed, kSlowest, kFastest); }

 private:
  struct Held {
    std::shared_ptr<const protocol::Reel> reel;
    size_t index = 0;

    const protocol::RecordedFrame& frame() const { return reel->frames[index]; }
  };

  int last_frame() const { return file_.frame_count() - 1; }
  std::optional<Held> fetch(int frame);
  void go_to(int frame);
  void follow(int step);
  void tell_standings();
  void fill_view(const protocol::RecordedFrame& frame, View& view) const;

  protocol::ReplayFile file_;
  std::function<void(const protocol::Notice&)> on_notice_;
  double position_ = 0;  ///< In frames.
  double speed_ = 1;
  bool paused_ = false;
  int frame_ = 0;
  Held current_;
  std::optional<Held> next_;
  PlayerId followed_{};
  std::optional<int> score_page_;
  std::vector<std::string> names_;  ///< As last told, by id.
  std::vector<Shot> shots_;
  View later_;
  Picture picture_;
};

}  // namespace gridfire::client
