#include "client/ui/app.h"

#include "client/ui/menu/settings_pages.h"
#include "client/ui/stroll.h"
#include "client/ui/visit.h"

namespace gridfire::ui {
namespace {

/// A shorter wait, as between rounds, passes without a page flashing up.
constexpr std::chrono::milliseconds kNoticeableWait{300};

constexpr std::chrono::seconds kMenuRestsAfter{1};

constexpr std::string_view kBackdropMap = "orrery";

}  // namespace

App::App(Platform& platform, Preferences& preferences, Time now, int render_threads)
    : platform_(platform),
      preferences_(preferences),
      now_(now),
      studio_([&platform](std::function<void()> job) { platform.run_aside(std::move(job)); },
              [&platform](audio::Sound sound, audio::Placement placement) { platform.play(sound, placement); },
              render_threads),
      front_(studio_),
      pause_(studio_),
      waiting_(studio_),
      pages_(front_, platform, preferences,
             {[this](const Trip& trip) { go(trip); }, [this](const std::string& map) { explore(map); },
              [this] { quit_ = true; }}) {
  front_.push([this] { return pages_.main_page(); });
  waiting_.push([this] { return waiting_page(); });
}

void App::start(const Play::Open& open) {
  play_.emplace(studio_, preferences_, open, now_);
  last_ready_ = now_;
}

void App::go(const Trip& trip) {
  trip_ = trip;
  const protocol::Join join{trip.name.empty() ? preferences_.name : trip.name,
                            std::visit([](const auto& place) { return place.password; }, trip.destination),
                            trip.spectate};
  start([&](client::Observer observer) {
    return std::make_unique<Visit>(platform_, trip_->destination, join, std::move(observer));
  });
}

void App::explore(const std::string& map) {
  trip_.reset();
  start(
      [&](const client::Observer& observer) { return std::make_unique<Stroll>(platform_, map, observer.on_own_shot); });
}

void App::leave() {
  pause_.close();
  play_.reset();
}

void App::warn(const std::string& text) { warning_ += (warning_.empty() ? "" : "\n") + text; }

bool App::is_kept_waiting() const { return !play_->is_ready() && now_ - last_ready_ > kNoticeableWait; }

Menu* App::shown_menu() {
  if (!play_) return &front_;
  if (pause_.is_open()) return &pause_;
  return is_kept_waiting() ? &waiting_ : nullptr;
}

bool App::captures_mouse() const { return menu() == nullptr && !play_->wants_pointer(); }
bool App::wants_text() const { return menu() != nullptr ? menu()->wants_text() : play_->wants_text(); }

int App::frames_wanted() const {
  if (menu() == nullptr) return preferences_.frame_cap;
  // All that moves behind a menu that is left alone is the slow backdrop.
  return std::min(play_ || now_ - last_event_ < kMenuRestsAfter ? 60 : 30, preferences_.frame_cap);
}

void App::handle(const Event& event) {
  if (!play_ && own_front_) return;
  last_event_ = now_;
  Menu* menu = shown_menu();
  if (preferences_.bindings.action_of(key_struck(event)) == Action::fullscreen && !wants_text() &&
      (menu == nullptr || !menu->awaits_key()))
    preferences_.fullscreen = !preferences_.fullscreen;
  // A key that was held as the picture went must not be held when it returns.
  if (menu == &waiting_ && (std::holds_alternative<Released>(event) || std::holds_alternative<FocusLost>(event)))
    play_->handle(event);
  if (menu != nullptr)
    menu->handle(event, now_);
  else if (!play_->handle(event))
    pause_.push([this] { return pause_page(); });
}

void App::update(Time now) {
  now_ = now;
  if (play_) {
    const bool was_ready = play_->is_ready();
    play_->update(now);
    if (play_->is_ready()) last_ready_ = now;
    if (play_->is_ready() && !was_ready) on_arrival();
    if (const std::optional<Trouble> trouble = play_->source().trouble()) {
      leave();
      if (own_front_)
        own_front_(*trouble);
      else
        pages_.show_trouble(trip_, *trouble);
    }
  } else {
    if (!warning_.empty())
      front_.push([this, text = std::exchange(warning_, {})] { return Page{"Please note", text, {back_row(front_)}}; });
    pages_.update(now);
  }
  if (Menu* menu = shown_menu()) menu->update(now);
  if (play_ || studio_.scenery()) return;

  if (!backdrop_map_ && !backdrop_loading_.started()) {
    const std::vector<std::string> names = platform_.map_names();
    backdrop_loading_ =
        load_aside(platform_, std::ranges::count(names, kBackdropMap) > 0 ? std::string(kBackdropMap) : names.front());
  }
  if (auto map = backdrop_loading_.take()) backdrop_map_ = std::move(*map);
  if (backdrop_map_) studio_.prepare(backdrop_map_);
}

void App::on_arrival() {
  front_.return_to_first();
  const auto* remote = trip_ ? std::get_if<Remote>(&trip_->destination) : nullptr;
  if (remote == nullptr) return;
  joined_ = true;
  std::vector<std::string>& recent = preferences_.recent_servers;
  std::erase(recent, remote->address);
  recent.insert(recent.begin(), remote->address);
  recent.resize(std::min(recent.size(), kMaxRecentServers));
}

void App::draw(const render::Frame& frame) {
  const Canvas canvas = studio_.canvas(frame);
  Menu* menu = shown_menu();
  if (play_ && play_->is_ready())
    play_->draw(canvas, menu != nullptr, platform_.is_touched());
  else if (menu != nullptr)
    backdrop_.draw(canvas, studio_, now_);
  else
    canvas.fill(canvas.bounds(), kInk);
  // The weapons are then ready by the time that they are wanted.
  if (play_ && !play_->is_ready()) studio_.kit(canvas, assets::Livery::orange);
  if (menu != nullptr && (play_ || !own_front_)) menu->draw(canvas, now_);
}

Page App::pause_page() {
  Page page{.title = "Menu", .rows = {button("Resume", [this] { pause_.close(); })}};
  if (is_kept_waiting()) {
    const Source::Wait wait = play_->source().wait();
    page.title = wait.title;
    page.text = wait.text;
  }
  const auto role = [&](std::string label, protocol::ChooseRole choice) {
    page.rows.push_back(button(std::move(label), [this, choice] {
      play_->request(choice);
      pause_.close();
    }));
  };
  if (play_->source().client() != nullptr) {
    page.rows[0].help = "The match goes on while this is open.";
    if (play_->round().has_teams()) {
      const View* view = play_->source().client()->view();
      const Team own = view != nullptr && !play_->tidings().spectating() ? view->vitals.team : Team::none;
      if (own != Team::orange) role("Join orange", {.team = Team::orange});
      if (own != Team::blue) role("Join blue", {.team = Team::blue});
    } else if (play_->tidings().spectating()) {
      role("Join the fight", {});
    }
    if (!play_->tidings().spectating()) role("Spectate", {.spectate = true});
  }
  const Menu::Build settings = [this] { return settings_page(pause_, preferences_, platform_); };
  page.rows.push_back(button("Settings", [this, settings] { pause_.push(settings); }));
  page.rows.push_back(button("Leave", [this] { leave(); }));
  if (!own_front_) page.rows.push_back(button("Quit", [this] { quit_ = true; }));
  return page;
}

Page App::waiting_page() {
  const auto [title, text, progress] = play_->source().wait();
  const auto cancel = [this] { leave(); };
  Page page{title, text, {button("Cancel", cancel)}, cancel, progress};
  if (play_->tidings().spectating() && play_->source().client() != nullptr && play_->source().map())
    page.rows.push_back(button("Join the fight", [this] { play_->request(protocol::ChooseRole{}); }));
  return page;
}

}  // namespace gridfire::ui
