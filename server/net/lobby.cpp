#include "server/net/lobby.h"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/secure/keys.h"

namespace gridfire::server {
namespace {

using protocol::Reason;

/// A connection that was heard from more lately than this is another window of the same player's, not a drop.
constexpr std::chrono::milliseconds kQuiet{250};

const char* why_locked_out(const protocol::Join& join, bool confidential) {
  if (!join.invite.empty() && join.password.empty()) return "This invite has expired, or was revoked.";
  if (!confidential) return "This game is private, and a password is not safe without HTTPS. Ask for an invite link.";
  return join.password.empty() ? "This server needs a password." : "The password is wrong.";
}

}  // namespace

Lobby::Lobby(const Options& options, Match& match, HouseBots& bots)
    : options_(options), match_(match), bots_(bots), by_seat_(kMaxPlayers) {}

std::optional<protocol::Farewell> Lobby::objection(const protocol::Join& join, bool invited, bool confidential) const {
  const bool knows_password = confidential && protocol::same_secret(join.password, options_.password);
  if (!options_.password.empty() && !invited && !knows_password)
    return {{Reason::wrong_password, why_locked_out(join, confidential)}};
  if (has_room(join.spectate)) return std::nullopt;
  if (join.spectate)
    return {{Reason::full, fmt::format("The server has no room for more spectators (max-spectators is {}).",
                                       options_.max_spectators)}};
  return {{Reason::full, fmt::format("The server is full (max-players is {}).", options_.max_players)}};
}

bool Lobby::has_room(bool spectator) const {
  const int playing = match_.roster().humans();
  return spectator ? std::ssize(members_) - playing < options_.max_spectators : playing < options_.max_players;
}

Connection* Lobby::predecessor(const protocol::Join& join, Time now) const {
  const auto found = std::ranges::find_if(members_, [&](const Connection* other) {
    return join.identity != 0 && other->member->identity == join.identity && now - other->last_heard() > kQuiet;
  });
  return found != members_.end() ? *found : nullptr;
}

void Lobby::admit(Connection& connection, const protocol::Join& join, Time now) {
  connection.member = {join.name.empty() ? "Player" : join.name, join.identity};
  members_.push_back(&connection);
  if (!join.spectate) seat(connection, Team::none, now);
  stage(connection);
}

void Lobby::remove(Connection& connection, Time now) {
  unseat(*connection.member, now);
  std::erase(members_, &connection);
  connection.member.reset();
}

void Lobby::seat(Connection& connection, Team team, Time now) {
  Member& member = *connection.member;
  Absentee before{.team = team};
  const auto kept = std::ranges::find(absentees_, member.identity, &Absentee::identity);
  if (kept != absentees_.end()) {
    if (now - kept->left <= kScoreKeptFor) before = *kept;
    absentees_.erase(kept);
  }
  if (match_.roster().size() >= options_.max_players) bots_.give_way(match_);
  Player& player = match_.join(member.name, false, team != Team::none ? team : before.team);
  player.score = before.score;
  member.name = player.name;
  member.seat = player.id();
  by_seat_[index(player.id())] = &connection;
  on_seated(player.id());
}

void Lobby::unseat(Member& member, Time now) {
  if (!member.seat) return;
  const Player& player = match_.roster()[*member.seat];
  if (member.identity != 0) absentees_.push_back({member.identity, now, player.score, player.team()});
  while (!absentees_.empty() && (absentees_.size() > kMaxPlayers || now - absentees_.front().left > kScoreKeptFor))
    absentees_.pop_front();
  by_seat_[index(*member.seat)] = nullptr;
  match_.leave(*member.seat);
  member.seat.reset();
}

void Lobby::choose_role(Connection& connection, protocol::ChooseRole role, Time now) {
  Member& member = *connection.member;
  const bool changes_team = member.seat && !role.spectate && match_.round().has_teams() && role.team != Team::none &&
                            role.team != match_.roster()[*member.seat].team();
  if (!changes_team && role.spectate != member.seat.has_value()) return;
  if (!member.role_changes.allow(now))
    return connection.post(announcement("Wait a few seconds before you change again."));
  if (changes_team) {
    if (match_.round().phase == Phase::results)
      return connection.post(announcement("You can change teams when the next round starts."));
    if (!match_.roster().has_room(role.team)) return connection.post(announcement("That would make the teams uneven."));
    return match_.change_team(*member.seat, role.team);
  }
  if (!has_room(role.spectate))
    return connection.post(
        announcement(role.spectate ? "There is no room for more spectators." : "The match is full."));
  if (role.spectate)
    unseat(member, now);
  else
    seat(connection, role.team, now);
  stage(connection);
}

/// A delay keeps a spectator from telling a player where the enemy is. With only bots playing there is no one to tell.
int Lobby::spectator_delay() const {
  return match_.roster().humans() > 0 ? ticks_in(match_.rules().spectator_delay) : 0;
}

const World* Lobby::delayed_world(const Member& spectator) const {
  return match_.history().find(match_.history().newest().tick - spectator.delay_ticks);
}

void Lobby::follow(Member& spectator, bool backward) const {
  const World* world = delayed_world(spectator);
  if (world == nullptr || world->present.empty()) return;
  const std::vector<PlayerId>& players = world->present;
  const ptrdiff_t place =
      backward ? std::ranges::lower_bound(players, spectator.followed) - players.begin() + std::ssize(players) - 1
               : std::ranges::upper_bound(players, spectator.followed) - players.begin();
  spectator.followed = players[place % std::ssize(players)];
}

const World* Lobby::world_for(Connection& connection) {
  Member& member = *connection.member;
  if (member.seat) return &match_.history().newest();
  if (member.delay_ticks != spectator_delay()) stage(connection);
  const World* world = delayed_world(member);
  if (world == nullptr || world->present.empty()) return nullptr;
  if (!std::ranges::binary_search(world->present, member.followed)) follow(member, false);
  return world;
}

void Lobby::on_new_round() {
  absentees_.clear();
  for (Connection* connection : members_) {
    connection->member->vote.reset();
    stage(*connection);
  }
}

void Lobby::on_warm_up_ended() {
  for (Absentee& absentee : absentees_) absentee.score = {};
}

void Lobby::on_seated(PlayerId seat) {
  for (Connection* connection : members_) connection->told.names.reset(index(seat));
}

void Lobby::stage(Connection& connection) {
  Member& member = *connection.member;
  member.delay_ticks = member.seat ? 0 : spectator_delay();
  connection.restage({.server_name = options_.name,
                      .map = match_.arena()->id,
                      .spectating = !member.seat,
                      .delay_ticks = member.delay_ticks});
}

}  // namespace gridfire::server
