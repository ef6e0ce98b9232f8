// One client's link: its packets in and out, and its role in the match.
#pragma once

#include <bitset>
#include <optional>
#include <string>

#include "protocol/channel/rate_limit.h"
#include "protocol/channel/round_trip.h"
#include "protocol/messages/request.h"
#include "server/net/command_queue.h"
#include "server/net/peer.h"
#include "server/net/send_window.h"
#include "server/replication/replica.h"

namespace gridfire::server {

/// What a client has been told by notices in this epoch.
struct Told {
  std::optional<Round> round;
  protocol::Standing standing;
  protocol::Ballot ballot;
  std::bitset<kMaxPlayers> names;
};

/// A person, once their Join is accepted.
struct Member {
  std::string name;
  uint64_t identity = 0;
  std::optional<PlayerId> seat;  ///< None for a spectator.
  PlayerId followed{};           ///< By a spectator.
  int delay_ticks = 0;
  std::optional<int> score_page;
  bool scores_due = false;
  std::optional<uint8_t> vote;
  bool muted = false;
  protocol::RateLimit chat{std::chrono::milliseconds(1500), 4};
  protocol::RateLimit reserved_chat{std::chrono::seconds(20), 1};
  protocol::RateLimit role_changes{std::chrono::seconds(5), 3};

  PlayerId viewer() const { return seat.value_or(followed); }
};

/// Memory that every connection uses in turn.
struct PacketBuffers {
  protocol::PacketCodec codec;
  Surveys surveys;
  InterestBuffers interest;
  SnapshotBuffers snapshot;
};

class Connection {
 public:
  /// `number` spreads the connections' occasional work over the ticks.
  Connection(Peer& peer, uint32_t number, size_t max_datagram, Time now);

  /// Takes in all of a packet but its requests, which then come from `take_request`, and its wanted blocks.
  void receive(const protocol::ClientPacket& packet, Time arrived);
  std::optional<Bytes> take_request() { return stream_.take_message(); }

  /// Queues an encoded notice. A client that is too far behind is marked as overflowed.
  void post(ByteView notice);
  void post(const protocol::Notice& notice) { post(protocol::encode_notice(notice)); }

  /// Starts an epoch: the client gets no snapshots until it has the stage's map.
  void restage(protocol::Stage stage);

  /// This tick's packet. It has a snapshot if the client is ready and there is a `world`.
  void send_tick(const Match& match, const World* world, Time now, PacketBuffers& buffers);
  void send(const protocol::ServerPacket& packet, PacketBuffers& buffers) { peer_.send(buffers.codec.write(packet)); }

  /// Whether a block that the client asks for is worth sending.
  bool may_have_block(uint32_t number, Time now);

  /// Whether it is this connection's turn for something that is done once in `period` ticks.
  bool due(Tick tick, uint32_t period) const { return (tick.raw + number_) % period == 0; }

  // What each step will touch. The lists are found through what `prefetch_to_send` asked for.
  void prefetch_to_receive() const;
  void prefetch_to_play() const;
  void prefetch_to_send() const;
  void prefetch_lists() const;

  Peer& peer() const { return peer_; }
  uint32_t number() const { return number_; }
  Time opened() const { return opened_; }
  Time last_heard() const { return last_heard_; }
  Duration round_trip() const { return round_trip_.smoothed(); }
  size_t backlog() const { return stream_.backlog(); }
  bool overflowed() const { return overflowed_; }
  const Interest& interest() const { return interest_; }

  std::optional<Member> member;
  /// Once there is one, the connection only lingers to repeat it until `closes`.
  std::optional<protocol::Farewell> farewell;
  Time closes;
  CommandQueue commands;
  LookAhead look_ahead;
  Told told;
  int blocks_sent = 0;  ///< In this tick.
  protocol::RateLimit requests{std::chrono::milliseconds(50), 40};

 private:
  Peer& peer_;
  uint32_t number_;
  Time opened_;
  Time last_heard_;
  size_t max_datagram_;
  Budget budget_;
  protocol::RoundTrip round_trip_;
  protocol::ReliableStream stream_;
  std::optional<SendWindow> window_;  ///< Only on a lossless transport.
  protocol::MapId map_;
  protocol::RateLimit blocks_{{}, 1};
  bool overflowed_ = false;
  uint8_t epoch_ = 0;
  bool ready_ = false;
  int unanswered_ = 0;  ///< Packets that the client has sent since it last acknowledged a new snapshot.
  Interest interest_;
  Replica replica_;
};

}  // namespace gridfire::server
