#include "protocol/replay/reel.h"

#include <algorithm>

#include <wire/replay_generated.h>

#include "protocol/messages/flat.h"
#include "protocol/messages/request.h"

namespace gridfire::protocol {
namespace {

constexpr uint8_t kInPlayBit = 1;
constexpr uint8_t kFlagBit = 2;
constexpr size_t kMaxNewsInFrame = 256;
constexpr size_t kMaxDoorsInFrame = 1 << 14;

uint8_t number(auto enumerator) { return static_cast<uint8_t>(enumerator); }

Vec2 position_in(const RecordedFrame* frame, size_t seat) {
  return frame != nullptr && seat < frame->seats.size() ? frame->seats[seat].state.position : Vec2{};
}

stored::Seat to_stored(const RecordedSeat& seat, Vec2 before) {
  const auto& [in_play, condition, spawns, state, vitals] = seat;
  const Vec2 moved = state.position - before;
  return {moved.x.raw,
          moved.y.raw,
          state.facing.raw,
          number((in_play ? kInPlayBit : 0) | (vitals.has_flag ? kFlagBit : 0)),
          number(condition),
          number(vitals.team),
          spawns,
          state.life,
          vitals.health,
          vitals.armour,
          vitals.hits,
          vitals.hurts,
          number(vitals.hurt_from.raw >> 8),
          number(state.arms.weapon),
          state.arms.ammo[0],
          state.arms.ammo[1],
          state.arms.ammo[2]};
}

stored::Side to_stored(Side side) {
  return {side.score, side.flag_position.x.raw, side.flag_position.y.raw, number(side.flag)};
}

auto write(Builder& out, const ScoreRow& row) {
  return stored::CreatePlayerDirect(out, static_cast<uint16_t>(row.player.id), row.player.name.c_str(),
                                    number(row.player.team), row.bot, row.points, row.kills, row.deaths,
                                    static_cast<uint16_t>(row.ping_ms));
}

auto write(Builder& out, const RecordedFrame& frame, const RecordedFrame* before) {
  std::vector<stored::Seat> seats;
  seats.reserve(frame.seats.size());
  for (const RecordedSeat& seat : frame.seats) seats.push_back(to_stored(seat, position_in(before, seats.size())));
  const auto doors = converted(frame.doors.motions(), [](DoorMotion door) {
    return stored::Door(static_cast<uint16_t>(door.cell.x), static_cast<uint16_t>(door.cell.y), door.opens.raw,
                        door.shut.raw);
  });
  const auto shots = converted(frame.shots, [](Shot shot) {
    return stored::Shot(static_cast<uint16_t>(shot.shooter), shot.aim.raw, number(shot.weapon));
  });
  const auto kills =
      converted(std::span(frame.kills).first(std::min(frame.kills.size(), kMaxNewsInFrame)), [&](const Kill& kill) {
        const auto killer = write(out, ScoreRow{kill.killer});
        return stored::CreateKill(out, killer, write(out, ScoreRow{kill.victim}), number(kill.weapon));
      });
  const auto announcements =
      converted(frame.announcements, [&](const std::string& text) { return out.CreateString(text); });
  const Round& round = frame.round;
  const stored::Side orange = to_stored(round.side(Team::orange));
  const stored::Side blue = to_stored(round.side(Team::blue));
  return stored::CreateFrameDirect(out, frame.tick.raw, unless_empty(seats), unless_empty(doors),
                                   unless_empty(frame.taken), unless_empty(shots), number(round.mode),
                                   number(round.phase), round.ends ? std::optional(round.ends->raw) : std::nullopt,
                                   round.score_limit, &orange, &blue, unless_empty(kills), unless_empty(announcements));
}

Vec2 read_point(const Map& map, int64_t x, int64_t y) {
  const Vec2 end = corner_of({map.width(), map.height()});
  if (x < 0 || y < 0 || x > end.x.raw || y > end.y.raw) throw OutOfRange{};
  return {Fixed::from_raw(x), Fixed::from_raw(y)};
}

RecordedSeat read(const Map& map, const stored::Seat& seat, PlayerId id, Vec2 before) {
  const Condition condition = checked(seat.condition(), Condition::dead);
  return {
      (seat.flags() & kInPlayBit) != 0,
      condition,
      seat.spawns(),
      {.position = read_point(map, int64_t{before.x.raw} + seat.dx(), int64_t{before.y.raw} + seat.dy()),
       .facing = {seat.facing()},
       .arms = {checked(seat.weapon(), Weapon::rail), 0, {seat.rifle_ammo(), seat.shotgun_ammo(), seat.rail_ammo()}},
       .life = seat.life()},
      {id, checked(seat.team(), Team::blue), checked(seat.health(), kMaxHealth), checked(seat.armour(), kMaxArmour),
       condition == Condition::shielded, (seat.flags() & kFlagBit) != 0, seat.hits(), seat.hurts(),
       Angle::from_raw(seat.hurt_from() << 8)}};
}

Side read(const Map& map, const stored::Side& side) {
  return {read_score(side.score()), checked(side.flag(), FlagPlace::dropped),
          read_point(map, side.flag_x(), side.flag_y())};
}

ScoreRow read(const stored::Player* player) {
  return {{read_id(player->id()), checked(player->team(), Team::blue), text_of(player->name(), kMaxNameBytes)},
          player->bot(),
          read_score(player->points()),
          read_score(player->kills()),
          read_score(player->deaths()),
          player->ping_ms()};
}

RecordedFrame read(const Map& map, const stored::Frame& in, const RecordedFrame* before) {
  if (items(in.doors()).size() > kMaxDoorsInFrame || items(in.shots()).size() > 2 * kMaxPlayers ||
      items(in.taken()).size() > map.layout().pickups.size())
    throw OutOfRange{};
  RecordedFrame frame{.tick = {in.tick()}, .taken = {items(in.taken()).begin(), items(in.taken()).end()}};
  if (!std::ranges::is_sorted(frame.taken) ||
      (!frame.taken.empty() && frame.taken.back() >= map.layout().pickups.size()))
    throw OutOfRange{};
  for (const stored::Seat& seat : items(in.seats()))
    frame.seats.push_back(read(map, seat, read_id(frame.seats.size()), position_in(before, frame.seats.size())));
  for (const stored::Door& door : items(in.doors())) {
    if (!map.layout().cells.contains({door.x(), door.y()})) throw OutOfRange{};
    frame.doors.set({{door.x(), door.y()}, {door.opens()}, {door.shut()}});
  }
  frame.shots = converted(items(in.shots()), [](const stored::Shot& shot) {
    return Shot{read_id(shot.shooter()), checked(shot.weapon(), Weapon::rail), {shot.aim()}};
  });
  frame.round = {checked(in.mode(), Mode::capture_the_flag),
                 checked(in.phase(), Phase::results),
                 in.phase_ends() ? std::optional(Tick{*in.phase_ends()}) : std::nullopt,
                 read_score(in.score_limit()),
                 {read(map, *in.orange()), read(map, *in.blue())}};
  frame.kills = read_tables(in.kills(), kMaxNewsInFrame, [](const stored::Kill* kill) {
    return Kill{read(kill->killer()).player, read(kill->victim()).player, checked(kill->weapon(), Weapon::rail)};
  });
  frame.announcements = read_tables(in.announcements(), kMaxNewsInFrame,
                                    [](const flatbuffers::String* text) { return text_of(text, kMaxChatBytes); });
  return frame;
}

}  // namespace

Bytes encode_reel(const Reel& reel) {
  Builder out;
  const auto players = converted(reel.players, [&](const ScoreRow& row) { return write(out, row); });
  const auto frames = converted(reel.frames, [&](const RecordedFrame& frame) {
    return write(out, frame, &frame == reel.frames.data() ? nullptr : &frame - 1);
  });
  out.Finish(stored::CreateReelDirect(out, &players, &frames));
  return {finished(out).begin(), finished(out).end()};
}

std::optional<Reel> decode_reel(const Map& map, ByteView bytes) try {
  const auto* in = verified<stored::Reel>(bytes, /*max_tables=*/1 << 16);
  if (in == nullptr || in->frames() == nullptr || in->frames()->size() > kFramesInReel) return std::nullopt;
  Reel reel{read_tables(in->players(), 2 * kMaxPlayers, [](const stored::Player* player) { return read(player); })};
  for (const stored::Frame* frame : *in->frames())
    reel.frames.push_back(read(map, *frame, reel.frames.empty() ? nullptr : &reel.frames.back()));
  return reel;
} catch (const OutOfRange&) {
  return std::nullopt;
}

}  // namespace gridfire::protocol
