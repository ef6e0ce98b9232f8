#include "client/ui/match/tidings.h"

namespace gridfire::ui {
namespace {

template <class Notice>
void keep(std::deque<Dated<Notice>>& recent, const Notice& notice, Time now, size_t most) {
  recent.push_back({notice, {now}});
  if (recent.size() > most) recent.pop_front();
}

}  // namespace

void Tidings::add(const protocol::Notice& notice, Time now) {
  using namespace protocol;
  if (const auto* staged = std::get_if<Stage>(&notice)) {
    stage = *staged;
    ballot = {};
    announcement = {};
    kills.clear();
    if (staged->spectating) standing.reset();
  }
  if (const auto* place = std::get_if<Standing>(&notice)) standing = *place;
  if (const auto* name = std::get_if<Name>(&notice)) names[name->id] = name->name;
  if (const auto* kill = std::get_if<Kill>(&notice)) keep(kills, *kill, now, kMaxKills);
  if (const auto* page = std::get_if<Scoreboard>(&notice)) scoreboard = *page;
  if (const auto* choices = std::get_if<Ballot>(&notice)) ballot = *choices;
  if (const auto* line = std::get_if<Chat>(&notice)) {
    keep(chat, *line, now, kMaxChat);
    if (line->sender.empty()) announcement = chat.back();
  }
}

std::string_view Tidings::name_of(PlayerId id) const {
  const auto found = names.find(id);
  return found != names.end() ? found->second : std::string_view();
}

std::string_view title_of(Mode mode) {
  constexpr auto kTitles = std::to_array<std::string_view>({"Deathmatch", "Team deathmatch", "Capture the flag"});
  return kTitles[static_cast<size_t>(mode)];
}

std::string ordinal(int number) {
  const int last = number / 10 % 10 == 1 ? 0 : number % 10;
  return std::to_string(number) + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
}

}  // namespace gridfire::ui
