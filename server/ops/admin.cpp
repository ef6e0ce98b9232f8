#include "server/ops/admin.h"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "program/option.h"
#include "server/ops/arenas.h"
#include "server/ops/bans.h"
#include "server/ops/drain.h"
#include "server/ops/invites.h"
#include "server/ops/moderation.h"
#include "server/ops/state_folder.h"
#include "shared/text/bad_input.h"
#include "shared/text/nearest_name.h"
#include "shared/text/plain_text.h"
#include "shared/text/words.h"

namespace gridfire::server {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kNotSaved = " until the server is next started.\n";

/// The words from `first` on, as one line that fits a chat message.
std::string phrase(const Order& order, size_t first) {
  return plain_text(fmt::to_string(fmt::join(std::span(order.words).subspan(first), " ")), protocol::kMaxChatBytes);
}

/// Reads an argument as a setting's value is read, with the same errors.
void read_argument(const Order& order, size_t position, program::Binding binding) {
  program::Option{"", std::move(binding)}.set({order.words[position]}, order.words[0] + ": the value");
}

/// The file is read afresh, so that edits by hand or by another server are kept. A ban is on disk before it is in
/// force.
void change_bans(const Admin& admin, const std::function<void(std::vector<Ban>&)>& change) {
  const FileLock lock = lock_state(admin.state_dir);
  std::vector<Ban> bans = read_bans(admin.state_dir, today());
  change(bans);
  write_bans(admin.state_dir, bans);
  admin.desk.ask([bans](Server& server, Time now) { enforce(bans, today(), server, now); });
}

bool is_number_first(const std::string& word) { return is_digit(word[word.starts_with('-') ? 1 : 0]); }

std::string ban(const Admin& admin, const Order& order) {
  const bool counted = order.words.size() > 2 && is_number_first(order.words[2]);
  const bool timed = counted || (order.words.size() > 2 && lower_case(order.words[2]) == "forever");
  if (!timed && std::ranges::any_of(std::span(order.words).subspan(2), is_number_first))
    throw BadInput("ban: put the time, or 'forever', straight after who is banned, as in: ban 192.0.2.1 2h spam");
  std::chrono::nanoseconds length{};
  if (counted) read_argument(order, 2, program::duration(length, 3650 * 24h));
  if (counted && length == 0s) throw BadInput("ban: the time must be more than zero, or 'forever'");
  const BanTarget target =
      admin.desk.ask([order](Server& server, Time /*now*/) { return ban_target(server, order.words[1], order.force); });
  Ban added{target.subnet, std::nullopt, phrase(order, timed ? 3 : 2)};
  if (length > 0s) added.until = today() + std::chrono::ceil<std::chrono::seconds>(length);
  change_bans(admin, [&](std::vector<Ban>& bans) {
    std::erase_if(bans, [&](const Ban& old) { return old.subnet == added.subnet; });
    bans.push_back(added);
  });
  return fmt::format("Banned {}\nPeople removed: {}\n{}", to_string(added), target.people,
                     is_private(added.subnet.first())
                         ? "That is a private address. If it is a proxy's, everyone behind it is shut out.\n"
                         : "");
}

std::string unban(const Admin& admin, const Order& order) {
  const std::optional<protocol::Subnet> subnet = protocol::parse_subnet(order.words[1]);
  std::string still;
  change_bans(admin, [&](std::vector<Ban>& bans) {
    if (std::erase_if(bans, [&](const Ban& old) { return old.subnet == subnet; }) == 0)
      throw BadInput(fmt::format("there is no ban on exactly '{}'; see 'admin bans'", phrase(order, 1)));
    for (const Ban& other : bans)
      if (other.subnet.contains(subnet->first())) still = fmt::format(" {} is still banned.", to_string(other.subnet));
  });
  return fmt::format("Unbanned {}.{}\n", to_string(*subnet), still);
}

std::string list_bans(const Admin& admin, const Order& /*order*/) {
  std::string text;
  for (const Ban& each : read_bans(admin.state_dir, today())) text += to_string(each) + '\n';
  return text.empty() ? "There are no bans.\n" : text;
}

void change_invites(const Admin& admin, const std::function<void(std::vector<Invite>&)>& change) {
  const FileLock lock = lock_state(admin.state_dir);
  std::vector<Invite> invites = read_invites(admin.invites_file, today());
  change(invites);
  write_invites(admin.invites_file, invites);
  admin.desk.ask([invites](Server& server, Time now) { honour(invites, today(), server, now); });
}

std::string describe(const Invite& invite) {
  return fmt::format("{} until {}", invite.id(), format_date(invite.until));
}

/// The secret is in the link's fragment, which a browser never sends, so no proxy logs it.
std::string invite(const Admin& admin, const Order& order) {
  if (admin.page_url.empty()) throw BadInput("invites are for browsers, and max-browsers is 0");
  std::chrono::nanoseconds length = 24h;
  if (order.words.size() > 1) read_argument(order, 1, program::duration(length, 366 * 24h));
  if (length < 1s) throw BadInput("an invite must last a second or more");
  const std::string secret = protocol::to_hex(protocol::random_key()).substr(0, 32);
  const Invite added{protocol::sha256(bytes_of(secret)), today() + std::chrono::ceil<std::chrono::seconds>(length)};
  change_invites(admin, [&](std::vector<Invite>& invites) { invites.push_back(added); });
  const bool open = admin.desk.ask([](Server& server, Time /*now*/) { return server.options().password.empty(); });
  return fmt::format("{}#invite={}\nInvite {}. To end it sooner: admin revoke {}\n{}", admin.page_url, secret,
                     describe(added), added.id(), open ? "There is no password, so anyone may join without it.\n" : "");
}

std::string list_invites(const Admin& admin, const Order& /*order*/) {
  std::string text;
  for (const Invite& each : read_invites(admin.invites_file, today())) text += describe(each) + '\n';
  return text.empty() ? "There are no invites.\n" : text;
}

std::string revoke(const Admin& admin, const Order& order) {
  const std::string& id = order.words[1];
  size_t revoked = 0;
  change_invites(admin, [&](std::vector<Invite>& invites) {
    revoked = std::erase_if(invites, [&](const Invite& old) { return id == "all" || old.id() == id; });
    if (revoked == 0 && id != "all") throw BadInput("there is no such invite; see 'admin invites'");
  });
  return fmt::format("Invites revoked: {}. Those who have joined stay until they leave or are kicked.\n", revoked);
}

/// What is not given stays as it is.
std::string start_round(const Admin& admin, ArenaPtr arena, std::optional<Mode> mode) {
  return admin.desk.ask([arena = std::move(arena), mode](Server& server, Time /*now*/) {
    const ArenaPtr next = arena ? arena : server.match().arena();
    if (mode || arena) require_mode(*next, mode.value_or(server.options().rules.mode));
    if (mode) server.options().rules.mode = *mode;
    server.start_round(next);
    return fmt::format("A round of {} has started on {}.\n",
                       kModeNames[static_cast<size_t>(server.match().round().mode)], next->name);
  });
}

std::string set_mode(const Admin& admin, const Order& order) {
  Mode mode{};
  read_argument(order, 1, program::choice(mode, kModeNames));
  return start_round(admin, nullptr, mode);
}

std::string set_bots(const Admin& admin, const Order& order) {
  int bots = 0;
  read_argument(order, 1, program::integer(bots, 0, kMaxPlayers));
  const int filled = admin.desk.ask([bots](Server& server, Time /*now*/) {
    return server.options().bots = std::min(bots, server.options().max_players);
  });
  return fmt::format("Bots fill the match up to {} players{}", filled, kNotSaved);
}

std::string set_password(const Admin& admin, const Order& order) {
  std::string password;
  if (order.words.size() > 1) {
    read_argument(order, 1, program::secret(password, protocol::kMaxPasswordBytes));
    if (password.empty()) throw BadInput("the password is empty; to let anyone in, use 'admin no-password'");
  }
  admin.desk.ask([password](Server& server, Time /*now*/) { server.options().password = password; });
  return fmt::format("{}{}", password.empty() ? "Anyone may join" : "Those who join need the new password", kNotSaved);
}

std::string say(const Admin& admin, const Order& order) {
  const std::string text = phrase(order, 1);
  if (text.empty()) throw BadInput("there is nothing to say");
  admin.desk.ask([text](Server& server, Time /*now*/) { broadcast(announcement(text), server.members()); });
  return "Said: " + text + '\n';
}

std::string drain(const Admin& admin, const Order& order) {
  std::chrono::nanoseconds longest = kUsualDrain;
  if (order.words.size() > 1) read_argument(order, 1, program::duration(longest, 24h));
  admin.desk.ask([longest](Server& server, Time now) { start_drain(server, now + longest); });
  return fmt::format("Draining. The server stops when it is empty, the round is over, or {} have passed.\n",
                     program::format_duration(longest));
}

/// For a command that is one quick call on the tick thread.
template <class Call>
auto at_once(Call call) {
  return [call](const Admin& admin, const Order& order) {
    return admin.desk.ask([call, order](Server& server, Time now) { return call(server, order, now); });
  };
}

struct Verb {
  std::string_view name;
  std::string_view arguments;  ///< Those in brackets may be left out, and one with dots takes the rest.
  std::string_view help;
  std::function<std::string(const Admin&, const Order&)> run;

  bool takes(ptrdiff_t count) const {
    const ptrdiff_t most = arguments.empty() ? 0 : std::ranges::count(arguments, ' ') + 1;
    return count >= most - std::ranges::count(arguments, '[') &&
           (count <= most || arguments.find("...") != std::string_view::npos);
  }
};

std::vector<Verb> verbs() {
  const auto muting = [](bool muted) {
    return at_once(
        [muted](Server& server, const Order& order, Time /*now*/) { return set_muted(server, order.words[1], muted); });
  };
  return {
      {"players", "", "List who is here, with their numbers and addresses",
       at_once([](Server& server, const Order& /*order*/, Time /*now*/) { return list_players(server); })},
      {"kick", "WHO [REASON...]", "Remove a player, by number or name",
       at_once([](Server& server, const Order& order, Time now) {
         return kick(server, order.words[1], phrase(order, 2), now);
       })},
      {"ban", "WHO [TIME] [REASON...]", "Ban a player, an address or a range, for a time such as 2h or for ever", ban},
      {"unban", "ADDRESS", "Lift the ban on an address or a range", unban},
      {"bans", "", "List the bans", list_bans},
      {"mute", "WHO", "Stop a player's chat", muting(true)},
      {"unmute", "WHO", "Let them chat again", muting(false)},
      {"say", "TEXT...", "Tell everyone something", say},
      {"map", "NAME|FILE", "Start a round on this map",
       [](const Admin& admin, const Order& order) { return start_round(admin, admin.load_arena(order.words[1]), {}); }},
      {"mode", "MODE", "Start a round in this mode", set_mode},
      {"restart", "", "Start the round again",
       [](const Admin& admin, const Order& /*order*/) { return start_round(admin, nullptr, {}); }},
      {"bots", "N", "Fill the match with bots up to this many players", set_bots},
      {"password", "TEXT", "Change the password. With -, it is read from standard input", set_password},
      {"no-password", "", "Let anyone join", set_password},
      {"invite", "[TIME]", "Print a link that lets browsers in without the password, for TIME or a day", invite},
      {"invites", "", "List the invites", list_invites},
      {"revoke", "ID|all", "End an invite, or all of them", revoke},
      {"drain", "[TIME]", "Take no new players, and stop after this round, or after TIME at the latest", drain},
  };
}

}  // namespace

std::string obey(const Admin& admin, const Order& order) {
  const std::vector<Verb> known = verbs();
  const std::string name = order.words.empty() ? "" : order.words[0];
  const auto verb = std::ranges::find(known, name, &Verb::name);
  if (verb == known.end()) {
    std::vector<std::string_view> names;
    std::ranges::transform(known, std::back_inserter(names), &Verb::name);
    throw BadInput(unknown_name("command", name, names));
  }
  if (!verb->takes(std::ssize(order.words) - 1))
    throw BadInput(fmt::format("usage: admin {} {}", name, verb->arguments));
  std::string reply = verb->run(admin, order);
  admin.journal({"admin", {{"command", name == "password" ? name : phrase(order, 0)}}});
  return reply;
}

std::string admin_help() {
  std::string text;
  for (const Verb& verb : verbs())
    text += fmt::format("  {:<28}{}\n", fmt::format("{} {}", verb.name, verb.arguments), verb.help);
  return text;
}

}  // namespace gridfire::server
