#include "client/ui/match/markers.h"

#include "shared/game/hitscan.h"

namespace gridfire::ui {
namespace {

constexpr Colour kBlood = 0xffd01020;
constexpr size_t kMaxNames = 10;

/// A stroke with a dark edge, which shows on any wall.
void draw_stroke(const Canvas& canvas, Point centre, Point way, float from, float to, float width, Colour colour) {
  const float opacity = real(render::alpha_of(colour)) / 255;
  canvas.line(centre + way * (from - 1), centre + way * (to + 1), width + 2, faded(kInk, 0.55F * opacity));
  canvas.line(centre + way * from, centre + way * to, width, colour);
}

void draw_crosshair(const Canvas& canvas, const Instant& instant) {
  const Crosshair style = instant.preferences.crosshair;
  const Point centre = canvas.bounds().centre();
  if (style == Crosshair::none) return;
  canvas.disc(centre, 2.5F, faded(kInk, 0.55F));
  canvas.disc(centre, 1.5F, kWhite);
  if (style == Crosshair::ring) {
    canvas.arc(centre, 10, 3.5F, 0, 2 * kPi, faded(kInk, 0.55F));
    canvas.arc(centre, 10, 1.5F, 0, 2 * kPi, kWhite);
  }
  const float gap = 6 + 3 * instant.reactions.fired.left(instant.now, 0.14F);
  for (int arm = 0; arm < 4 && style == Crosshair::cross; ++arm)
    draw_stroke(canvas, centre, toward(real(arm) * kPi / 2), gap, gap + 7, 2, kWhite);

  const Arms& arms = instant.view.self.arms;
  const WeaponTraits& weapon = traits(arms.weapon);
  if (weapon.pellets > 1) {
    const float fan = std::tan(radians(weapon.spread) * real(weapon.pellets - 1) / 2) *
                      real(instant.renderer.projection().focal()) / canvas.scale();
    for (const float side : {0.0F, kPi}) canvas.arc(centre, fan, 1.5F, side - 0.25F, side + 0.25F, faded(kWhite, 0.7F));
  }
  if (arms.weapon != Weapon::rifle && arms.cooldown > 0)
    canvas.bar({centre.x - 16, centre.y + 24, 32, 3}, 1 - real(arms.cooldown) / real(weapon.reload_ticks), kWhite);
}

void draw_hit_marker(const Canvas& canvas, const Instant& instant) {
  const float kill = instant.reactions.killed.left(instant.now, 0.45F);
  const float strength = std::max(kill, instant.reactions.hit.left(instant.now, 0.22F));
  const float from = 10 + 5 * (1 - strength);
  for (int arm = 0; arm < 4 && strength > 0; ++arm)
    draw_stroke(canvas, canvas.bounds().centre(), toward((real(arm) + 0.5F) * kPi / 2), from,
                from + (kill > 0 ? 14.0F : 8.0F), kill > 0 ? 3.5F : 2.5F,
                faded(kill > 0 ? kDanger : kWhite, strength * 2));
}

void draw_damage_directions(const Canvas& canvas, const Instant& instant) {
  constexpr float kRadius = 118;
  const Point centre = canvas.bounds().centre();
  for (const auto& [cue, from] : instant.reactions.hurts) {
    const float strength = cue.left(instant.now, 1.2F);
    if (strength == 0) continue;
    const float bearing = radians(from - instant.facing) - kPi / 2;
    const Colour colour = faded(kDanger, strength);
    canvas.arc(centre, kRadius, 6, bearing - 0.3F, bearing + 0.3F, colour);
    canvas.taper(centre + toward(bearing) * (kRadius + 5), centre + toward(bearing) * (kRadius + 18), 20, 0, colour);
  }
}

/// A player who may be marked.
struct Tag {
  const SeenPlayer* player = nullptr;
  Point head;
  float depth = 0;
  float opacity = 0;  ///< Of the name.
};

std::optional<Tag> tag_of(const Canvas& canvas, const Instant& instant, const SeenPlayer& player) {
  constexpr float kHeadroom = 0.8F;
  constexpr float kFarthestName = 14;
  const std::optional<render::ScreenPoint> head = instant.renderer.projection().project(player.position, kHeadroom);
  if (player.condition == Condition::dead || !head || !instant.renderer.shows(*head)) return std::nullopt;
  const Point at = Point{head->x, head->y} * (1 / canvas.scale());
  const bool enemy = instant.is_enemy(player);
  // An enemy is named only once the player has found them, so a name never picks one out of the dark.
  const float off_aim =
      std::abs(at.x - canvas.bounds().centre().x) - kTargetRadius.to_float() * head->scale / canvas.scale();
  const float opacity = saturated((kFarthestName - head->depth) / 3) * (enemy ? saturated(1.5F - off_aim / 25) : 1);
  if ((enemy && opacity == 0) || !instant.sees(player.position)) return std::nullopt;
  return Tag{&player, at, head->depth, opacity};
}

}  // namespace

void draw_washes(const Canvas& canvas, const Instant& instant) {
  const Box all = canvas.bounds();
  const Reactions& reactions = instant.reactions;
  const auto tint_sides = [&](Colour colour) {
    canvas.fade({0, 0, 230, all.height}, colour, Edge::left);
    canvas.fade({all.width - 230, 0, 230, all.height}, colour, Edge::right);
  };
  if (!instant.view.self.alive()) {
    if (reactions.own_death) canvas.fill(all, faded(0xff30040a, 0.4F + 0.25F * reactions.died.left(instant.now, 0.4F)));
    return;
  }
  const float weakness =
      instant.view.vitals.health <= 25 ? 0.2F + 0.08F * std::sin(2 * kPi * cycle(instant.now, 1)) : 0;
  const float pain = std::max(0.5F * reactions.hurts[0].cue.left(instant.now, 0.4F), weakness);
  if (pain > 0)
    tint_sides(faded(kBlood, pain));
  else if (instant.view.vitals.shielded)
    tint_sides(faded(kShield, 0.22F));
  else
    tint_sides(faded(reactions.gain_colour, 0.25F * reactions.picked_up.left(instant.now, 0.3F)));
}

void draw_names(const Canvas& canvas, const Instant& instant) {
  std::vector<Tag> tags;
  for (const SeenPlayer& player : instant.view.others)
    if (const std::optional<Tag> tag = tag_of(canvas, instant, player)) tags.push_back(*tag);
  std::ranges::sort(tags, {}, &Tag::depth);

  // The nearest first, and none on top of another.
  std::vector<Box> taken;
  for (const auto& [player, head, depth, opacity] : tags) {
    const Colour colour = colour_of(player->team);
    const bool enemy = instant.is_enemy(*player);
    if (!enemy) canvas.taper(head + Point{0, -9}, head + Point{0, -1}, 11, 0, colour);
    const std::string_view name = instant.tidings.name_of(player->id);
    if (opacity == 0 || name.empty() || taken.size() == kMaxNames) continue;
    const Pen pen{14, faded(colour, opacity), Align::centre};
    const float width = canvas.width_of(name, pen) + 14;
    const Box box{head.x - width / 2, head.y - (enemy ? 22.0F : 31.0F), width, 19};
    if (std::ranges::any_of(taken, [&](Box other) { return other.overlaps(box); })) continue;
    canvas.plate(taken.emplace_back(box), faded(kPlate, 0.8F * opacity));
    canvas.text(box.centre(), name, pen);
  }
}

void draw_pennant(const Canvas& canvas, Point centre, Colour colour) {
  canvas.line(centre + Point{-6, -10}, centre + Point{-6, 10}, 2.2F, colour);
  canvas.taper(centre + Point{-5, -4}, centre + Point{10, -4}, 12, 1, colour);
}

void draw_flag_markers(const Canvas& canvas, const Instant& instant) {
  const View& view = instant.view;
  if (view.round.mode != Mode::capture_the_flag || !view.self.alive()) return;
  const float half_view = instant.renderer.projection().camera().field_of_view * kPi / 360;
  for (const Team team : kTeams) {
    const Side& side = view.round.side(team);
    const bool own = team == view.vitals.team;
    if (side.flag == FlagPlace::carried || (own && side.flag == FlagPlace::home && !view.vitals.has_flag)) continue;
    const float bearing = radians(angle_of(side.flag_position - instant.eye()) - instant.facing);
    const float across = std::tan(std::clamp(bearing, -half_view, half_view)) / std::tan(half_view);
    const Box all = canvas.bounds();
    const Point at{std::clamp(all.width / 2 * (1 + across), 44.0F, all.width - 44),
                   all.centre().y - (own ? 66.0F : 120.0F)};
    canvas.disc(at, 16, kPlate);
    draw_pennant(canvas, at, colour_of(team));
    canvas.text(at + Point{0, 27},
                !own                           ? "TAKE"
                : side.flag == FlagPlace::home ? "SCORE"
                                               : "RETURN",
                over_world(label_pen(Align::centre, kWhite)));
  }
}

void draw_aim(const Canvas& canvas, const Instant& instant) {
  if (instant.view.self.alive()) {
    draw_crosshair(canvas, instant);
    draw_damage_directions(canvas, instant);
  }
  draw_hit_marker(canvas, instant);
}

}  // namespace gridfire::ui
