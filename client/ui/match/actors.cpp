#include "client/ui/match/actors.h"

#include "client/ui/match/instant.h"

namespace gridfire::ui {
namespace {

using assets::Pose;

constexpr float kWalkCycle = 2.2F;  ///< In cells.
constexpr float kSecondsOfDyingPose = 0.09F;

constexpr Pose operator+(Pose pose, int frames) { return static_cast<Pose>(static_cast<int>(pose) + frames); }

assets::Livery livery_of(const SeenPlayer& player) {
  return player.team == Team::none ? static_cast<assets::Livery>(index(player.id) % assets::kLiveryCount)
                                   : ui::livery_of(player.team);
}

/// Sprites are drawn from far to near, so this decides which of two in one place is in front.
Vec2 behind(Vec2 position, Vec2 eye, Fixed distance) { return position + unit(position - eye) * distance; }

}  // namespace

void Actors::follow(const View& view, Time now) {
  ++frame_;
  for (const SeenPlayer& player : view.others) {
    Actor& actor = actors_[index(player.id)];
    if (actor.last_frame != frame_ - 1 || actor.was.spawns != player.spawns) actor = {.was = player};
    if (const float moved = length(point_of(player.position - actor.was.position)); moved > 0) {
      actor.stride = std::fmod(actor.stride + moved / kWalkCycle, 1.0F);
      actor.moved = {now};
    }
    if (player.condition == Condition::dead && actor.was.condition != Condition::dead) actor.fell = {now};
    actor.was = player;
    actor.last_frame = frame_;
  }
  for (const Shot shot : view.shots) actors_[index(shot.shooter)].fired = {now};
}

Pose Actors::pose_of(const Actor& actor, Time now) {
  if (actor.was.condition == Condition::dead)
    return Pose::die_0 + static_cast<int>(std::min(actor.fell.age(now) / kSecondsOfDyingPose, 4.0F));
  if (actor.fired.age(now) < 0.07F) return Pose::fire;
  if (actor.was.condition == Condition::hurt) return Pose::pain;
  return actor.moved.age(now) < 0.1F ? Pose::walk_0 + static_cast<int>(actor.stride * 4) : Pose::stand;
}

void Actors::add_sprites(const assets::Gallery& gallery, const View& view, Time now,
                         std::vector<render::Sprite>& sprites) const {
  const Vec2 eye = view.self.position;
  for (const SeenPlayer& player : view.others) {
    // Players pass through each other, and one who is that close would fill the screen.
    const float presence = saturated(length(point_of(player.position - eye)) * 4 - 0.8F);
    const auto add = [&](render::Sprite sprite, float opacity) -> render::Sprite& {
      sprite.opacity = opacity * presence;
      return sprites.emplace_back(sprite);
    };
    if (presence == 0) continue;
    const Pose pose = pose_of(actors_[index(player.id)], now);
    add(gallery.shadow(behind(player.position, eye, 0.02_fx)), 0.35F);
    add(gallery.character(livery_of(player), pose, player.position, player.facing, eye), 1).full_bright =
        pose == Pose::fire || pose == Pose::pain;
    if (player.has_flag) {
      render::Sprite& flag = add(gallery.flag({behind(player.position, eye, 0.01_fx), opponent(player.team)}), 1);
      flag.scale = 0.7F;
      flag.lift = 0.3F;
    }
    if (player.condition == Condition::shielded)
      add(gallery.effect(assets::Effect::spawn, static_cast<int>(cycle(now, 0.45) * assets::kEffectFrames * 0.999F),
                         behind(player.position, eye, -0.01_fx)),
          0.7F);
  }
}

void add_things(const assets::Gallery& gallery, const Layout& layout, const View& view, Time now,
                std::vector<render::Sprite>& sprites) {
  const Vec2 eye = view.self.position;
  gallery.add_props(layout, eye, sprites);
  for (uint32_t number = 0; number < layout.pickups.size(); ++number) {
    const Pickup pickup = layout.pickups[number];
    if (squared(pickup.position - eye) >= squared(layout.view_distance) ||
        std::ranges::binary_search(view.taken, number))
      continue;
    sprites.emplace_back(gallery.pickup(pickup)).lift +=
        0.02F * (1 + std::sin(2 * kPi * cycle(now, 2.2) + real(number % 7)));
  }
  if (view.round.mode != Mode::capture_the_flag) return;
  for (const Team team : kTeams)
    if (const Side& side = view.round.side(team); side.flag != FlagPlace::carried)
      sprites.push_back(gallery.flag({side.flag_position, team}));
}

}  // namespace gridfire::ui
