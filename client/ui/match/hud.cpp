#include "client/ui/match/hud.h"

#include <fmt/core.h>

#include "client/ui/match/markers.h"

namespace gridfire::ui {
namespace {

constexpr Pen kCapPen{13, kInk};

void draw_health(const Canvas& canvas, const Instant& instant) {
  const Vitals& vitals = instant.view.vitals;
  const Box box{kMargin + 6, canvas.bounds().height - kMargin - 60, 290, 60};
  const Colour colour =
      vitals.health <= 25 ? kDanger : mixed(kWhite, kDanger, instant.reactions.hurts[0].cue.left(instant.now, 0.5F));
  const float middle = box.centre().y;
  canvas.plate(box, kPlate);
  canvas.line({box.x + 15, middle}, {box.x + 35, middle}, 7, colour);
  canvas.line({box.x + 25, middle - 10}, {box.x + 25, middle + 10}, 7, colour);
  canvas.text({box.x + 80, middle}, std::to_string(vitals.health), {38, colour, Align::centre, Cut::slanted});
  canvas.bar({box.x + 128, middle - 15, 146, 13}, real(vitals.health) / kMaxHealth, colour);

  const Colour armour = vitals.armour > 0 ? kShield : faded(kMuted, 0.6F);
  const Point badge{box.x + 131, middle + 12};
  canvas.polygon(std::array{badge + Point{-6, -6}, badge + Point{0, -8}, badge + Point{6, -6}, badge + Point{5, 3},
                            badge + Point{0, 8}, badge + Point{-5, 3}},
                 armour);
  canvas.text({box.x + 157, badge.y}, std::to_string(vitals.armour), {16, armour, Align::centre, Cut::slanted});
  canvas.bar({box.x + 178, badge.y - 4, 92, 8}, real(vitals.armour) / kMaxArmour, kShield);
}

void draw_arms(const Canvas& canvas, const Instant& instant) {
  const Arms& arms = instant.view.self.arms;
  const WeaponTraits& held = traits(arms.weapon);
  const int ammo = arms.ammo_for(arms.weapon);
  const Box box{canvas.bounds().width - kMargin - 268, canvas.bounds().height - kMargin - 60, 256, 60};
  const Colour colour = ammo * 4 <= held.pickup_ammo ? kDanger : kWhite;
  canvas.plate(box, kPlate);
  canvas.text({box.right() - 50, box.centre().y}, std::to_string(ammo), {38, colour, Align::centre, Cut::slanted});
  canvas.text({box.x + 20, box.y + 19}, capitals(held.name), label_pen(Align::left, kWhite));
  canvas.bar({box.x + 17, box.y + 35, 138, 11}, real(ammo) / real(held.max_ammo), colour_of(arms.weapon));

  for (const Weapon weapon : {Weapon::rifle, Weapon::shotgun, Weapon::rail}) {
    const Box slot{box.x + 9 + real(weapon) * 86.5F, box.y - 32, 83, 28};
    const bool in_hand = weapon == arms.weapon;
    canvas.plate(slot, in_hand ? faded(kWhite, 0.92F) : kPlate);
    draw_symbol(canvas, instant, {slot.x + 7, slot.centre().y + 1}, weapon,
                in_hand ? kInk : faded(kWhite, arms.has(weapon) ? 0.95F : 0.2F));
  }
}

void draw_score(const Canvas& canvas, Box box, int score, Colour ground, Colour figure) {
  canvas.plate(box, ground);
  canvas.text(box.centre(), std::to_string(score), {score < 1000 ? 25.0F : 19.0F, figure, Align::centre, Cut::slanted});
}

std::string situation(const Instant& instant) {
  const Round& round = instant.view.round;
  if (round.phase == Phase::warm_up) return round.ends ? "Warm-up" : "Warm-up · waiting for players";
  const std::optional<protocol::Standing>& standing = instant.tidings.standing;
  if (round.has_teams() || !standing) return fmt::format("{} · first to {}", title_of(round.mode), round.score_limit);
  return fmt::format("{} of {} · first to {}", ordinal(standing->rank), standing->players, round.score_limit);
}

void draw_death(const Canvas& canvas, const Instant& instant) {
  const protocol::Kill& kill = *instant.reactions.own_death;
  const float age = instant.reactions.died.age(instant.now);
  const Point at{canvas.bounds().centre().x, canvas.bounds().height - 112};
  canvas.fade({0, at.y - 110, canvas.bounds().width, 222}, faded(kInk, age * 4), Edge::bottom);
  canvas.text(at, fmt::format("{} · ELIMINATED BY", capitals(traits(kill.weapon).name)),
              over_world(label_pen(Align::centre, kWhite)));
  canvas.text(at + Point{0, 40}, kill.killer.name, display_pen(44, colour_of(kill.killer.team)));
  canvas.bar({at.x - 110, at.y + 82, 220, 5}, age * kTicksPerSecond / kRespawnTicks, kAccent);
}

void draw_kill(const Canvas& canvas, const Instant& instant) {
  constexpr auto kSprees = std::to_array<std::string_view>({"ELIMINATED", "DOUBLE KILL", "TRIPLE KILL", "RAMPAGE"});
  const Reactions& reactions = instant.reactions;
  const float opacity = reactions.killed.lingering(instant.now, 2);
  if (opacity == 0) return;
  const Point at =
      canvas.bounds().centre() + Point{0, 146 + 14 * std::pow(reactions.killed.left(instant.now, 0.2F), 2.0F)};
  canvas.text(at, kSprees[std::min<size_t>(reactions.spree, kSprees.size()) - 1],
              over_world({15, kAccent, Align::centre, Cut::spaced}, opacity));
  canvas.text(at + Point{0, 25}, reactions.victim, display_pen(26, faded(kWhite, opacity)));
}

void draw_spectating(const Canvas& canvas, const Instant& instant) {
  const Point at{canvas.bounds().centre().x, canvas.bounds().height - 110};
  const int delay = instant.tidings.stage->delay_ticks / kTicksPerSecond;
  canvas.text(at, delay > 0 ? fmt::format("WATCHING, {} S BEHIND", delay) : "WATCHING",
              over_world(label_pen(Align::centre, kWhite)));
  canvas.text(at + Point{0, 28}, instant.tidings.name_of(instant.view.vitals.id),
              display_pen(28, colour_of(instant.view.vitals.team)));
}

}  // namespace

std::optional<int> seconds_left(const View& view) {
  if (!view.round.ends) return std::nullopt;
  return std::max(*view.round.ends - view.tick + kTicksPerSecond - 1, 0) / kTicksPerSecond;
}

float draw_symbol(const Canvas& canvas, const Instant& instant, Point at, Weapon weapon, Colour colour) {
  if (instant.kit == nullptr) return 0;
  const render::Image& symbol = instant.kit->of(weapon).symbol;
  canvas.image(at - Point{0, Kit::kSymbolHeight / 2}, symbol, colour);
  return real(symbol.width()) / canvas.scale();
}

float draw_key_cap(const Canvas& canvas, Point at, std::string_view name, float opacity) {
  const float width = std::max(canvas.width_of(name, kCapPen) + 12, 22.0F);
  canvas.plate({at.x, at.y - 10, width, 20}, faded(kWhite, 0.88F * opacity));
  canvas.text({at.x + width / 2, at.y}, name, {kCapPen.size, faded(kInk, opacity), Align::centre});
  return width;
}

void draw_key_hints(const Canvas& canvas, float y, std::span<const KeyHint> hints, float opacity) {
  const auto lay_out = [&](const Canvas& target, float x) {
    for (const auto& [keys, meaning] : hints) {
      x += draw_key_cap(target, {x, y}, keys, opacity) + 8;
      x += target.text({x, y}, meaning, {15, faded(kWhite, opacity)}) + 22;
    }
    return x - 22;
  };
  const float width = lay_out(canvas.part({}), 0);
  const Box box{(canvas.bounds().width - width) / 2, y - 10, width, 20};
  canvas.plate(box.grown(8), faded(kPlate, opacity));
  lay_out(canvas, box.x);
}

void draw_vitals(const Canvas& canvas, const Instant& instant) {
  if (!instant.view.self.alive()) return;
  draw_health(canvas, instant);
  draw_arms(canvas, instant);
}

void draw_round(const Canvas& canvas, const Instant& instant) {
  const Round& round = instant.view.round;
  const Box clock{canvas.bounds().centre().x - 46, 16, 92, 36};
  const Box left{clock.x - 68, clock.y, 64, clock.height};
  const Box right{clock.right() + 4, clock.y, 64, clock.height};
  const std::optional<int> seconds = seconds_left(instant.view);
  canvas.plate(clock, kPlate);
  canvas.text(
      clock.centre(), seconds ? fmt::format("{}:{:02}", *seconds / 60, *seconds % 60) : "∞",
      {22, round.phase == Phase::playing && seconds && seconds <= 30 ? kDanger : kWhite, Align::centre, Cut::slanted});
  canvas.text(clock.centre() + Point{0, 33}, capitals(situation(instant)),
              over_world(label_pen(Align::centre, kWhite)));
  if (round.has_teams()) {
    draw_score(canvas, left, round.side(Team::orange).score, kAccent, kInk);
    draw_score(canvas, right, round.side(Team::blue).score, 0xff2358e0, kWhite);
  } else if (const std::optional<protocol::Standing>& standing = instant.tidings.standing) {
    draw_score(canvas, left, standing->points, kAccent, kInk);
    draw_score(canvas, right, standing->best_rival_points, kPlate, kWhite);
  }
  if (round.mode != Mode::capture_the_flag) return;
  for (const Team team : kTeams) {
    const Box box{team == Team::orange ? left.x - 44 : right.right() + 4, clock.y, 40, clock.height};
    const bool blinks_off = round.side(team).flag != FlagPlace::home && cycle(instant.now, 0.6) < 0.5F;
    canvas.plate(box, kPlate);
    draw_pennant(canvas, box.centre(), blinks_off ? kTrack : colour_of(team));
  }
}

void draw_callouts(const Canvas& canvas, const Instant& instant) {
  const View& view = instant.view;
  const Reactions& reactions = instant.reactions;
  const Point centre = canvas.bounds().centre();
  const auto show = [&](float y, std::string_view text, Pen pen, float opacity) {
    if (opacity > 0) canvas.text({centre.x, y}, text, over_world(pen, opacity));
  };
  const int seconds = seconds_left(view).value_or(0);
  if (view.round.phase == Phase::warm_up && seconds > 0 && seconds <= 3)
    show(centre.y - 170, std::to_string(seconds), display_pen(72), 1);
  show(centre.y - 170, "FIGHT", display_pen(72, kAccent), reactions.round_began.lingering(instant.now, 1.2F));
  const Dated<protocol::Chat>& announcement = instant.tidings.announcement;
  Pen news = display_pen(23);
  news.room = 560;
  show(112, announcement.text, news, announcement.arrived.lingering(instant.now, 3.5F));
  show(canvas.bounds().height - 150, reactions.gain, display_pen(19, reactions.gain_colour),
       view.self.alive() ? reactions.picked_up.lingering(instant.now, 1.4F) : 0);
  show(144, "YOU HAVE THE FLAG", display_pen(21, colour_of(opponent(view.vitals.team))), view.vitals.has_flag ? 1 : 0);

  if (!view.self.alive() && reactions.own_death) return draw_death(canvas, instant);
  draw_kill(canvas, instant);
  if (instant.tidings.spectating()) draw_spectating(canvas, instant);
}

}  // namespace gridfire::ui
