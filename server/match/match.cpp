#include "server/match/match.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "protocol/messages/snapshot.h"
#include "server/match/referee.h"
#include "server/match/spawning.h"

namespace gridfire::server {
namespace {

/// Choosing a spawn looks at every player, so a crowd comes back over several ticks.
constexpr int kMaxSpawnsInTick = 32;
constexpr int kRankEveryTicks = 15;

static_assert(kMaxRewindTicks < protocol::kBaselineTicks, "the history serves both");

Condition condition_of(const Player& player) {
  if (!player.state.alive()) return Condition::dead;
  if (player.shield_left > 0) return Condition::shielded;
  return player.flinch_left > 0 ? Condition::hurt : Condition::normal;
}

SeenPlayer appearance(const Player& player) {
  return protocol::at_wire_precision(SeenPlayer{player.id(), player.state.facing, player.state.position,
                                                condition_of(player), player.team(), player.vitals.has_flag,
                                                player.spawns});
}

/// A command's claims about time, held to what an honest client on a slow link could claim.
Command clamped(Command command, Tick now) {
  command.tick = now + std::clamp(command.tick - now, -kMaxRewindTicks, kMaxLeadTicks);
  command.seen = Moment::after(
      now, std::clamp<int64_t>(command.seen.since(now), -kMaxRewindTicks * Moment::kSteps, -Moment::kSteps));
  return command;
}

}  // namespace

Match::Match(const Rules& rules, ArenaPtr arena, uint64_t seed, Tick first_tick)
    : rules_(rules),
      random_(seed),
      tick_(first_tick),
      history_(protocol::kBaselineTicks + ticks_in(rules.spectator_delay)) {
  start_round(std::move(arena), rules.mode);
}

void Match::start_round(ArenaPtr arena, Mode mode) {
  arena_ = std::move(arena);
  ++round_number_;
  rules_.mode = mode;
  const bool had_teams = round_.has_teams();
  round_ = {arena_->supports(mode) ? mode : Mode::team_deathmatch};
  reset_scores_and_items();
  doors_.clear();
  // Empty seats too, since a World has every seat and all must be on its map.
  for (size_t seat = 0; seat < roster_.seat_count(); ++seat) sideline(roster_[static_cast<PlayerId>(seat)]);
  if (round_.has_teams() != had_teams)
    for (size_t turn = 0; const PlayerId id : roster_.ranking())
      roster_[id].vitals.team = round_.has_teams() ? kTeams[turn++ % kTeams.size()] : Team::none;
  if (round_.has_teams()) even_teams();
  history_.clear();
  record();
}

Player& Match::join(const std::string& name, bool bot, Team preferred) {
  Player& player = roster_.add(name, bot, Team::none);
  if (round_.has_teams())
    player.vitals.team = preferred != Team::none && roster_.has_room(preferred) ? preferred : roster_.smaller_team();
  sideline(player);
  return player;
}

void Match::leave(PlayerId id) {
  flags_.drop(roster_[id], round_, tick_);
  sideline(roster_[id]);
  combat_.forget(id);
  roster_.remove(id);
}

void Match::change_team(PlayerId id, Team team) {
  Player& player = roster_[id];
  flags_.drop(player, round_, tick_);
  player.fall(kRespawnTicks);
  player.vitals.team = team;
}

/// People who left may have made them uneven. The lowest in the ranking move.
void Match::even_teams() {
  const Team smaller = roster_.smaller_team();
  int moves = (roster_.count(opponent(smaller)) - roster_.count(smaller)) / 2;
  for (const PlayerId id : std::views::reverse(roster_.ranking()))
    if (roster_[id].team() != smaller && moves-- > 0) roster_[id].vitals.team = smaller;
}

void Match::sideline(Player& player) {
  player.fall(0);
  player.in_play = false;
  const Spawn lookout = random_.pick(arena_->map.layout().spawns);
  player.state.position = lookout.position;
  player.state.facing = lookout.facing;
}

void Match::play(PlayerId id, Command command) {
  Player& player = roster_[id];
  player.in_play = true;
  command = clamped(command, tick_);
  const std::optional<Discharge> shot = apply(arena_->map, doors_, player.state, command);
  if (!shot) return;
  player.shield_left = 0;
  shots_.push_back({id, shot->weapon, shot->aim});
  if (round_.phase != Phase::results)
    combat_.judge(arena_->map, doors_.at(eye_moment(command.tick, command.trail)), history_, player, *shot,
                  command.seen);
}

const Happenings& Match::finish_tick() {
  settle_shots();
  pickups_.bring_back_due(tick_);
  flags_.return_due(*arena_, round_, tick_);
  tend_players();
  doors_.forget_shut_before(tick_ - protocol::kBaselineTicks);

  happenings_.announcements = std::exchange(flags_.news, {});
  happenings_.phase_changed = referee(rules_, roster_, tick_, round_);
  if (happenings_.phase_changed && round_.phase == Phase::playing) {
    reset_scores_and_items();
    for (const PlayerId id : roster_.ids()) roster_[id].fall(0);
  }
  if (happenings_.phase_changed || tick_.raw % kRankEveryTicks == 0) roster_.rank();
  if (happenings_.phase_changed && round_.phase == Phase::results)
    happenings_.announcements.push_back(verdict(roster_, round_));
  record();
  return happenings_;
}

void Match::reset_scores_and_items() {
  pickups_.bring_back_all();
  for (const Team team : kTeams) {
    round_.side(team).score = 0;
    send_flag_home(*arena_, round_, team);
  }
  for (const PlayerId id : roster_.ids()) {
    roster_[id].score = {};
    roster_[id].vitals.has_flag = false;
  }
}

void Match::settle_shots() {
  happenings_.kills.clear();
  combat_.settle(roster_, happenings_.kills);
  for (const protocol::Kill& kill : happenings_.kills) {
    flags_.drop(roster_[kill.victim.id], round_, tick_);
    if (round_.mode == Mode::team_deathmatch) ++round_.side(kill.killer.team).score;
  }
}

void Match::tend_players() {
  int spawned = 0;
  for (const PlayerId id : roster_.ids()) {
    Player& player = roster_[id];
    for (int* countdown : {&player.respawn_in, &player.shield_left, &player.flinch_left})
      *countdown = std::max(*countdown - 1, 0);
    if (player.state.alive()) {
      pickups_.collect(*arena_, player, tick_);
      if (round_.mode == Mode::capture_the_flag && round_.phase != Phase::results)
        flags_.touch(*arena_, player, round_);
    } else if (player.in_play && player.respawn_in == 0 && spawned++ < kMaxSpawnsInTick) {
      respawn(player);
    }
    player.vitals.shielded = player.shield_left > 0;
  }
}

void Match::respawn(Player& player) {
  bodies_.resize(roster_.seat_count(), {.condition = Condition::dead});
  const Spawn spawn = choose_spawn(arena_->map, bodies_, player, round_.mode == Mode::capture_the_flag, random_);
  player.state = {
      .position = spawn.position, .facing = spawn.facing, .life = static_cast<uint8_t>(player.state.life + 1)};
  player.vitals.health = kMaxHealth;
  player.vitals.armour = 0;
  player.shield_left = kShieldTicks;
  ++player.spawns;
  bodies_[index(player.id())] = appearance(player);
}

void Match::record() {
  World& world = history_.push();
  world.tick = tick_;
  world.present.clear();
  world.seats.resize(roster_.seat_count());
  world.privates.resize(roster_.seat_count());
  for (size_t seat = 0; seat < roster_.seat_count(); ++seat) {
    const Player& player = roster_[static_cast<PlayerId>(seat)];
    if (player.in_play) world.present.push_back(player.id());
    world.seats[seat] = appearance(player);
    world.privates[seat] = {player.state, player.vitals};
  }
  world.doors = doors_;
  world.taken = pickups_.taken();
  world.shots = shots_;
  world.round = round_;
  bodies_ = world.seats;
  shots_.clear();
  ++tick_;
}

}  // namespace gridfire::server
