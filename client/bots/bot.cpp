#include "client/bots/bot.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "shared/text/plain_text.h"

namespace gridfire::bots {

Bot::Bot(const Plan& plan, Ticket ticket, client::MapStore& maps, Tally& tally, Time now)
    : plan_(plan),
      ticket_(ticket),
      tally_(tally),
      dialled_(now),
      counted_until_(now),
      pilot_([this](const View& view, Command& command) { steer(view, command); }),
      link_(plan.servers[plan.server_of(ticket.seat)]->dial({.join = {.name = plan.name_of(ticket.seat),
                                                                      .password = plan.password,
                                                                      .identity = plan.identity + ticket.seat},
                                                             .conditions = plan.conditions,
                                                             .seed = ticket.seed},
                                                            maps, observer(), now)) {}

client::Observer Bot::observer() {
  return {.on_notice = [this](const protocol::Notice& notice) { on_notice(notice); },
          .on_own_shot = [this](const Discharge& /*shot*/) { ++counts().shots; },
          .on_snapshot = [this](const client::SnapshotNews& news) { on_snapshot(news); }};
}

std::optional<Time> Bot::update(Time now) {
  const Time next = link_->update(now, pilot_);
  const Link::Traffic traffic = link_->traffic();
  if (joined()) {
    counts().played += now - counted_until_;
    counts().down_bytes += static_cast<int64_t>(traffic.received - counted_traffic_.received);
    counts().up_bytes += static_cast<int64_t>(traffic.sent - counted_traffic_.sent);
  }
  counted_until_ = now;
  counted_traffic_ = traffic;

  if (const std::optional<protocol::Farewell>& ending = link_->ending()) {
    count_silence(now);
    fail(name_of(ending->reason), ending->text,
         ending->reason == protocol::Reason::timed_out ? Fate::unanswered : Fate::refused);
    return std::nullopt;
  }
  if (joined() || now - dialled_ < kJoinWithin) return next;
  fail("no_snapshot", fmt::format("The map and a first snapshot did not come within {} s.", kJoinWithin.count()),
       Fate::unanswered);
  return std::nullopt;
}

Duration Bot::silence(Time now) const {
  const client::Client& client = *link_->client();
  return now - (client.view() != nullptr ? *last_snapshot_ : client.last_heard());
}

void Bot::count_silence(Time now) {
  if (!joined()) return;
  const Duration gap = silence(now);
  // Until then the snapshots may just be on their way.
  if (gap < std::chrono::milliseconds(100) + plan_.conditions.stall) return;
  tally_.record(ticket_.seat, Timing::snapshot_gap, gap);
  const int64_t ticks = gap / kTickDuration;
  for (const auto sum : {&Counts::ticks, &Counts::commanded_ticks, &Counts::unsteady_ticks}) counts().*sum += ticks;
}

void Bot::fail(std::string_view reason, const std::string& message, Fate before_joining) {
  const Failure failure{joined() ? Fate::dropped : before_joining, std::string(reason), plan_.server_of(ticket_.seat)};
  tally_.attendance += {.failures = {{failure, {1, message}}}};
}

Venue& Bot::venue() {
  Venue& venue = tally_.attendance.venues[plan_.server_of(ticket_.seat)];
  venue.name = link_->client()->stage()->server_name;
  return venue;
}

void Bot::steer(const View& view, Command& command) {
  if (const std::shared_ptr<client::StoredMap>& map = link_->client()->stored_map(); map != map_) {
    mind_ = plan_.make_mind(ticket_.seat, *map->map(), map->navigation(), ticket_.seed);
    map_ = map;
    venue().maps.insert(plain_text(map->map()->layout().title, protocol::kMaxServerNameBytes));
  }
  const client::Pilot pilot = client::pilot_of(*mind_);
  pilot(view, command);
}

void Bot::on_notice(const protocol::Notice& notice) {
  client::Client& client = *link_->client();
  // Multiples of the golden ratio fall evenly over the tick, however many bots there are.
  if (std::holds_alternative<protocol::Stage>(notice))
    client.act_in_crowd(std::fmod(static_cast<double>(ticket_.seat) * std::numbers::phi, 1));
  if (const auto* round = std::get_if<Round>(&notice); round != nullptr && client.stage())
    venue().mode = kModeNames[static_cast<size_t>(round->mode)];
  // Many hear of each kill, so only the killer counts it.
  if (const auto* kill = std::get_if<protocol::Kill>(&notice); kill != nullptr && client.view() != nullptr)
    counts().kills += kill->killer.id == client.view()->vitals.id ? 1 : 0;
}

void Bot::on_snapshot(const client::SnapshotNews& news) {
  const size_t seat = ticket_.seat;
  if (const std::optional<Time> last = std::exchange(last_snapshot_, news.arrived)) {
    tally_.record(seat, Timing::snapshot_gap, news.arrived - *last);
  } else {
    tally_.record(seat, Timing::join, news.arrived - dialled_);
    ++(ticket_.replaces ? tally_.attendance.rejoined : tally_.attendance.connected);
  }
  if (news.round_trip) tally_.record(seat, Timing::round_trip, *news.round_trip);
  if (news.command_to_ack) tally_.record(seat, Timing::command_to_ack, *news.command_to_ack);

  Counts& sums = counts();
  ++sums.snapshots;
  sums.players_seen += static_cast<int64_t>(news.players);
  sums.corrections += news.corrected ? 1 : 0;
  // A late snapshot's tick was counted, as missing, when a newer one came.
  const int ticks = news.ticks_since_last;
  if (ticks < 0) return;
  sums.ticks += std::max(ticks, 1);
  if (ticks == 0) commanding_ = false;
  if (commanding_) {
    sums.commanded_ticks += ticks;
    sums.unsteady_ticks += std::min(std::abs(ticks - news.commands_applied), ticks);
  }
  commanding_ = commanding_ || news.commands_applied > 0;
}

}  // namespace gridfire::bots
