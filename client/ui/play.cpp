#include "client/ui/play.h"

#include "client/ui/match/feeds.h"
#include "client/ui/match/hud.h"
#include "client/ui/match/scoreboard.h"
#include "client/ui/menu/page.h"

namespace gridfire::ui {
namespace {

constexpr std::chrono::seconds kWorryingSilence{1};

TextEntry entry_of(protocol::Say& draft) { return {&draft.text, protocol::kMaxChatBytes}; }

}  // namespace

Play::Play(Studio& studio, Preferences& preferences, const Open& open, Time now)
    : studio_(studio),
      preferences_(preferences),
      now_(now),
      controls_(preferences),
      screen_(studio, preferences),
      source_(open(observer())) {}

client::Observer Play::observer() {
  const auto on_notice = [this](const protocol::Notice& notice) {
    screen_.on_notice(notice, now_);
    if (const auto* round = std::get_if<Round>(&notice)) round_ = *round;
    if (!std::holds_alternative<protocol::Stage>(notice)) return;
    ready_ = false;
    round_ = {};
    vote_.reset();
    controls_.forget_match();
    // The server may be a new one, or may still be sending a page.
    page_asked_ = -1;
  };
  return {on_notice, [this](const Discharge& shot) { screen_.on_own_shot(shot, now_); },
          [this](const client::SnapshotNews& news) { graph_.on_snapshot(news); }};
}

bool Play::handle(const Event& event) {
  if (draft_) {
    type(event);
    return true;
  }
  if (const auto* pointed = std::get_if<Pointed>(&event)) pointer_ = Point{pointed->x, pointed->y} * (1 / scale_);
  const Key key = key_struck(event);
  if (key == Key::escape || key == Key::pad_start) {
    controls_.release();
    return false;
  }
  if (turn_page(key_pressed(event)) || source_->handle(event) || vote(key)) return true;
  controls_.handle(event);
  // Only the inspector's steps repeat.
  if (const std::optional<Action> action = preferences_.bindings.action_of(key_pressed(event));
      action && (key != Key::none || (action >= Action::narrower && action <= Action::farther)))
    act(*action);
  return true;
}

void Play::type(const Event& event) {
  if (entry_of(*draft_).handle(event)) return;
  const Key key = key_struck(event);
  const bool sends = key == Key::enter || key == Key::keypad_enter;
  if (sends && !draft_->text.empty()) request(*draft_);
  if (sends || key == Key::escape || key == Key::pad_b) draft_.reset();
}

bool Play::turn_page(Key key) {
  const bool next = key == Key::page_down || key == Key::wheel_down || key == Key::pad_down;
  if (!shows_scores() || (!next && key != Key::page_up && key != Key::wheel_up && key != Key::pad_up)) return false;
  page_ = static_cast<int>(stepped(page_, next ? 1 : -1, page_count(tidings().scoreboard)));
  return true;
}

bool Play::vote(Key key) {
  const size_t choices = tidings().ballot.choices.size();
  if (round_.phase != Phase::results || choices == 0) return false;
  std::optional<size_t> choice;
  if (key == Key::right || key == Key::pad_right) choice = stepped(vote_.value_or(choices - 1), 1, choices);
  if (key == Key::left || key == Key::pad_left) choice = stepped(vote_.value_or(0), -1, choices);
  for (size_t place = 0; place < choices; ++place)
    if (key == Key::one + static_cast<int>(place) ||
        (key == Key::mouse_left && ballot_box(bounds_, place, choices).contains(pointer_)))
      choice = place;
  if (!choice) return key == Key::mouse_left;
  vote_ = choice;
  request(protocol::Vote{static_cast<uint8_t>(*choice)});
  studio_.play(audio::Sound::menu_accept);
  return true;
}

void Play::act(Action action) {
  screen_.inspector().act(action);
  if (action == Action::minimap) preferences_.minimap = !preferences_.minimap;
  if (action == Action::network_graph) preferences_.network_graph = !preferences_.network_graph;
  if ((action == Action::chat || action == Action::team_chat) && source_->client() != nullptr) {
    draft_ = {.team_only = action == Action::team_chat && (round_.has_teams() || tidings().spectating())};
    controls_.release();
  }
  if (tidings().spectating() &&
      (action == Action::fire || action == Action::next_weapon || action == Action::previous_weapon))
    request(protocol::Follow{action == Action::previous_weapon});
}

void Play::steer(const View& view, Command& command) {
  controls_.follow_spawns(studio_.scenery()->map(), view.self);
  controls_.steer(view, command);
}

void Play::update(Time now) {
  controls_.advance(now - std::exchange(now_, now));
  const auto prepared = [&] {
    const std::shared_ptr<const Map> map = source_->map();
    return map && studio_.prepare(map);
  };
  const client::Pilot pilot = [this](const View& view, Command& command) { steer(view, command); };
  source_->update(now, prepared() ? pilot : nullptr);
  ready_ = prepared() && source_->has_picture();

  if (!shows_scores()) page_ = 0;
  const std::optional<int> wanted = shows_scores() ? std::optional(page_) : std::nullopt;
  if (ready_ && std::exchange(page_asked_, wanted) != wanted) request(protocol::ShowScores{wanted});
}

void Play::draw(const Canvas& canvas, bool under_menu, bool by_touch) {
  bounds_ = canvas.bounds();
  scale_ = canvas.scale();
  const client::Picture& picture = source_->picture(now_);
  const render::Scenery& scenery = *studio_.scenery();
  controls_.follow_spawns(scenery.map(), picture.view.self);
  controls_.note_shown(picture);
  const Canvas pane =
      screen_.draw(canvas, scenery, picture, tidings().spectating() ? std::nullopt : std::optional(controls_.facing()),
                   {!under_menu, shows_scores(), wants_text(), vote_}, now_);
  const client::Client* client = source_->client();
  graph_.count_frame(client, now_);
  if (under_menu) return;
  if (draft_) draw_draft(pane);
  if (!shows_scores() || round_.phase == Phase::results) source_->draw_over(pane, now_);
  if (shows_scores()) return;

  const bool has_minimap = preferences_.minimap && !screen_.inspector().is_open();
  graph_.draw(pane, {kMargin, has_minimap ? MatchScreen::kMinimap.bottom() + 9 : MatchScreen::kMinimap.y},
              preferences_.network_graph && client != nullptr);
  if (client != nullptr && now_ - client->last_heard() > kWorryingSilence)
    pane.text(pane.bounds().centre() - Point{0, 90}, "CONNECTION INTERRUPTED", display_pen(26, kDanger));
  if (!screen_.inspector().is_open() && !draft_ && picture.view.self.alive()) draw_hints(pane, by_touch);
}

void Play::draw_draft(const Canvas& canvas) {
  const Box box = chat_entry_box(canvas);
  canvas.fill(box, faded(kInk, 0.88F));
  const float label =
      canvas.text({box.x + 8, box.centre().y}, draft_->team_only ? "TEAM" : "ALL", label_pen(Align::left, kAccent));
  entry_of(*draft_).draw(canvas, {box.x + label + 18, box.centre().y}, {.size = 16, .room = box.width - label - 28},
                         cycle(now_, 1) < 0.6F);
}

void Play::draw_hints(const Canvas& canvas, bool by_touch) {
  if (!first_drawn_.at) first_drawn_ = {now_};
  const float opacity = tidings().stage ? first_drawn_.lingering(now_, kHintSeconds) : 1;
  if (opacity == 0) return;
  const auto keys = [&](std::initializer_list<Action> actions) {
    std::string names;
    for (const Action action : actions)
      names += (names.empty() ? "" : " ") + name_of(preferences_.bindings.keys(action)[0]);
    return names;
  };
  using enum Action;
  const KeyHint move{keys({forward, left, back, right}), "Move"};
  std::vector<KeyHint> hints{move, {keys({split_view}), "Ray inspector"}};
  if (tidings().stage) hints = {move, {keys({fire}), "Fire"}, {keys({scores}), "Scores"}, {keys({chat}), "Chat"}};
  if (tidings().spectating()) hints = {{keys({fire}), "Next player"}, {keys({scores}), "Scores"}};
  hints.push_back({"Escape", "Menu"});
  if (by_touch) hints = {{"Left thumb", "Move"}, {"Drag", "Turn"}};
  if (by_touch && tidings().spectating()) hints = {{"Fire", "Next player"}};
  draw_key_hints(canvas, tidings().stage ? canvas.bounds().centre().y + 96 : canvas.bounds().height - 36, hints,
                 opacity);
}

}  // namespace gridfire::ui
