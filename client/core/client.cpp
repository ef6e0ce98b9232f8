#include "client/core/client.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shared/text/bad_input.h"

namespace gridfire::client {
namespace {

using protocol::QueueReport;
using protocol::Reason;

/// With the most commands, or blocks, this keeps a packet within kMinDatagram.
constexpr size_t kMaxStreamBytes = 128;

/// After a longer pause of its own, a client gives up the commands that it missed.
constexpr int kMaxCommandsAtOnce = 12;

/// Given at the start, so that the server's queue begins with a margin.
constexpr int kHeadStart = 2;

constexpr size_t kMaxUnreadEvents = 64;
constexpr double kErrorHalfLife = 0.04;
constexpr Fixed kMaxSmoothedError = 1_fx;

template <class Event>
void append(std::vector<Event>& to, const std::vector<Event>& events) {
  if (to.size() < kMaxUnreadEvents) to.insert(to.end(), events.begin(), events.end());
}

Vec2 faded(Vec2 error, Duration age) {
  return error * Fixed::from_double(std::exp2(-std::max(to_seconds(age), 0.0) / kErrorHalfLife));
}

/// How early commands reach the server, in ticks. A newest command that has waited whole ticks tells of a lost packet,
/// not of a margin. But a wait of just over one is only rounding and pacing: read as none, it would pass for jitter.
double margin_of(const QueueReport& queue) {
  constexpr double kSlack = 0.125;
  const double held = to_seconds(queue.held) * kTicksPerSecond;
  if (queue.queued < 0) return -held;
  return queue.queued + (held < 1 + kSlack ? held : std::fmod(held, 1));
}

}  // namespace

Client::Client(const protocol::Join& join, MapStore& maps, Send send, Observer observer, Time now,
               Sequence first_command)
    : maps_(maps),
      send_(std::move(send)),
      observer_(std::move(observer)),
      first_command_(first_command),
      last_heard_(now),
      next_update_(now) {
  request(join);
}

void Client::request(const protocol::Request& request) {
  if (!stream_.send(protocol::encode_request(request)) && !ending_)
    ending_ = {Reason::overflow, "The server is not taking messages."};
}

void Client::leave() {
  if (ending_) return;
  ending_ = {Reason::quit, "You left."};
  for (int repeat = 0; repeat < 3; ++repeat) send_(codec_.write(protocol::ClientPacket{.leaving = true}));
}

void Client::receive(ByteView bytes, Time arrived) try {
  if (ending_) return;
  const std::optional<protocol::ServerPacket> packet = protocol::PacketCodec::read_server_packet(bytes);
  if (!packet) throw BadInput("a packet is malformed");
  last_heard_ = std::max(last_heard_, arrived);
  ending_ = packet->farewell;
  stream_.receive(packet->stream);
  while (const std::optional<Bytes> message = stream_.take_message()) {
    const std::optional<protocol::Notice> notice = protocol::decode_notice(*message);
    if (!notice) throw BadInput("a message is malformed");
    on_notice(*notice);
  }
  if (packet->block && stored_map_) stored_map_->add(*packet->block);
  if (packet->snapshot && epoch_ && packet->snapshot->epoch == stage_->epoch) on_snapshot(*packet->snapshot, arrived);
} catch (const BadInput& error) {
  ending_ = {Reason::bad_message, std::string("The server sent something unusable: ") + error.what() + "."};
}

void Client::on_notice(const protocol::Notice& notice) {
  if (const auto* stage = std::get_if<protocol::Stage>(&notice)) {
    epoch_.reset();
    stage_ = *stage;
    round_ = {};
    stored_map_ = maps_.get(stage->map);
  }
  if (const auto* round = std::get_if<Round>(&notice)) round_ = *round;
  if (observer_.on_notice) observer_.on_notice(notice);
}

void Client::on_snapshot(const protocol::Snapshot& snapshot, Time arrived) {
  Epoch& epoch = *epoch_;
  const std::optional<Tick> previous = epoch.history.newest();
  const View* view = epoch.history.add(epoch.map, snapshot);
  if (view == nullptr) return;
  append(epoch.view.shots, view->shots);
  append(epoch.view.noises, view->noises);
  SnapshotNews news{
      .arrived = arrived, .ticks_since_last = previous ? snapshot.tick - *previous : 0, .players = view->others.size()};
  // A late snapshot only fills a gap for interpolation.
  if (epoch.history.newest() == snapshot.tick) {
    epoch.newest_arrived = arrived;
    epoch.clock.on_snapshot(snapshot.tick, arrived);
    track_queue(snapshot, news);
    adopt(*view, snapshot.queue, news);
  }
  if (stagger_) epoch.history.keep_only_baselines();
  if (observer_.on_snapshot) observer_.on_snapshot(news);
}

void Client::track_queue(const protocol::Snapshot& snapshot, SnapshotNews& news) {
  Epoch& epoch = *epoch_;
  const QueueReport& queue = snapshot.queue;
  if (queue.queued == QueueReport::kNotStarted) return;

  const bool fresh = !epoch.queue || queue.newest_received() > epoch.queue->newest_received();
  if (const std::optional<Time> given = epoch.prediction.given_at(queue.newest_received()); given && fresh) {
    round_trip_.sample(news.arrived - *given - queue.held);
    news.round_trip = round_trip_.latest();
  }
  if (const std::optional<Time> given = epoch.prediction.given_at(queue.applied))
    news.command_to_ack = news.arrived - *given;
  news.commands_applied = epoch.queue ? queue.applied - epoch.queue->applied : 1;
  epoch.pacer.sample(margin_of(queue));

  // Commands take consecutive ticks, so that doors move evenly, unless they have drifted from the server's for long.
  const Tick expected = snapshot.tick + (epoch.prediction.next_sequence() - queue.applied);
  epoch.drifting_for = std::abs(expected - epoch.next_tick.value_or(expected)) > 2 ? epoch.drifting_for + 1 : 0;
  if (!epoch.queue || epoch.drifting_for > kTicksPerSecond) epoch.next_tick = expected;
  epoch.queue = queue;
}

void Client::adopt(const View& newest, const QueueReport& queue, SnapshotNews& news) {
  Epoch& epoch = *epoch_;
  View& view = epoch.view;
  const PlayerState before = view.self;
  view.tick = newest.tick;
  view.self = newest.self;
  view.vitals = newest.vitals;
  view.others = newest.others;
  view.doors = newest.doors;
  view.taken = newest.taken;
  if (queue.queued == QueueReport::kNotStarted) return;
  news.corrected = epoch.prediction.reconcile(epoch.map, queue.applied, view) && !stage_->spectating;

  const Vec2 jump = before.position - view.self.position;
  if (jump == Vec2{}) return;
  epoch.error = faded(epoch.error, news.arrived - epoch.error_at) + jump;
  epoch.error_at = news.arrived;
  if (before.life != view.self.life || length(epoch.error) > kMaxSmoothedError) epoch.error = {};
}

void Client::update(Time now, const Pilot& pilot) {
  if (!ending_ && now - last_heard_ > protocol::kSilenceLimit)
    ending_ = {Reason::timed_out, "The server stopped answering."};
  if (ending_ || now < next_update_) return;
  if (const Map* map = !epoch_ && stored_map_ ? stored_map_->map() : nullptr)
    epoch_ = std::make_unique<Epoch>(*map, first_command_, stagger_.value_or(0));

  const bool flying = pilot && view() != nullptr;
  next_update_ = std::max(next_update_, now - (kMaxCommandsAtOnce - 1) * kTickDuration);
  if (flying && !epoch_->next_tick) {
    epoch_->next_tick = epoch_->view.tick + 1;
    next_update_ = now - kHeadStart * kTickDuration;
  }
  for (; next_update_ <= now; next_update_ += command_interval())
    if (flying && !epoch_->prediction.full()) give_command(now, pilot);
  send_packet(now);
}

Duration Client::command_interval() const { return scaled(kTickDuration, epoch_ ? 1 + epoch_->pacer.surplus() : 1); }

void Client::give_command(Time now, const Pilot& pilot) {
  Epoch& epoch = *epoch_;
  epoch.view.round = round_;
  Command command{.seen = {epoch.view.tick}};
  pilot(epoch.view, command);
  command.sequence = epoch.prediction.next_sequence();
  command.tick = std::exchange(*epoch.next_tick, *epoch.next_tick + 1);
  if (stage_->spectating) command.buttons = {};
  epoch.view.shots.clear();
  epoch.view.noises.clear();
  const std::optional<Discharge> shot =
      epoch.prediction.advance(epoch.map, protocol::at_wire_precision(command), now, epoch.view);
  if (shot && observer_.on_own_shot) observer_.on_own_shot(*shot);
}

void Client::send_packet(Time now) {
  protocol::ClientPacket packet{.stream = stream_.next_slice(now, round_trip_.patience(), kMaxStreamBytes)};
  if (epoch_) {
    packet.epoch = stage_->epoch;
    packet.acked_tick = epoch_->history.newest();
    packet.held = now - epoch_->newest_arrived;
    packet.commands =
        epoch_->prediction.after(epoch_->queue ? std::optional(epoch_->queue->newest_received()) : std::nullopt);
  } else if (stored_map_) {
    stored_map_->want(now, round_trip_.patience(), wanted_blocks_);
    packet.wanted_blocks = wanted_blocks_;
  }
  send_(codec_.write(packet));
}

const Picture& Client::picture(Time now) {
  Epoch& epoch = *epoch_;
  View& view = picture_.view;
  picture_.seen = picture_.doors_at = epoch.clock.moment(now);
  epoch.history.interpolate(picture_.seen, view);
  view.round = round_;

  const Tick until = picture_.seen.tick;
  for (Tick tick = std::max(epoch.shown.value_or(until), until - protocol::kBaselineTicks); tick < until;) {
    if (const View* past = epoch.history.find(++tick)) {
      append(view.shots, past->shots);
      append(view.noises, past->noises);
    }
  }
  epoch.shown = std::max(epoch.shown.value_or(until), until);
  if (stage_->spectating) return picture_;

  std::erase_if(view.shots, [&](Shot shot) { return shot.shooter == epoch.view.vitals.id; });
  const double waiting = epoch.prediction.full() ? 0 : to_seconds(next_update_ - now) / to_seconds(command_interval());
  picture_.trail = static_cast<uint8_t>(std::clamp(waiting * Moment::kSteps, 0.0, 255.0));
  picture_.doors_at = eye_moment(epoch.next_tick.value_or(epoch.view.tick), picture_.trail);
  view.self = epoch.view.self;
  view.self.position = eye_position(view.self, picture_.trail);
  if (const Vec2 smoothed = view.self.position + faded(epoch.error, now - epoch.error_at);
      fits(epoch.map, Doors::all_open(), smoothed, kBodyRadius / 2))
    view.self.position = smoothed;
  view.vitals = epoch.view.vitals;
  view.doors = epoch.view.doors;
  view.taken = epoch.view.taken;
  return picture_;
}

Duration Client::interpolation_delay() const { return scaled(kTickDuration, epoch_ ? epoch_->clock.delay() : 0); }

Pilot pilot_of(ai::Mind& mind) {
  return [&mind](const View& view, Command& command) {
    const Command chosen = mind.think(view);
    command.facing = chosen.facing;
    command.buttons = chosen.buttons;
  };
}

}  // namespace gridfire::client
