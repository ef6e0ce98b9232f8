#include "server/net/connection.h"

#include <algorithm>
#include <utility>

#include "protocol/messages/map_codec.h"

namespace gridfire::server {
namespace {

/// A client that keeps talking but hears nothing may be on a path that drops large datagrams.
constexpr int kUnansweredOnNarrowPath = kTicksPerSecond;

/// Enough for the worst link. A client that asks for more gets a trickle, and cannot starve those who lack the map.
constexpr int kCopiesOfMap = 4;
constexpr std::chrono::milliseconds kBlockTrickle{20};

}  // namespace

Connection::Connection(Peer& peer, uint32_t number, size_t max_datagram, Time now)
    : peer_(peer),
      number_(number),
      opened_(now),
      last_heard_(now),
      max_datagram_(max_datagram),
      budget_(max_datagram) {}

void Connection::receive(const protocol::ClientPacket& packet, Time arrived) {
  last_heard_ = arrived;
  const size_t backlog_before = backlog();
  stream_.receive(packet.stream);
  const bool current = epoch_ != 0 && packet.epoch == epoch_;
  ready_ = ready_ || current;
  if (current) commands.offer(packet.commands, arrived);
  const std::optional<Time> sent =
      current && packet.acked_tick ? replica_.acknowledge(*packet.acked_tick) : std::nullopt;
  if (window_ && current && packet.acked_tick) window_->on_acknowledged(*packet.acked_tick, arrived - packet.held);
  if (sent) round_trip_.sample(arrived - *sent - packet.held);

  // The stream counts by itself, because the packets without it are smaller and may get through.
  const bool answered = backlog_before > 0 ? backlog() < backlog_before : sent || !ready_;
  unanswered_ = answered ? 0 : unanswered_ + 1;
  if (unanswered_ == kUnansweredOnNarrowPath && !window_) budget_ = Budget(protocol::kMinDatagram);
}

void Connection::post(ByteView notice) { overflowed_ = overflowed_ || !stream_.send(notice); }

void Connection::restage(protocol::Stage stage) {
  epoch_ = epoch_ % UINT8_MAX + 1;
  ready_ = false;
  budget_ = Budget(max_datagram_);
  unanswered_ = 0;
  commands = {};
  told = {.names = told.names};
  interest_ = {};
  replica_ = {};
  if (peer_.lossless()) window_.emplace();
  if (std::exchange(map_, stage.map) != stage.map)
    blocks_ = {kBlockTrickle,
               kCopiesOfMap * static_cast<int>(protocol::block_count(map_) + protocol::kMaxWantedBlocks)};
  stage.epoch = epoch_;
  post(stage);
}

bool Connection::may_have_block(uint32_t number, Time now) {
  return (!window_ || window_->admits_block(number, now)) && blocks_.allow(now);
}

void Connection::prefetch_to_receive() const {
  prefetch(member, farewell, last_heard_, round_trip_, stream_, window_, unanswered_);
  commands.prefetch_counts();
  replica_.prefetch_acks();
}

void Connection::prefetch_to_play() const {
  prefetch(member, look_ahead, round_trip_);
  commands.prefetch_counts();
}

void Connection::prefetch_to_send() const {
  prefetch_to_play();
  prefetch(told, number_, budget_, stream_, window_, interest_, replica_);
}

void Connection::prefetch_lists() const {
  prefetch(peer_);
  interest_.prefetch_lists();
  replica_.prefetch_lists();
}

void Connection::send_tick(const Match& match, const World* world, Time now, PacketBuffers& buffers) {
  if (window_ && !window_->is_open(now)) return;
  peer_.prefetch();
  protocol::ServerPacket packet;
  size_t used = Budget::kFraming;
  if (ready_ && world != nullptr) {
    const int ahead = member->seat ? look_ahead.ticks(round_trip()) : kLeastLookAheadTicks;
    // One who has given no command has no body that others could see, and so must see no one.
    if (!member->seat || match.roster()[*member->seat].in_play)
      interest_.update(buffers.surveys.of(match, *world), member->viewer(), ahead, budget_, buffers.interest);
    packet.snapshot =
        replica_.next(match.history(), *world, member->viewer(), interest_, budget_, now, buffers.snapshot);
    packet.snapshot->epoch = epoch_;
    packet.snapshot->queue = commands.report(now);
    used = size_bound(*packet.snapshot);
    if (window_) window_->on_snapshot(packet.snapshot->tick, now);
  } else if (backlog() == 0) {
    unanswered_ = 0;
  }
  packet.stream = stream_.next_slice(now, round_trip_.patience(), budget_.packet - used);
  send(packet, buffers);
}

}  // namespace gridfire::server
