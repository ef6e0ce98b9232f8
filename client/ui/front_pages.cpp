#include "client/ui/front_pages.h"

#include <fmt/core.h>

#include "client/ui/match/tidings.h"
#include "client/ui/menu/settings_pages.h"

namespace gridfire::ui {
namespace {

constexpr std::string_view kJoinTitle = "Join a server";
constexpr auto kPlayerCounts = std::to_array({1, 2, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64});

template <class Value>
Row chooser(std::string label, std::string shown, Value& value, size_t count, std::string help = "") {
  return {std::move(label), std::move(shown), std::move(help), nullptr, [&value, count](int steps) {
            value = static_cast<Value>(stepped(static_cast<size_t>(value), steps, count));
          }};
}

Row password_row(std::string& password, std::string_view placeholder) {
  return {.label = "Password", .entry = TextEntry{&password, protocol::kMaxPasswordBytes, true, placeholder}};
}

}  // namespace

FrontPages::FrontPages(Menu& menu, Platform& platform, Preferences& preferences, Exits exits)
    : menu_(menu),
      platform_(platform),
      preferences_(preferences),
      exits_(std::move(exits)),
      maps_(platform.map_names()) {}

Row FrontPages::opener(std::string label, Menu::Build build, std::string help) {
  return button(
      std::move(label), [this, build = std::move(build)] { menu_.push(build); }, std::move(help));
}

Page FrontPages::main_page() {
  const Menu::Build bots = [this] { return match_page(false); };
  const Menu::Build joining = [this] { return join_page(); };
  const Menu::Build hosting = [this] { return match_page(true); };
  const Menu::Build exploring = [this] { return explore_page(); };
  const Menu::Build settings = [this] { return settings_page(menu_, preferences_, platform_); };
  const auto play = [this] { exits_.go({Hosted{}}); };
  return {.rows = {button("Play", play, "Straight into a fight with bots."),
                   opener("Custom match", bots, "Choose the map, the mode and the bots."),
                   opener("Join", joining, "By its address, or from those on your network."),
                   opener("Host", hosting, "Start a match here that friends can join."),
                   opener("Explore", exploring, "Walk an arena alone, and see the rays that draw it."),
                   opener("Settings", settings, "Your name, the keys, the picture and the sound."),
                   button("Quit", exits_.quit)},
          .back = [] {}};
}

void FrontPages::host(bool open_to_others) {
  Hosted hosted = hosted_;
  hosted.open_to_others = open_to_others;
  if (!open_to_others) hosted.name = Hosted().name;
  if (map_ > 0) hosted.maps = {maps_[map_ - 1]};
  exits_.go({hosted});
}

Page FrontPages::match_page(bool open_to_others) {
  Page page{open_to_others ? "Host a match" : "Custom match"};
  if (open_to_others) {
    page.text = fmt::format(
        "Friends on your network find it under Join. From elsewhere they need your address, with "
        "port {}/udp open.",
        protocol::kDefaultPort);
    page.rows = {{.label = "Server name", .entry = TextEntry{&hosted_.name, protocol::kMaxServerNameBytes}},
                 password_row(hosted_.password, "None")};
  }
  const auto count_players = [this](int steps) {
    const size_t place = std::ranges::find(kPlayerCounts, hosted_.players) - kPlayerCounts.begin();
    hosted_.players = kPlayerCounts[stepped(place, steps, kPlayerCounts.size())];
  };
  page.rows.insert(
      page.rows.end(),
      {chooser("Map", map_ == 0 ? "The usual rotation" : titled(maps_[map_ - 1]), map_, maps_.size() + 1),
       chooser("Mode", std::string(title_of(hosted_.mode)), hosted_.mode, kModeNames.size(),
               "On a map with no flags, capture the flag becomes team deathmatch."),
       {"Players", std::to_string(hosted_.players), "Bots fill the match up to this many.", nullptr, count_players},
       chooser("Bots' skill", titled(ai::kSkillNames[static_cast<size_t>(hosted_.skill)]), hosted_.skill,
               ai::kSkillNames.size()),
       button("Start", [this, open_to_others] { host(open_to_others); }),
       back_row(menu_)});
  return page;
}

void FrontPages::join(const std::string& address, bool spectate) const {
  // What was typed for one server must not go to another.
  if (!address.empty()) exits_.go({Remote{address, address == remote_.address ? remote_.password : ""}, spectate});
}

Page FrontPages::join_page() {
  const auto play = [this] { join(remote_.address, false); };
  Page page{.title = std::string(kJoinTitle),
            .rows = {{.label = "Address",
                      .help = "Add #FINGERPRINT to accept only the server that has that key.",
                      .press = play,
                      .entry = TextEntry{&remote_.address, kMaxAddressBytes, false, "host or host:port"}},
                     password_row(remote_.password, "If it has one"),
                     name_row(preferences_),
                     button("Join", play),
                     button("Spectate", [this] { join(remote_.address, true); }),
                     back_row(menu_)}};
  if (!preferences_.recent_servers.empty()) page.rows.push_back({"Recent"});
  for (const std::string& address : preferences_.recent_servers)
    page.rows.push_back({address, " ", address, [this, address] { join(address, false); }});
  page.rows.push_back({nearby_.empty() ? "On your network: none found yet" : "On your network"});
  for (const NearbyServer& server : nearby_)
    page.rows.push_back({server.name,
                         fmt::format("{}  ·  {}/{}  ·  {:.0f} ms", server.map, server.players, server.max_players,
                                     to_milliseconds(server.round_trip)),
                         fmt::format("{} at {}.{}", title_of(server.mode), server.address,
                                     server.password ? " It needs a password." : ""),
                         [this, address = server.address] { join(address, false); }});
  return page;
}

void FrontPages::update(Time now) {
  if (menu_.is_open() && menu_.page().title == kJoinTitle) nearby_ = platform_.nearby_servers(now);
}

Page FrontPages::explore_page() {
  Page page{"Explore"};
  for (const std::string& map : maps_) page.rows.push_back(button(map, [this, map] { exits_.explore(map); }));
  page.rows.push_back(back_row(menu_));
  return page;
}

void FrontPages::show_trouble(const std::optional<Trip>& trip, const Trouble& trouble) {
  failed_ = trip;
  if (auto* remote = failed_ ? std::get_if<Remote>(&failed_->destination) : nullptr;
      remote != nullptr && trouble.farewell.reason == protocol::Reason::wrong_password)
    remote->password.clear();
  menu_.push([this, trouble] { return trouble_page(trouble); });
}

Page FrontPages::trouble_page(const Trouble& trouble) {
  Page page{"Not connected", trouble.farewell.text, {back_row(menu_)}};
  if (!failed_) return {"That did not load", page.text, page.rows};
  const auto retry = [this] {
    menu_.pop();
    exits_.go(*failed_);
  };
  auto* remote = std::get_if<Remote>(&failed_->destination);
  if (remote != nullptr && !trouble.unknown_key.empty()) {
    page.title = "Is this the same server?";
    page.rows.push_back(button("Trust the new key", [remote, retry, key = trouble.unknown_key] {
      remote->trusted_key = key;
      retry();
    }));
  } else if (remote != nullptr && trouble.farewell.reason == protocol::Reason::wrong_password) {
    page.title = "Password";
    page.rows.insert(page.rows.begin(), {password_row(remote->password, ""), button("Join", retry)});
    page.rows[0].press = retry;
  } else {
    page.rows.insert(page.rows.begin(), button("Try again", retry));
  }
  return page;
}

}  // namespace gridfire::ui
