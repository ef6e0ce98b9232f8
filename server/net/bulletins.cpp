#include "server/net/bulletins.h"

#include <algorithm>
#include <utility>

namespace gridfire::server {
namespace {

/// Notices that will come round again, or can be missed, wait while a client has this much unacknowledged.
constexpr size_t kBusyBacklog = 2048;

constexpr int kNamesAtOnce = 8;

Team team_of(const Member& member, const Match& match) {
  return member.seat ? match.roster()[*member.seat].team() : Team::none;
}

bool hears(const Member& listener, const protocol::Chat& chat, const Match& match) {
  if (chat.spectator) return !listener.seat || (!chat.team_only && match.round().phase != Phase::playing);
  return !chat.team_only || team_of(listener, match) == chat.team;
}

protocol::Standing standing_of(const Roster& roster, PlayerId id) {
  const std::span<const PlayerId> ranking = roster.ranking();
  const size_t rival = ranking[0] == id ? 1 : 0;
  return {roster[id].score.points, std::min(roster[id].rank, roster.size()), roster.size(),
          rival < ranking.size() ? roster[ranking[rival]].score.points : 0};
}

protocol::Scoreboard scoreboard_page(const Roster& roster, int page) {
  return protocol::scoreboard_page(page, roster.size(),
                                   [&](int rank) { return roster[roster.ranking()[rank]].score_row(); });
}

void introduce(Connection& connection, const Roster& roster) {
  int left = kNamesAtOnce;
  const auto tell = [&](PlayerId id) {
    if (connection.told.names[index(id)] || left-- <= 0) return;
    connection.told.names.set(index(id));
    connection.post(protocol::Name{id, roster[id].name});
  };
  tell(connection.member->viewer());
  std::ranges::for_each(connection.interest().players, tell);
}

}  // namespace

void Bulletins::report(const Happenings& happenings, Members members, std::span<Connection* const> by_seat, Tick tick,
                       Time now) {
  const auto publish = [&](Bytes notice, auto&& is_for) {
    for (Connection* member : members)
      if (member->member->delay_ticks == 0 && is_for(member)) member->post(notice);
    held_.push_back({tick, std::move(notice)});
  };
  for (const protocol::Kill& kill : happenings.kills) {
    Bytes notice = protocol::encode_notice(kill);
    const std::array parties{by_seat[index(kill.killer.id)], by_seat[index(kill.victim.id)]};
    for (Connection* party : parties)
      if (party != nullptr) party->post(notice);
    if (kill_feed_.allow(now))
      publish(std::move(notice), [&](const Connection* other) {
        return other != parties[0] && other != parties[1] && other->backlog() < kBusyBacklog;
      });
  }
  for (const std::string& text : happenings.announcements)
    publish(protocol::encode_notice(announcement(text)), [](const Connection* /*member*/) { return true; });
}

void Bulletins::release(Tick shown, Members members) {
  for (; !held_.empty() && held_.front().tick <= shown; held_.pop_front())
    for (Connection* member : members)
      if (member->member->delay_ticks > 0) member->post(held_.front().notice);
}

void Bulletins::relay(Connection& from, const protocol::Say& say, const Match& match, Members members, Time now) {
  if (say.text.empty()) return;
  Member& sender = *from.member;
  const auto has_room = [&] {
    return chat_.allow(now) || (sender.reserved_chat.allow(now) && reserved_chat_.allow(now));
  };
  if (sender.muted || !sender.chat.allow(now) || !has_room()) {
    if (from.backlog() < kBusyBacklog)
      from.post(announcement(sender.muted ? "That was not sent: the operator has muted you."
                                          : "That was not sent: there is too much chat. Wait a moment."));
    return;
  }
  const Team team = team_of(sender, match);
  const protocol::Chat chat{sender.name, team, say.team_only && (team != Team::none || !sender.seat), !sender.seat,
                            say.text};
  const Bytes notice = protocol::encode_notice(chat);
  for (Connection* listener : members)
    if (hears(*listener->member, chat, match)) listener->post(notice);
}

void broadcast(const protocol::Notice& notice, Members members) {
  const Bytes bytes = protocol::encode_notice(notice);
  for (Connection* member : members) member->post(bytes);
}

protocol::Chat announcement(std::string text) { return {.text = std::move(text)}; }

void brief(Connection& connection, const Match& match, const World& world) {
  if (!connection.due(world.tick, 4) || connection.backlog() >= kBusyBacklog) return;
  Member& member = *connection.member;
  Told& told = connection.told;
  const bool slow_turn = connection.due(world.tick, 32);

  // In a crowd the teams' scores change every tick.
  const bool scores_only =
      told.round && world.round.mode == Mode::team_deathmatch && told.round->phase == world.round.phase;
  if (told.round != world.round && (slow_turn || !scores_only)) connection.post(told.round.emplace(world.round));
  introduce(connection, match.roster());
  if (member.score_page && (std::exchange(member.scores_due, false) || slow_turn))
    connection.post(scoreboard_page(match.roster(), *member.score_page));
  if (!member.seat || !slow_turn) return;
  const protocol::Standing standing = standing_of(match.roster(), *member.seat);
  if (std::exchange(told.standing, standing) != standing) connection.post(standing);
}

}  // namespace gridfire::server
