#include "server/ops/bans.h"

#include <algorithm>
#include <ctime>
#include <set>
#include <utility>

#include <fmt/chrono.h>

#include "maps/formats/words.h"
#include "program/state_file.h"
#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::server {
namespace {

constexpr std::string_view kFileName = "bans.txt";

std::string take_word(std::string_view& rest) { return lower_case(gridfire::take_word(rest, " \t,;")); }

bool is_comment(std::string_view line) { return trimmed(line).starts_with('#'); }

std::optional<Date> parse_end(const std::string& word) {
  if (word.empty() || word == "forever") return std::nullopt;
  for (const char* format : {"%Y-%m-%dt%H:%M:%Sz", "%Y-%m-%d"}) {
    std::tm parts{};
    const char* rest = strptime(word.c_str(), format, &parts);
    if (rest != nullptr && *rest == '\0' && parts.tm_year >= 70) return Date(std::chrono::seconds(timegm(&parts)));
  }
  throw BadInput("the address must be followed by 'forever' or a time such as 2030-01-31T18:00:00Z");
}

Ban parse_ban(std::string_view line) {
  const std::optional<protocol::Subnet> subnet = protocol::parse_subnet(take_word(line));
  if (!subnet) throw BadInput("a ban must start with an address or a range, such as 192.0.2.0/24");
  const std::optional<Date> until = parse_end(take_word(line));
  return {*subnet, until, plain_text(line, protocol::kMaxChatBytes)};
}

}  // namespace

Date today() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

std::string format_date(Date date) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time_t{date.time_since_epoch().count()}));
}

std::string to_string(const Ban& ban) {
  return to_string(ban.subnet) + ' ' + (ban.until ? format_date(*ban.until) : "forever") +
         (ban.reason.empty() ? "" : ' ' + ban.reason);
}

std::vector<Ban> read_bans(const std::filesystem::path& state_dir, Date date) {
  const std::filesystem::path path = state_dir / kFileName;
  const std::optional<std::string> text = program::read_state_file(path);
  if (!text) return {};
  std::vector<std::string_view> lines = maps::lines_of(*text);
  std::erase_if(lines, is_comment);
  std::vector<Ban> bans;
  ptrdiff_t offset = 0;
  try {
    std::string_view heading = lines.empty() ? std::string_view() : lines[0];
    if (take_word(heading) != "gridfire-bans" || take_word(heading) != "1")
      throw BadInput(
          "the file must be in UTF-8 and start with 'gridfire-bans 1'; it is damaged, or from a newer version");
    for (const std::string_view line : std::span(lines).subspan(1)) {
      offset = line.data() - text->data();
      if (Ban ban = parse_ban(line); ban.until.value_or(Date::max()) > date) bans.push_back(std::move(ban));
      if (bans.size() > kMaxBans) throw BadInput(fmt::format("the limit is {} bans", kMaxBans));
    }
  } catch (const BadInput& error) {
    const ptrdiff_t number = 1 + std::count(text->begin(), text->begin() + offset, '\n');
    throw BadInput(
        fmt::format("{}:{}: {}. Mend it, or remove it to lift every ban", path.string(), number, error.what()));
  }
  return bans;
}

void write_bans(const std::filesystem::path& state_dir, std::span<const Ban> bans) {
  if (bans.size() > kMaxBans) throw BadInput(fmt::format("the limit is {} bans; ban a range instead", kMaxBans));
  const std::string before =
      program::read_state_file(state_dir / kFileName)
          .value_or("gridfire-bans 1\n# An address or a range, when the ban ends, and its reason.\n");
  std::multiset<std::string> unwritten;
  for (const Ban& ban : bans) unwritten.insert(to_string(ban));

  // The operator's comments stay where they are among the bans that are left.
  std::string text;
  bool past_heading = false;
  for (const std::string_view line : maps::lines_of(before))
    if (is_comment(line) || !std::exchange(past_heading, true) || unwritten.extract(to_string(parse_ban(line))))
      text.append(line) += '\n';
  for (const Ban& ban : bans)
    if (unwritten.extract(to_string(ban))) text += to_string(ban) + '\n';
  program::write_state_file(state_dir / kFileName, text);
}

void enforce(std::span<const Ban> bans, Date date, Server& server, Time now) {
  std::vector<Door::Bar> bars;
  for (const Ban& ban : bans) {
    bars.push_back({ban.subnet, std::nullopt, ban.reason});
    if (ban.until && *ban.until - date < kLongest) bars.back().until = now + (*ban.until - date);
  }
  server.door().set_bans(std::move(bars));
  for (Connection* member : std::vector(server.members().begin(), server.members().end()))
    if (const Door::Bar* bar = server.door().ban_on(member->peer().address().ip, now))
      server.dismiss(*member, bar->farewell(now), now);
}

}  // namespace gridfire::server
