// The whole server as a state machine: packets and the time in, packets out. Transports and the clock are outside.
#pragma once

#include <memory>
#include <vector>

#include "server/net/door.h"
#include "server/net/lobby.h"
#include "server/net/rotation.h"

namespace gridfire::server {

/// How evenly commands have been applied, summed over all clients.
struct QueueCounts {
  uint64_t ticks = 0;
  uint64_t steady_ticks = 0;  ///< Those with exactly one command.
  uint64_t commands = 0;
  Duration waited{};
};

class Server {
 public:
  /// `arena` is the first of the options' maps.
  Server(Options options, ArenaPtr arena, ArenaLoader loader, Journal journal, uint64_t seed, Tick first_tick = {});
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// The connection, and so `peer`, is in use until the server calls `peer.close()`, which it does only in `tick`,
  /// or the transport calls `hang_up`.
  Connection& connect(Peer& peer, Time now);
  void receive(Connection& connection, ByteView bytes, Time arrived);
  void hang_up(Connection& connection, std::string_view reason, Time now);

  /// Its peer has a new address, which may be banned or full.
  void on_moved(Connection& connection, Time now);

  void tick(Time now);

  /// With no one connected there is no need to tick: the match waits.
  bool idle() const { return connections_.empty(); }

  /// Tells a client why it must go.
  void dismiss(Connection& connection, protocol::Farewell farewell, Time now);
  void shut_down(Time now);

  /// Ends this round at once, and starts one in the options' mode.
  void start_round(ArenaPtr arena);

  /// The password and the bots may be changed at any time, and the mode before `start_round`.
  Options& options() { return options_; }
  Door& door() { return door_; }
  const Door& door() const { return door_; }

  const Options& options() const { return options_; }
  const Match& match() const { return match_; }
  Members members() const { return lobby_.members(); }
  /// Null for a bot.
  const Connection* connection_of(PlayerId seat) const { return lobby_.by_seat()[index(seat)]; }
  const QueueCounts& queue_counts() const { return queue_counts_; }

 private:
  void on_request(Connection& connection, const protocol::Request& request, Time now);
  void on_join(Connection& connection, const protocol::Join& join, Time now);
  void send_blocks(Connection& connection, std::span<const uint32_t> blocks, Time now);
  void depart(Connection& connection, std::string_view reason, Time now);
  void prune_connections(Time now);
  void play_commands(Connection& connection, Time now);
  void send_tick(Connection& connection, Time now);
  void report(const Happenings& happenings, Time now);
  void advance_rotation();

  Options options_;
  Journal journal_;
  Match match_;
  HouseBots bots_;
  Lobby lobby_;
  Door door_;
  Rotation rotation_;
  Bulletins bulletins_;
  protocol::Ballot ballot_;  ///< As last sent.
  std::vector<std::unique_ptr<Connection>> connections_;
  uint32_t connections_made_ = 0;
  int blocks_sent_ = 0;  ///< In this tick.
  PacketBuffers buffers_;
  QueueCounts queue_counts_;
};

}  // namespace gridfire::server
