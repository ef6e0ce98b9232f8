#include "server/ops/moderation.h"

#include <algorithm>

#include <fmt/core.h>

#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::server {
namespace {

Connection& find_member(const Server& server, const std::string& who) {
  std::vector<Connection*> found;
  for (Connection* connection : server.members()) {
    // A number wins, so that no name can shield anyone.
    if (std::to_string(connection->number()) == who) return *connection;
    if (connection->member->name == who) found.push_back(connection);
  }
  if (found.size() == 1) return *found[0];
  throw BadInput(fmt::format("'{}' is the name or number of {}; see 'admin players'", plain_text(who, 80),
                             found.empty() ? "no one here" : "more than one person"));
}

}  // namespace

// The name comes last, where it cannot pass for another column.
std::string list_players(const Server& server) {
  constexpr std::string_view kRow = "{:<7} {:<24} {:<15} {:>5} {:>5}  {}\n";
  const Roster& roster = server.match().roster();
  std::string text = fmt::format(kRow, "NUMBER", "ADDRESS", "ROLE", "PING", "SCORE", "NAME");
  for (const Connection* connection : server.members()) {
    const Member& member = *connection->member;
    text += fmt::format(kRow, connection->number(), to_string(connection->peer().address()),
                        std::string(member.seat ? "player" : "spectator") + (member.muted ? ",muted" : ""),
                        static_cast<int>(to_milliseconds(connection->round_trip())),
                        member.seat ? roster[*member.seat].score.points : 0, member.name);
  }
  for (const PlayerId id : roster.ranking())
    if (roster[id].bot) text += fmt::format(kRow, "-", "-", "bot", "-", roster[id].score.points, roster[id].name);
  return text;
}

std::string kick(Server& server, const std::string& who, const std::string& reason, Time now) {
  Connection& connection = find_member(server, who);
  std::string reply = fmt::format("Kicked {}.\n", connection.member->name);
  server.dismiss(connection,
                 {protocol::Reason::kicked, reason.empty() ? "You were kicked." : "You were kicked: " + reason}, now);
  return reply;
}

std::string set_muted(Server& server, const std::string& who, bool muted) {
  Connection& connection = find_member(server, who);
  Member& member = *connection.member;
  member.muted = muted;
  if (muted && member.identity != 0)
    server.door().muted.insert(member.identity);
  else
    server.door().muted.erase(member.identity);
  connection.post(announcement(muted ? "The operator has muted you." : "You may chat again."));
  return fmt::format("{} {}.\n", muted ? "Muted" : "Unmuted", member.name);
}

BanTarget ban_target(const Server& server, const std::string& who, bool force) {
  const std::optional<protocol::Subnet> typed = protocol::parse_subnet(who);
  BanTarget target{typed ? *typed : household(find_member(server, who).peer().address().ip)};
  const auto covered = [&](const protocol::Ip& ip) { return target.subnet.contains(ip); };
  target.people = static_cast<int>(std::ranges::count_if(
      server.members(), covered, [](const Connection* member) { return member->peer().address().ip; }));
  if (force) return target;
  if (std::ranges::any_of(server.door().limits().gateways, covered))
    throw BadInput(
        fmt::format("{} covers the gateway, from which Docker's proxy makes every player seem to come. "
                    "Use kick and a password, or add --force to shut them all out",
                    to_string(target.subnet)));
  if (target.people > 1)
    throw BadInput(fmt::format("{} people here come from {}. Use kick, or add --force to ban them all", target.people,
                               to_string(target.subnet)));
  return target;
}

}  // namespace gridfire::server
