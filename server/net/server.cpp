#include "server/net/server.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "protocol/messages/map_codec.h"

namespace gridfire::server {
namespace {

using protocol::Reason;

constexpr std::chrono::seconds kJoinWithin{5};

/// A farewell is repeated for this long, in answer to each packet.
constexpr std::chrono::seconds kLinger{1};

/// About 2 ms of sending.
constexpr int kMaxBlocksInTick = 512;

}  // namespace

Server::Server(Options options, ArenaPtr arena, ArenaLoader loader, Journal journal, uint64_t seed, Tick first_tick)
    : options_(std::move(options)),
      journal_(std::move(journal)),
      match_(options_.rules, std::move(arena), seed, first_tick),
      bots_(options_.bot_profile, options_.bot_skill, ~seed),
      lobby_(options_, match_, bots_),
      door_(options_.limits, journal_),
      rotation_(options_.maps, std::move(loader)) {}

Connection& Server::connect(Peer& peer, Time now) {
  return *connections_.emplace_back(
      std::make_unique<Connection>(peer, connections_made_++, options_.max_datagram, now));
}

void Server::receive(Connection& connection, ByteView bytes, Time arrived) {
  if (connection.farewell) return connection.send({.farewell = connection.farewell}, buffers_);
  const std::optional<protocol::ClientPacket> packet = buffers_.codec.read_client_packet(bytes);
  if (!packet) return dismiss(connection, {Reason::bad_message, "The client sent a malformed packet."}, arrived);
  connection.receive(*packet, arrived);
  while (const std::optional<Bytes> message = connection.take_request()) {
    const std::optional<protocol::Request> request = protocol::decode_request(*message);
    if (!request)
      dismiss(connection, {Reason::bad_message, "The client sent a malformed request."}, arrived);
    else if (connection.requests.allow(arrived))
      on_request(connection, *request, arrived);
    if (connection.farewell) return;
  }
  if (packet->leaving) {
    depart(connection, name_of(Reason::quit), arrived);
    connection.farewell = {Reason::quit};
    connection.closes = arrived;
  } else if (connection.member) {
    send_blocks(connection, packet->wanted_blocks, arrived);
  }
}

void Server::on_request(Connection& connection, const protocol::Request& request, Time now) {
  using namespace protocol;
  const auto* join = std::get_if<Join>(&request);
  if ((join != nullptr) == connection.member.has_value())
    return dismiss(connection, {Reason::bad_message, "The client must ask to join first, and once."}, now);
  if (join != nullptr) return on_join(connection, *join, now);

  Member& member = *connection.member;
  if (const auto* say = std::get_if<Say>(&request)) bulletins_.relay(connection, *say, match_, members(), now);
  if (const auto* role = std::get_if<ChooseRole>(&request)) lobby_.choose_role(connection, *role, now);
  if (const auto* follow = std::get_if<Follow>(&request)) lobby_.follow(member, follow->backward);
  if (const auto* vote = std::get_if<Vote>(&request)) member.vote = vote->choice;
  if (const auto* show = std::get_if<ShowScores>(&request)) {
    member.score_page = show->page;
    member.scores_due = true;
  }
}

void Server::on_join(Connection& connection, const protocol::Join& join, Time now) {
  if (Connection* earlier = lobby_.predecessor(join, now))
    dismiss(*earlier, {Reason::replaced, "You joined again from elsewhere."}, now);
  const protocol::Ip ip = connection.peer().address().ip;
  std::optional<protocol::Farewell> objection = door_.objection(ip, members(), now);
  if (!objection)
    objection = lobby_.objection(join, door_.is_invite(join.invite, now), connection.peer().confidential());
  if (objection && objection->reason == Reason::wrong_password && !join.password.empty())
    door_.on_wrong_password(ip, now);
  if (objection) return dismiss(connection, std::move(*objection), now);
  lobby_.admit(connection, join, now);
  connection.member->muted = door_.muted.contains(join.identity);
  journal_({"join",
            {{"name", connection.member->name},
             {"address", to_string(connection.peer().address())},
             {"role", join.spectate ? "spectator" : "player"}}});
}

void Server::send_blocks(Connection& connection, std::span<const uint32_t> blocks, Time now) {
  const Arena& arena = *match_.arena();
  for (const uint32_t number : blocks) {
    if (number >= protocol::block_count(arena.id) || blocks_sent_ >= kMaxBlocksInTick ||
        connection.blocks_sent >= 2 * static_cast<int>(protocol::kMaxWantedBlocks))
      return;
    if (!connection.may_have_block(number, now)) continue;
    ++blocks_sent_;
    ++connection.blocks_sent;
    const ByteView rest = ByteView(arena.packed).subspan(number * protocol::kMapBlockBytes);
    connection.send({.block = {{arena.id.hash, number, rest.first(std::min(rest.size(), protocol::kMapBlockBytes))}}},
                    buffers_);
  }
}

void Server::depart(Connection& connection, std::string_view reason, Time now) {
  Event event{connection.member ? "leave" : "refuse",
              {{"address", to_string(connection.peer().address())}, {"reason", std::string(reason)}}};
  if (connection.member) {
    event.fields.insert(event.fields.begin(), {"name", connection.member->name});
    lobby_.remove(connection, now);
  }
  journal_(event);
}

void Server::dismiss(Connection& connection, protocol::Farewell farewell, Time now) {
  if (connection.farewell) return;
  depart(connection, name_of(farewell.reason), now);
  connection.farewell = std::move(farewell);
  connection.closes = now + kLinger;
  connection.send({.farewell = connection.farewell}, buffers_);
}

void Server::on_moved(Connection& connection, Time now) {
  if (!connection.member) return;
  if (auto objection = door_.objection_to_move(connection.peer().address().ip, members(), now))
    dismiss(connection, std::move(*objection), now);
}

void Server::hang_up(Connection& connection, std::string_view reason, Time now) {
  if (!connection.farewell) depart(connection, reason, now);
  std::erase_if(connections_, [&](const auto& owned) { return owned.get() == &connection; });
}

void Server::shut_down(Time now) {
  for (const auto& connection : connections_)
    dismiss(*connection, {Reason::shutdown, "The server has shut down."}, now);
  // There will be no one to repeat it.
  for (int repeat = 0; repeat < 2; ++repeat)
    for (const auto& connection : connections_) connection->send({.farewell = connection->farewell}, buffers_);
}

void Server::tick(Time now) {
  blocks_sent_ = 0;
  prune_connections(now);
  advance_rotation();
  bots_.fill(match_, std::min(options_.bots, options_.max_players), [&](PlayerId seat) { lobby_.on_seated(seat); });
  for_each_prefetched(
      members(), std::mem_fn(&Connection::prefetch_to_play),
      [](const Connection* connection) { connection->commands.prefetch_next(); },
      [&](Connection* connection) { play_commands(*connection, now); });
  bots_.play(match_);
  report(match_.finish_tick(), now);
  for_each_prefetched(members(), std::mem_fn(&Connection::prefetch_to_send), std::mem_fn(&Connection::prefetch_lists),
                      [&](Connection* connection) { send_tick(*connection, now); });
}

void Server::send_tick(Connection& connection, Time now) {
  const World* world = lobby_.world_for(connection);
  if (!ballot_.choices.empty() && connection.told.ballot != ballot_) connection.post(connection.told.ballot = ballot_);
  if (world != nullptr) brief(connection, match_, *world);
  connection.send_tick(match_, world, now, buffers_);
}

void Server::prune_connections(Time now) {
  std::erase_if(connections_, [&](const std::unique_ptr<Connection>& connection) {
    connection->blocks_sent = 0;
    if (connection->overflowed())
      dismiss(*connection, {Reason::overflow, "The connection was too slow to keep up with the match."}, now);
    if (connection->member ? now - connection->last_heard() > protocol::kSilenceLimit
                           : now - connection->opened() > kJoinWithin)
      dismiss(*connection, {Reason::timed_out, "The server heard nothing from you for too long."}, now);
    if (!connection->farewell || now < connection->closes) return false;
    connection->peer().close();
    return true;
  });
}

void Server::play_commands(Connection& connection, Time now) {
  const std::span<const CommandQueue::Waiting> spent = connection.commands.spend();
  const std::optional<PlayerId> seat = connection.member->seat;
  if (!seat) return;
  for (const auto& [command, arrived] : spent) {
    match_.play(*seat, command);
    connection.look_ahead.note(command, match_.tick());
    queue_counts_.waited += now - arrived;
  }
  Player& player = match_.roster()[*seat];
  player.ping_ms = static_cast<int>(std::chrono::round<std::chrono::milliseconds>(connection.round_trip()).count());
  queue_counts_.ticks += player.in_play ? 1 : 0;
  queue_counts_.steady_ticks += spent.size() == 1 ? 1 : 0;
  queue_counts_.commands += spent.size();
}

void Server::report(const Happenings& happenings, Time now) {
  const Tick tick = match_.history().newest().tick;
  bulletins_.report(happenings, members(), lobby_.by_seat(), tick, now);
  bulletins_.release(tick - lobby_.spectator_delay(), members());
  if (happenings.phase_changed && match_.round().phase == Phase::playing) lobby_.on_warm_up_ended();
  if (happenings.phase_changed && match_.round().phase == Phase::results)
    journal_({"result", {{"map", match_.arena()->name}, {"verdict", happenings.announcements.back()}}});
}

void Server::advance_rotation() {
  const Round& round = match_.round();
  if (round.phase == Phase::results && !rotation_.loading() && match_.tick().raw % 16 == 0) {
    protocol::Ballot counted = rotation_.ballot();
    for (const Connection* voter : members())
      if (const auto vote = voter->member->vote; vote && *vote < counted.choices.size()) ++counted.choices[*vote].votes;
    ballot_ = std::move(counted);
    if (match_.tick() >= *round.ends) rotation_.elect(ballot_);
  }
  std::optional<ArenaPtr> next;
  try {
    next = rotation_.take_loaded();
  } catch (const std::exception& error) {
    journal_({"map_failed", {{"error", error.what()}}});
    next = match_.arena();
  }
  if (next) start_round(std::move(*next));
}

void Server::start_round(ArenaPtr arena) {
  // A delayed spectator will not see the last of the round, but still hears how it ended.
  bulletins_.release(match_.tick(), members());
  rotation_.abandon();
  bots_.forget_map();
  match_.start_round(std::move(arena), options_.rules.mode);
  ballot_ = {};
  lobby_.on_new_round();
  journal_(
      {"round",
       {{"map", match_.arena()->name}, {"mode", std::string(kModeNames[static_cast<size_t>(match_.round().mode)])}}});
}

}  // namespace gridfire::server
