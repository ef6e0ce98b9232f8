#include "server/ops/status.h"

#include <nlohmann/json.hpp>

namespace gridfire::server {
namespace {

constexpr auto kPhaseNames = std::to_array<std::string_view>({"warm-up", "playing", "results"});

/// More than fit a datagram.
constexpr size_t kMostListed = 120;

query::Info info_of(const Server& server) {
  const Match& match = server.match();
  return {.name = server.options().name,
          .map = match.arena()->name,
          .mode = match.round().mode,
          .players = match.roster().size(),
          .max_players = server.options().max_players,
          .bots = match.roster().size() - match.roster().humans(),
          .password = !server.options().password.empty(),
          .release = GRIDFIRE_VERSION};
}

}  // namespace

Status status_of(const Server& server) {
  const Roster& roster = server.match().roster();
  Status status{info_of(server), server.match().round().phase,
                static_cast<int>(server.members().size()) - roster.humans(), server.door().closes.has_value()};
  status.players.reserve(roster.ranking().size());
  for (const PlayerId id : roster.ranking()) status.players.push_back(roster[id]);
  return status;
}

std::string to_json(const Status& status) {
  using Json = nlohmann::ordered_json;
  Json players = Json::array();
  for (const Player& player : status.players)
    players.push_back({{"name", player.name},
                       {"bot", player.bot},
                       {"score", player.score.points},
                       {"kills", player.score.kills},
                       {"deaths", player.score.deaths},
                       {"ping_ms", player.ping_ms}});
  const query::Info& info = status.info;
  const Json whole{{"name", info.name},
                   {"map", info.map},
                   {"mode", kModeNames[static_cast<size_t>(info.mode)]},
                   {"phase", kPhaseNames[static_cast<size_t>(status.phase)]},
                   {"version", info.release},
                   {"password", info.password},
                   {"max_players", info.max_players},
                   {"spectators", status.spectators},
                   {"draining", status.draining},
                   {"players", players}};
  return whole.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

query::Answer describe(const Server& server, query::Topic topic, Time now) {
  if (topic == query::Topic::info) return info_of(server);
  const Roster& roster = server.match().roster();
  query::Players players;
  for (const PlayerId id : roster.ranking().first(std::min(roster.ranking().size(), kMostListed))) {
    const Connection* connection = server.connection_of(id);
    players.push_back({roster[id].name, roster[id].score.points,
                       connection != nullptr ? static_cast<float>(to_seconds(now - connection->opened())) : 0});
  }
  return players;
}

}  // namespace gridfire::server
