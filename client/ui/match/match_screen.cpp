#include "client/ui/match/match_screen.h"

#include "client/ui/match/feeds.h"
#include "client/ui/match/hands.h"
#include "client/ui/match/hud.h"
#include "client/ui/match/markers.h"
#include "client/ui/match/plan.h"
#include "client/ui/match/scoreboard.h"

namespace gridfire::ui {
namespace {

constexpr size_t kMaxUndrawnShots = 8;
constexpr float kRifleHeight = 0.44F;

}  // namespace

MatchScreen::MatchScreen(Studio& studio, const Preferences& preferences)
    : studio_(studio),
      preferences_(preferences),
      soundscape_([&studio](audio::Sound sound, audio::Placement placement) { studio.play(sound, placement); }) {}

void MatchScreen::on_notice(const protocol::Notice& notice, Time now) {
  tidings_.add(notice, now);
  if (std::holds_alternative<protocol::Stage>(notice)) cut();
  if (const auto* kill = std::get_if<protocol::Kill>(&notice); kill != nullptr && reactions_.on_kill(*kill, now))
    studio_.play(audio::Sound::kill);
  if (const auto* chat = std::get_if<protocol::Chat>(&notice); chat != nullptr && !chat->sender.empty())
    studio_.play(audio::Sound::chat);
}

void MatchScreen::on_own_shot(const Discharge& shot, Time now) {
  if (own_shots_.size() < kMaxUndrawnShots) own_shots_.push_back(shot);
  reactions_.on_shot(shot.weapon, now);
  soundscape_.own_shot(shot.weapon);
}

void MatchScreen::cut() {
  reactions_ = {};
  actors_ = {};
  effects_ = {};
  own_shots_.clear();
  soundscape_.forget();
}

/// The dead turn to their killer, and follow them for as long as they are in sight.
Angle MatchScreen::look(const Map& map, const View& view, Angle facing, Time now) {
  const float seconds = std::exchange(last_frame_, {now}).age(now);
  if (view.self.alive() || !reactions_.own_death) return looking_ = facing;
  const SeenPlayer* killer = find_player(view.others, reactions_.own_death->killer.id);
  if (killer == nullptr || !in_sight(map, view.doors.at(view.tick), view.self.position, killer->position))
    return looking_;
  const int turn = (angle_of(killer->position - view.self.position) - looking_).signed_raw();
  return looking_ = looking_ + Angle::from_raw(std::lround(real(turn) * (1 - std::exp(-7 * seconds))));
}

render::Camera MatchScreen::camera(const Map& map, const View& view, Angle facing, int columns, Time now) {
  render::Camera camera{view.self.position, direction(facing), real(preferences_.field_of_view)};
  inspector_.adjust(camera, map, columns);
  if (!preferences_.bob_and_shake) return camera;
  // The picture is jolted by zooming, never by turning, so the crosshair always tells the truth.
  const float kick = reactions_.fired_with == Weapon::rifle ? 0.004F : 0.025F;
  const float dying =
      !view.self.alive() && reactions_.own_death ? 1 - std::pow(reactions_.died.left(now, 1.2F), 2.0F) : 0;
  camera.field_of_view *= 1 + kick * std::pow(reactions_.fired.left(now, 0.2F), 2.0F) +
                          0.012F * reactions_.hurts[0].cue.left(now, 0.15F) - 0.25F * dying;
  return camera;
}

void MatchScreen::add_shots(const Map& map, const Doors& doors, const View& view, const render::Projection& projection,
                            const Kit* kit, Time now) {
  const auto add = [&](PlayerId shooter, Team team, Discharge shot, Spot muzzle) {
    targets_ = view.others;
    if (view.self.alive())
      targets_.push_back({.id = view.vitals.id, .position = view.self.position, .team = view.vitals.team});
    std::erase_if(targets_, [&](const SeenPlayer& target) {
      return target.id == shooter || !are_enemies(team, target.team) || target.condition == Condition::dead ||
             target.condition == Condition::shielded;
    });
    effects_.add_shot(map, doors, shot, muzzle, targets_, now);
  };
  for (const Shot shot : view.shots) {
    if (shot.shooter == view.vitals.id) {
      own_shots_.push_back({view.self.position, shot.aim, shot.weapon});
      reactions_.on_shot(shot.weapon, now);
    } else if (const SeenPlayer* shooter = find_player(view.others, shot.shooter)) {
      add(shot.shooter, shooter->team, {shooter->position, shot.aim, shot.weapon},
          {shooter->position + direction(shot.aim) * 0.2_fx, kRifleHeight});
    }
  }
  for (const Discharge& shot : own_shots_)
    add(view.vitals.id, view.vitals.team, shot, muzzle_spot(projection, kit, shot.weapon));
  own_shots_.clear();
  effects_.expire(now);
}

Canvas MatchScreen::draw(const Canvas& canvas, const render::Scenery& scenery, const client::Picture& picture,
                         std::optional<Angle> facing, const Overlays& overlays, Time now) {
  const Map& map = scenery.map();
  const View& view = picture.view;
  const Doors doors = view.doors.at(picture.doors_at);
  const Canvas pane = canvas.part(inspector_.picture_box(canvas)).as_screen();
  const render::Frame& frame = pane.frame();
  const Kit* kit = studio_.kit(pane, livery_of(view.vitals.team));
  const Angle looking = look(map, view, facing.value_or(view.self.facing), now);
  reactions_.follow(view, looking, now);
  actors_.follow(view, now);
  soundscape_.hear(map, view, looking, picture.doors_at);
  const render::Camera eye = camera(map, view, looking, frame.width, now);
  add_shots(map, doors, view, render::Projection(eye, frame.width, frame.height), kit, now);

  sprites_.clear();
  add_things(studio_.gallery(), map.layout(), view, now, sprites_);
  actors_.add_sprites(studio_.gallery(), view, now, sprites_);
  effects_.add_sprites(studio_.gallery(), eye.position, now, sprites_);
  const render::Scene scene{scenery, eye, doors, sprites_};
  render::Renderer& renderer = studio_.renderer();
  renderer.draw(scene, frame);

  const Instant instant{map, view, doors, looking, renderer, kit, tidings_, reactions_, preferences_, now};
  const bool results = view.round.phase == Phase::results;
  if (inspector_.shows_depth()) {
    draw_depths(frame, renderer, scene);
  } else {
    effects_.draw_tracers(pane, renderer, now);
    if (!results) draw_hands(pane, instant, scenery.light().at(view.self.position, doors));
    draw_washes(pane, instant);
  }
  inspector_.draw(canvas, instant);
  if (!overlays.hud) return pane;
  const bool scoreboard = overlays.scoreboard && !results && tidings_.stage;
  if (results)
    draw_results(canvas, instant, overlays.vote);
  else
    draw_hud(pane, instant, scoreboard);
  draw_chat(pane, instant, overlays.all_chat);
  if (scoreboard) draw_scoreboard(canvas, instant);
  return pane;
}

void MatchScreen::draw_hud(const Canvas& canvas, const Instant& instant, bool under_scoreboard) const {
  if (!under_scoreboard) {
    draw_names(canvas, instant);
    draw_flag_markers(canvas, instant);
    draw_aim(canvas, instant);
    draw_callouts(canvas, instant);
    draw_kill_feed(canvas, instant);
    if (preferences_.minimap && !inspector_.is_open()) draw_minimap(canvas, instant, kMinimap);
  }
  if (!tidings_.stage) return;
  draw_vitals(canvas, instant);
  draw_round(canvas, instant);
}

}  // namespace gridfire::ui
