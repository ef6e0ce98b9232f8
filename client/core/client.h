// A client as a state machine: packets and the time in, packets out. The desktop, the bots and the browser all run
// this one, over their own transports.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "client/core/map_store.h"
#include "client/core/playback.h"
#include "client/core/prediction.h"
#include "protocol/channel/round_trip.h"
#include "protocol/messages/request.h"
#include "shared/ai/mind.h"

namespace gridfire::client {

/// Sets the facing and buttons of the next command, given the newest view with the player's own state predicted.
/// A pilot that looks at a Picture sets `seen` and `trail` from it too.
using Pilot = std::function<void(const View& view, Command& command)>;

/// What is known of the link as a snapshot is applied.
struct SnapshotNews {
  Time arrived;
  int ticks_since_last = 0;  ///< One if none was lost, and zero for an epoch's first.
  int commands_applied = 0;  ///< Since the last.
  size_t players = 0;
  bool corrected = false;
  std::optional<Duration> round_trip;
  std::optional<Duration> command_to_ack;  ///< From giving the newest applied command until now.
};

/// Each may be left empty.
struct Observer {
  std::function<void(const protocol::Notice&)> on_notice;
  std::function<void(const Discharge&)> on_own_shot;  ///< As it is predicted, so at once.
  std::function<void(const SnapshotNews&)> on_snapshot;
};

/// What a screen shows at one instant.
struct Picture {
  /// The others are interpolated and the player's own position is the eye's. Its shots and noises are those since
  /// the last picture, without the player's own.
  View view;
  Moment seen;
  uint8_t trail = 0;
  Moment doors_at;
};

class Client {
 public:
  using Send = std::function<void(ByteView packet)>;

  /// It keeps the reference to `maps`.
  Client(const protocol::Join& join, MapStore& maps, Send send, Observer observer, Time now,
         Sequence first_command = {});

  void receive(ByteView bytes, Time arrived);

  /// Gives the commands that are due and sends a packet. Without a pilot, as while the front end prepares a new map,
  /// it only keeps the link alive, and the player is not yet put in play.
  void update(Time now, const Pilot& pilot);

  /// When `update` next has something to do.
  Time next_update() const { return next_update_; }

  /// For one of many clients in a process, which takes no `picture`. It keeps fewer views. And from the next map on
  /// its commands wait `stagger` of a tick longer on a clean link: all clients would otherwise steer to one instant.
  void act_in_crowd(double stagger) { stagger_ = stagger; }

  void request(const protocol::Request& request);
  void leave();

  /// Why the connection is over, if it is.
  const std::optional<protocol::Farewell>& ending() const { return ending_; }

  /// Known once the server has let the client in.
  const std::optional<protocol::Stage>& stage() const { return stage_; }

  /// The stage's map, which may still be arriving.
  const std::shared_ptr<StoredMap>& stored_map() const { return stored_map_; }

  /// The newest view, with the player's own state predicted. Null until the stage's first snapshot.
  const View* view() const { return epoch_ && epoch_->history.newest() ? &epoch_->view : nullptr; }

  /// There must be a view. The result is valid until the next call.
  const Picture& picture(Time now);

  Duration round_trip() const { return round_trip_.smoothed(); }
  Time last_heard() const { return last_heard_; }

  /// How far behind the newest snapshot the other players are shown.
  Duration interpolation_delay() const;

 private:
  /// All that starts afresh with each Stage, once its map is here.
  struct Epoch {
    Epoch(const Map& stage_map, Sequence first_command, double stagger)
        : map(stage_map), prediction(first_command), pacer({.least = 1 + stagger, .most = 3.4, .first = 3}) {}

    const Map& map;
    ViewHistory history;
    PlaybackClock clock;
    Prediction prediction;
    Pacer pacer;
    View view;
    Time newest_arrived;
    std::optional<protocol::QueueReport> queue;
    std::optional<Tick> next_tick;  ///< The tick that the next command is predicted for.
    int drifting_for = 0;
    std::optional<Tick> shown;  ///< The last tick whose shots were in a picture.
    Vec2 error;                 ///< What corrections moved the eye by, fading out.
    Time error_at;
  };

  void on_notice(const protocol::Notice& notice);
  void on_snapshot(const protocol::Snapshot& snapshot, Time arrived);
  void adopt(const View& newest, const protocol::QueueReport& queue, SnapshotNews& news);
  void track_queue(const protocol::Snapshot& snapshot, SnapshotNews& news);
  void give_command(Time now, const Pilot& pilot);
  void send_packet(Time now);
  Duration command_interval() const;

  MapStore& maps_;
  Send send_;
  Observer observer_;
  Sequence first_command_;
  std::optional<double> stagger_;  ///< Set in a crowd.
  protocol::PacketCodec codec_;
  protocol::ReliableStream stream_;
  protocol::RoundTrip round_trip_;
  Time last_heard_;
  Time next_update_;
  std::optional<protocol::Farewell> ending_;
  std::optional<protocol::Stage> stage_;
  Round round_;
  std::shared_ptr<StoredMap> stored_map_;
  std::vector<uint32_t> wanted_blocks_;
  std::unique_ptr<Epoch> epoch_;
  Picture picture_;
};

/// A pilot that is a bot's mind. It refers to `mind`.
[[nodiscard]] Pilot pilot_of(ai::Mind& mind);

}  // namespace gridfire::client
