#include "client/desktop/lan_search.h"

#include "protocol/query/a2s.h"

namespace gridfire::desktop {
namespace {

using namespace std::chrono_literals;

constexpr size_t kMaxServers = 64;
constexpr Duration kForgottenAfter = 3500ms;

}  // namespace

LanSearch::LanSearch(const protocol::Address& everyone)
    : everyone_(everyone), socket_(protocol::Socket::toward(everyone)) {}

std::vector<ui::NearbyServer> LanSearch::poll(Time now) {
  std::array<protocol::Datagram, 16> batch;
  for (const protocol::Datagram& datagram : std::span(batch).first(socket_.read(batch))) take(datagram, now);
  if (!called_ || now - *called_ >= 1s) {
    called_ = now;
    socket_.write(everyone_, query::encode_question({}));
  }
  std::erase_if(
      found_, [&](const auto& one) { return now - one.second.answered.value_or(one.second.asked) > kForgottenAfter; });
  std::vector<ui::NearbyServer> servers;
  for (const auto& [address, found] : found_)
    if (found.answered) servers.push_back(found.server);
  return servers;
}

void LanSearch::take(const protocol::Datagram& datagram, Time now) {
  const protocol::Address& from = datagram.path.remote;
  const std::optional<query::Answer> answer = query::decode_answer(datagram.bytes());
  const auto known = found_.find(from);
  if (!answer || !called_) return;
  // Each is asked once for each broadcast, whatever it sends.
  if (const auto* challenge = std::get_if<query::Challenge>(&*answer);
      challenge != nullptr && (known != found_.end() ? known->second.asked <= *called_ : found_.size() < kMaxServers)) {
    found_[from].asked = now;
    socket_.write(from, query::encode_question({.challenge = *challenge}));
  }
  if (const auto* info = std::get_if<query::Info>(&*answer); info != nullptr && known != found_.end()) {
    known->second.answered = now;
    known->second.server = {
        to_string(from), info->name,        info->map,      info->mode,
        info->players,   info->max_players, info->password, std::max(datagram.arrived - known->second.asked, 0ns)};
  }
}

}  // namespace gridfire::desktop
