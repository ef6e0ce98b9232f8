#include "server/net/door.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace gridfire::server {

using namespace std::chrono_literals;
using protocol::Farewell;
using protocol::Ip;
using protocol::Reason;

bool Allowances::spend(const Ip& ip, Time now) {
  if (buckets_.size() >= prune_at_) {
    std::erase_if(buckets_, [now](const auto& entry) { return entry.second.rested(now); });
    prune_at_ = 2 * buckets_.size() + 16;
  }
  return buckets_.try_emplace(household(ip), fresh_).first->second.allow(now);
}

bool Allowances::spent(const Ip& ip, Time now) const {
  const auto found = buckets_.find(household(ip));
  return found != buckets_.end() && !protocol::RateLimit(found->second).allow(now);
}

Farewell Door::Bar::farewell(Time now) const {
  std::string text = "You are banned from this server";
  if (until) {
    const int64_t minutes = std::chrono::ceil<std::chrono::minutes>(*until - now).count();
    text += minutes < 120 ? fmt::format(" for {} min", minutes) : fmt::format(" for {} h", (minutes + 59) / 60);
  }
  return {Reason::banned, reason.empty() ? text + '.' : text + ": " + reason};
}

// The burst lets a whole party arrive at once, and those past the limit get far enough to be told so.
Door::Door(AddressLimits limits, Journal journal)
    : limits_(std::move(limits)),
      journal_(std::move(journal)),
      handshakes_({Duration(1s) / limits_.handshakes_each_second, 2 * limits_.connections}),
      guesses_({Duration(1min) / limits_.guesses_each_minute, limits_.guesses_each_minute}) {}

bool Door::allows_handshake(const Ip& ip, Time now) {
  if (is_exempt(ip) || is_gateway(ip) || handshakes_.spend(ip, now)) return true;
  refuse(ip, "handshakes", "handshakes-per-address", limits_.handshakes_each_second);
  return false;
}

std::optional<Farewell> Door::objection(const Ip& ip, Members members, Time now) {
  if (const Bar* ban = ban_on(ip, now)) return ban->farewell(now);
  if (closes) return {{Reason::shutdown, "The server is about to shut down, and takes no new players."}};
  if (ip.is_loopback()) return std::nullopt;

  // Even the right password is refused, or the limit would slow no one's guessing.
  if (guesses_.spent(ip, now)) return refuse(ip, "wrong passwords", "guesses-per-address", limits_.guesses_each_minute);
  return crowding(ip, members, 1);
}

std::optional<Farewell> Door::objection_to_move(const Ip& ip, Members members, Time now) {
  if (const Bar* ban = ban_on(ip, now)) return ban->farewell(now);
  return crowding(ip, members, 0);
}

std::optional<Farewell> Door::crowding(const Ip& ip, Members members, int newcomers) {
  if (is_exempt(ip)) return std::nullopt;
  if (is_gateway(ip)) {
    if (!std::exchange(warned_of_gateway_, true))
      journal_({"shared_address",
                {{"address", to_string(ip)},
                 {"note",
                  "players arrive from the gateway, as through Docker's proxy, so bans cannot tell them "
                  "apart, and only guesses-per-address limits them"}}});
    return std::nullopt;
  }
  const protocol::Subnet home = household(ip);
  const auto lives_there = [&](const Connection* member) { return home.contains(member->peer().address().ip); };
  if (std::ranges::count_if(members, lives_there) + newcomers <= limits_.connections) return std::nullopt;
  return refuse(ip, "players", "connections-per-address", limits_.connections);
}

void Door::set_bans(std::vector<Bar> bans) {
  bans_ = std::move(bans);
  std::ranges::sort(bans_, {}, &Bar::subnet);
  ban_sizes_.clear();
  for (const Bar& ban : bans_) ban_sizes_.insert(ban.subnet.bits());
}

const Door::Bar* Door::ban_on(const Ip& ip, Time now) const {
  for (const int bits : ban_sizes_)
    for (const Bar& ban : std::ranges::equal_range(bans_, protocol::Subnet(ip, bits), {}, &Bar::subnet))
      if (ban.subnet.contains(ip) && ban.until.value_or(Time::max()) > now) return &ban;
  return nullptr;
}

bool Door::is_invite(std::string_view secret, Time now) const {
  const auto found = invites.find(protocol::sha256(bytes_of(secret)));
  return found != invites.end() && now < found->second;
}

void Door::on_wrong_password(const Ip& ip, Time now) { guesses_.spend(ip, now); }

bool Door::is_exempt(const Ip& ip) const { return ip.is_loopback() || any_contains(limits_.exempt, ip); }
bool Door::is_gateway(const Ip& ip) const { return std::ranges::count(limits_.gateways, ip) != 0; }

Farewell Door::refuse(const Ip& ip, std::string_view what, std::string_view setting, int value) {
  journal_(
      {"limit", {{"address", to_string(ip)}, {"setting", std::string(setting)}, {"value", std::to_string(value)}}});
  return {Reason::limited, fmt::format("There are too many {} from your address ({} is {}).", what, setting, value)};
}

}  // namespace gridfire::server
