#include "protocol/messages/request.h"

#include <wire/message_generated.h>

#include "protocol/messages/flat.h"

namespace gridfire::protocol {
namespace {

auto write(Builder& out, const Join& join) {
  return wire::CreateJoinDirect(out, join.name.c_str(), join.password.c_str(), join.spectate, join.identity,
                                join.invite.empty() ? nullptr : join.invite.c_str());
}
auto write(Builder& out, const Say& say) { return wire::CreateSayDirect(out, say.text.c_str(), say.team_only); }
auto write(Builder& out, ChooseRole role) {
  return wire::CreateChooseRole(out, role.spectate, static_cast<wire::Team>(role.team));
}
auto write(Builder& out, Follow follow) { return wire::CreateFollow(out, follow.backward); }
auto write(Builder& out, Vote vote) { return wire::CreateVote(out, vote.choice); }
auto write(Builder& out, ShowScores show) {
  return wire::CreateShowScores(out, static_cast<int16_t>(show.page.value_or(-1)));
}

template <class Table>
void finish(Builder& out, flatbuffers::Offset<Table> body) {
  out.Finish(wire::CreateRequest(out, wire::RequestBodyTraits<Table>::enum_value, body.Union()));
}

Request read(const wire::Request& request) {
  if (const auto* join = request.body_as_Join())
    return Join{text_of(join->name(), kMaxNameBytes), flatbuffers::GetString(join->password()), join->spectate(),
                join->identity(), flatbuffers::GetString(join->invite())};
  if (const auto* say = request.body_as_Say()) return Say{text_of(say->text(), kMaxChatBytes), say->team_only()};
  if (const auto* role = request.body_as_ChooseRole())
    return ChooseRole{role->spectate(), checked(role->team(), Team::blue)};
  if (const auto* follow = request.body_as_Follow()) return Follow{follow->backward()};
  if (const auto* vote = request.body_as_Vote()) return Vote{vote->choice()};
  if (const auto* show = request.body_as_ShowScores())
    return show->page() < 0 ? ShowScores{} : ShowScores{show->page()};
  throw OutOfRange{};
}

}  // namespace

Bytes encode_request(const Request& request) {
  Builder out(128);
  std::visit([&](const auto& body) { finish(out, write(out, body)); }, request);
  return {finished(out).begin(), finished(out).end()};
}

std::optional<Request> decode_request(ByteView message) try {
  const auto* request = verified<wire::Request>(message);
  return request != nullptr ? std::optional(read(*request)) : std::nullopt;
} catch (const OutOfRange&) {
  return std::nullopt;
}

}  // namespace gridfire::protocol
