#include "protocol/messages/notice.h"

#include <wire/message_generated.h>

#include "protocol/messages/flat.h"
#include "protocol/messages/map_codec.h"
#include "protocol/messages/packet.h"
#include "protocol/messages/request.h"

namespace gridfire::protocol {
namespace {

uint16_t short_count(int count) { return static_cast<uint16_t>(std::clamp(count, 0, 0xffff)); }

wire::Party to_wire(const Party& party) {
  return {static_cast<uint16_t>(party.id), static_cast<wire::Team>(party.team)};
}

wire::Side to_wire(Side side) {
  return {side.score, side.flag_position.x.raw, side.flag_position.y.raw, static_cast<wire::FlagPlace>(side.flag)};
}

auto write(Builder& out, const Stage& stage) {
  return wire::CreateStageDirect(out, stage.epoch, stage.server_name.c_str(), stage.map.hash, stage.map.bytes,
                                 stage.spectating, short_count(stage.delay_ticks));
}

auto write(Builder& out, const Round& round) {
  const wire::Side orange = to_wire(round.side(Team::orange));
  const wire::Side blue = to_wire(round.side(Team::blue));
  return wire::CreateRound(out, static_cast<wire::Mode>(round.mode), static_cast<wire::Phase>(round.phase),
                           round.ends ? std::optional(round.ends->raw) : std::nullopt, round.score_limit, &orange,
                           &blue);
}

auto write(Builder& out, Standing standing) {
  return wire::CreateStanding(out, standing.points, short_count(standing.rank), short_count(standing.players),
                              standing.best_rival_points);
}

auto write(Builder& out, const Name& name) {
  return wire::CreateNameDirect(out, static_cast<uint16_t>(name.id), name.name.c_str());
}

auto write(Builder& out, const Kill& kill) {
  const wire::Party killer = to_wire(kill.killer);
  const wire::Party victim = to_wire(kill.victim);
  return wire::CreateKillDirect(out, &killer, kill.killer.name.c_str(), &victim, kill.victim.name.c_str(),
                                static_cast<wire::Weapon>(kill.weapon));
}

auto write(Builder& out, const Chat& chat) {
  return wire::CreateChatDirect(out, chat.sender.c_str(), static_cast<wire::Team>(chat.team), chat.team_only,
                                chat.spectator, chat.text.c_str());
}

auto write(Builder& out, const Scoreboard& board) {
  const auto rows = converted(board.rows, [&](const ScoreRow& row) {
    const wire::Party player = to_wire(row.player);
    return wire::CreateScoreRowDirect(out, &player, row.player.name.c_str(), row.bot, row.points, row.kills, row.deaths,
                                      short_count(row.ping_ms));
  });
  return wire::CreateScoreboardDirect(out, short_count(board.page), short_count(board.players), &rows);
}

auto write(Builder& out, const Ballot& ballot) {
  const auto choices = converted(ballot.choices, [&](const Choice& choice) {
    return wire::CreateChoiceDirect(out, choice.map.c_str(), short_count(choice.votes));
  });
  return wire::CreateBallotDirect(out, &choices);
}

template <class Table>
void finish(Builder& out, flatbuffers::Offset<Table> body) {
  out.Finish(wire::CreateNotice(out, wire::NoticeBodyTraits<Table>::enum_value, body.Union()));
}

Party read(const wire::Party& party, const flatbuffers::String* name) {
  return {read_id(party.id()), checked(party.team(), Team::blue), text_of(name, kMaxNameBytes)};
}

Side read(const wire::Side& side) {
  return {read_score(side.score()),
          checked(side.flag(), FlagPlace::dropped),
          {Fixed{checked(side.flag_x(), kMapExtent.raw)}, Fixed{checked(side.flag_y(), kMapExtent.raw)}}};
}

Stage read(const wire::Stage& stage) {
  if (stage.epoch() == 0 || stage.map_bytes() == 0) throw OutOfRange{};
  return {stage.epoch(),
          text_of(stage.server_name(), kMaxServerNameBytes),
          {stage.map(), checked(stage.map_bytes(), kMaxPackedMapBytes)},
          stage.spectating(),
          stage.delay_ticks()};
}

Round read(const wire::Round& round) {
  return {checked(round.mode(), Mode::capture_the_flag),
          checked(round.phase(), Phase::results),
          round.ends() ? std::optional(Tick{*round.ends()}) : std::nullopt,
          read_score(round.score_limit()),
          {read(*round.orange()), read(*round.blue())}};
}

Scoreboard read(const wire::Scoreboard& board) {
  return {board.page(), board.players(), read_tables(board.rows(), kScoreRowsPerPage, [](const wire::ScoreRow* row) {
            return ScoreRow{read(*row->player(), row->name()), row->bot(),
                            read_score(row->points()),         read_score(row->kills()),
                            read_score(row->deaths()),         row->ping_ms()};
          })};
}

Ballot read(const wire::Ballot& ballot) {
  return {read_tables(ballot.choices(), kMaxChoices, [](const wire::Choice* choice) {
    return Choice{text_of(choice->map(), kMaxTitleBytes), choice->votes()};
  })};
}

Notice read(const wire::Notice& notice) {
  if (const auto* stage = notice.body_as_Stage()) return read(*stage);
  if (const auto* round = notice.body_as_Round()) return read(*round);
  if (const auto* own = notice.body_as_Standing())
    return Standing{read_score(own->points()), own->rank(), own->players(), read_score(own->best_rival_points())};
  if (const auto* name = notice.body_as_Name()) return Name{read_id(name->id()), text_of(name->name(), kMaxNameBytes)};
  if (const auto* kill = notice.body_as_Kill())
    return Kill{read(*kill->killer(), kill->killer_name()), read(*kill->victim(), kill->victim_name()),
                checked(kill->weapon(), Weapon::rail)};
  if (const auto* chat = notice.body_as_Chat())
    return Chat{text_of(chat->sender(), kMaxNameBytes), checked(chat->team(), Team::blue), chat->team_only(),
                chat->spectator(), text_of(chat->text(), kMaxChatBytes)};
  if (const auto* board = notice.body_as_Scoreboard()) return read(*board);
  if (const auto* ballot = notice.body_as_Ballot()) return read(*ballot);
  throw OutOfRange{};
}

}  // namespace

Bytes encode_notice(const Notice& notice) {
  Builder out(128);
  std::visit([&](const auto& body) { finish(out, write(out, body)); }, notice);
  return {finished(out).begin(), finished(out).end()};
}

std::optional<Notice> decode_notice(ByteView message) try {
  const auto* notice = verified<wire::Notice>(message);
  return notice != nullptr ? std::optional(read(*notice)) : std::nullopt;
} catch (const OutOfRange&) {
  return std::nullopt;
}

}  // namespace gridfire::protocol
