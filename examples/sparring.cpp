#include "examples/sparring.h"

#include <stdexcept>
#include <utility>

#include "maps/formats/load.h"
#include "server/net/server.h"
#include "shared/text/bad_input.h"

namespace gridfire::examples {
namespace {

/// Holds the server's packets until the client's turn.
struct Mailbox final : server::Peer {
  void send(ByteView packet) override { packets.emplace_back(packet.begin(), packet.end()); }
  void close() override {}
  protocol::Address address() const override { return {}; }

  std::vector<Bytes> packets;
};

std::vector<protocol::ScoreRow> scores_of(server::Roster roster) {
  roster.rank();
  std::vector<protocol::ScoreRow> rows;
  for (const PlayerId id : roster.ranking()) {
    const server::Player& player = roster[id];
    rows.push_back({player.party(), player.bot, player.score.points, player.score.kills, player.score.deaths});
  }
  return rows;
}

}  // namespace

std::vector<protocol::ScoreRow> spar(const Bout& bout, const bots::MindMaker& make_mind) {
  const auto arena = std::make_shared<const server::Arena>(bout.map, maps::load_map(bout.map, bout.seed));
  if (!arena->supports(bout.mode)) throw BadInput(bout.map + " has no flags, so it cannot host capture-the-flag");
  // No limit ends the round, so the server never loads another map.
  const server::Options options{.maps = {bout.map},
                                .rules = {.mode = bout.mode, .score_limit = 1'000'000, .time_limit = {}, .warm_up = {}},
                                .max_players = bout.bots + 1,
                                .bots = bout.bots + 1,
                                .bot_skill = bout.skill};
  Time now;
  Mailbox mailbox;
  server::Server server(
      options, arena, {}, [](const server::Event& /*event*/) {}, bout.seed);
  server::Connection& connection = server.connect(mailbox, now);
  client::MapStore maps;
  client::Client client(
      {bout.name}, maps, [&](ByteView packet) { server.receive(connection, packet, now); }, {}, now);
  const std::unique_ptr<ai::Mind> mind = make_mind(0, arena->map, arena->navigation, bout.seed);
  const client::Pilot pilot = client::pilot_of(*mind);

  for (Time next_tick = now; next_tick < Time() + bout.duration;) {
    now = std::min(next_tick, client.next_update());
    client.update(now, pilot);
    if (now == next_tick) {
      server.tick(now);
      next_tick += kTickDuration;
    }
    for (const Bytes& packet : std::exchange(mailbox.packets, {})) client.receive(packet, now);
    if (client.ending()) throw std::runtime_error(client.ending()->text);
  }
  return scores_of(server.match().roster());
}

}  // namespace gridfire::examples
