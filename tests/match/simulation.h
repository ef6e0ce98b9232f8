// A whole match on a simulated clock: the real server and real clients, with encryption, joined by seeded bad links.
#pragma once

#include <deque>
#include <list>
#include <string>
#include <vector>

#include "client/link/secure_client.h"
#include "server/net/udp_gate.h"

namespace gridfire::test {

using namespace std::chrono_literals;

/// 150 ms round trip, 20 ms of jitter and 5% loss each way.
constexpr protocol::LinkConditions kBadLink{.delay = 75ms, .jitter = 20ms, .loss = 0.05};

struct SimulatedPlayer {
  protocol::Path path;
  std::optional<client::SecureClient> link;
  client::Pilot pilot = [](const View& /*view*/, Command& /*command*/) {};
  std::optional<ai::Profile> profile;               ///< Replaces the pilot with a mind for each map.
  client::Observer observer;                        ///< Told of everything too.
  bool by_hand = false;                             ///< The test updates the link itself.
  bool cut_off = false;                             ///< Nothing passes either way.
  size_t widest_datagram = protocol::kMaxDatagram;  ///< Larger ones are lost on the way to the player.

  std::vector<protocol::Notice> notices;
  std::vector<client::SnapshotNews> snapshots;
  int corrections = 0;
  int shots = 0;
  size_t largest_datagram = 0;

  client::Client& client() { return *link->client(); }
  const View& view() { return *client().view(); }
  bool playing() { return link->client() != nullptr && !link->ending() && client().view() != nullptr; }

  template <class Notice>
  std::vector<Notice> heard() const {
    std::vector<Notice> found;
    for (const protocol::Notice& notice : notices)
      if (const auto* wanted = std::get_if<Notice>(&notice)) found.push_back(*wanted);
    return found;
  }

  std::shared_ptr<client::StoredMap> mind_map;
  std::unique_ptr<ai::Mind> mind;
};

class Simulation {
 public:
  /// Each of the options' maps is `layout`, furnished; without one, they are loaded by name.
  explicit Simulation(server::Options options, std::optional<Layout> layout = {}, uint64_t seed = 1);

  SimulatedPlayer& dial(client::DialPlan plan);
  SimulatedPlayer& join(const std::string& name, protocol::LinkConditions conditions = {});

  /// Starts a new connection from the player's address and port.
  void redial(SimulatedPlayer& player, client::DialPlan plan);

  void run(Duration duration);

  /// False if `patience` runs out first.
  bool run_until(const std::function<bool()>& done, Duration patience = 20s);

  Time now() const { return now_; }
  server::Server& server() { return server_; }
  const server::Match& match() const { return server_.match(); }

  /// The server's own record of a player, which a test may rearrange.
  server::Player& seat_of(SimulatedPlayer& player);

  std::vector<server::Event> journal;
  std::list<SimulatedPlayer> players;
  client::MapStore maps;

 private:
  void step(Time no_later_than);
  void update(SimulatedPlayer& player);
  server::ArenaPtr load(const std::string& name);

  std::optional<Layout> layout_;
  Random random_;
  Time now_{1000h};
  Time next_tick_ = now_;
  server::Server server_;
  server::UdpGate gate_;
  std::deque<std::pair<protocol::Path, Bytes>> to_players_;
};

/// An empty square room.
Layout hall(int side);

}  // namespace gridfire::test
