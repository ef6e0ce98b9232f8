#include "client/ui/match/effects.h"

namespace gridfire::ui {
namespace {

constexpr size_t kMaxBursts = 96;
constexpr size_t kMaxTracers = 48;
constexpr float kBurstSeconds = 0.26F;
constexpr float kShotHeight = 0.46F;

/// In cells. A nearer burst is made smaller, so that being hit does not blind a player.
constexpr float kWholeBurstBeyond = 2;

struct Look {
  float seconds;
  float width;  ///< In cells.
  float opacity;
};

constexpr auto kLooks = std::to_array<Look>({{0.1F, 0.012F, 0.9F}, {0.1F, 0.006F, 0.6F}, {0.55F, 0.03F, 1}});

constexpr const Look& look_of(Weapon weapon) { return kLooks[static_cast<size_t>(weapon)]; }

Spot part_way(Spot from, Spot to, float share) {
  return {from.position + (to.position - from.position) * Fixed::from_double(share),
          from.height + (to.height - from.height) * share};
}

/// Of the line between two spots, the part that is in front of the camera.
std::optional<std::pair<render::ScreenPoint, render::ScreenPoint>> projected(const render::Projection& projection,
                                                                             Spot from, Spot to) {
  constexpr float kNearest = 0.3F;
  const auto depth = [&](Spot spot) {
    return real(dot(projection.camera().facing, spot.position - projection.camera().position)) / Direction::kOne /
           Fixed::kOne;
  };
  if (depth(from) > depth(to)) std::swap(from, to);
  if (depth(to) <= kNearest) return std::nullopt;
  if (depth(from) < kNearest) from = part_way(from, to, (kNearest - depth(from)) / (depth(to) - depth(from)));
  return std::pair(*projection.project(from.position, from.height), *projection.project(to.position, to.height));
}

/// Calls `draw(from, to)` for each stretch of a line on the screen that no wall hides.
void for_each_stretch(const render::Renderer& renderer, render::ScreenPoint from, render::ScreenPoint to, auto&& draw) {
  const int steps = static_cast<int>(std::clamp(std::abs(to.x - from.x) / 6, 8.0F, 400.0F));
  std::optional<render::ScreenPoint> start;
  render::ScreenPoint last;
  for (int step = 0; step <= steps; ++step) {
    // On the screen it is the scale that changes evenly, not the depth.
    const float share = real(step) / real(steps);
    const float scale = std::lerp(from.scale, to.scale, share);
    const render::ScreenPoint point{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share),
                                    from.depth * from.scale / scale, scale};
    const bool shows = renderer.shows(point);
    if (shows) last = point;
    if (shows && !start) start = point;
    if (start && (!shows || step == steps)) draw(*std::exchange(start, std::nullopt), last);
  }
}

}  // namespace

void Effects::add_shot(const Map& map, const Doors& doors, Discharge shot, Spot muzzle,
                       std::span<const SeenPlayer> targets, Time now) {
  trace(map, doors, shot, targets, impacts_);
  const WeaponTraits& weapon = traits(shot.weapon);
  for (const Impact& impact : impacts_) {
    const Vec2 flight = impact.point - shot.origin;
    // Pellets differ only in bearing, but a level row of sparks would look ruled.
    const float scatter = weapon.pellets > 1 ? std::min(length(point_of(flight)) * 0.05F, 0.3F) : 0.015F;
    const Spot end{impact.point - unit(flight) * (impact.victim ? 0.2_fx : 0.06_fx),
                   render::kEyeHeight + scatter * random_.between(-1_fx, 1_fx).to_float()};
    if (impact.victim || impact.on_wall)
      bursts_.push_back({impact.victim ? assets::Effect::puff : assets::Effect::sparks,
                         end,
                         weapon.pierces       ? 1.4F
                         : weapon.pellets > 1 ? 0.55F
                                              : 0.8F,
                         {now}});
    if (!weapon.pierces || !impact.victim) tracers_.push_back({muzzle, end, shot.weapon, {now}});
  }
}

void Effects::expire(Time now) {
  while (bursts_.size() > kMaxBursts) bursts_.pop_front();
  while (tracers_.size() > kMaxTracers) tracers_.pop_front();
  std::erase_if(bursts_, [&](const Burst& burst) { return burst.began.age(now) >= kBurstSeconds; });
  std::erase_if(tracers_,
                [&](const Tracer& tracer) { return tracer.began.age(now) >= look_of(tracer.weapon).seconds; });
}

void Effects::add_sprites(const assets::Gallery& gallery, Vec2 eye, Time now,
                          std::vector<render::Sprite>& sprites) const {
  for (const Burst& burst : bursts_) {
    const float left = burst.began.left(now, kBurstSeconds);
    const int frame = std::min(static_cast<int>((1 - left) * assets::kEffectFrames), assets::kEffectFrames - 1);
    render::Sprite& sprite = sprites.emplace_back(gallery.effect(burst.kind, frame, burst.spot.position));
    sprite.scale = burst.scale * saturated(length(point_of(burst.spot.position - eye)) / kWholeBurstBeyond);
    sprite.lift = burst.spot.height + (sprite.lift - kShotHeight) * sprite.scale;
    sprite.opacity = saturated(left * 3);
  }
}

void Effects::draw_tracers(const Canvas& canvas, const render::Renderer& renderer, Time now) const {
  for (const Tracer& tracer : tracers_) {
    const Look& look = look_of(tracer.weapon);
    const float left = tracer.began.left(now, look.seconds);
    // A bullet's streak runs away from the muzzle. A rail's trail hangs where it is, and thins.
    const Spot tail =
        traits(tracer.weapon).pierces ? tracer.from : part_way(tracer.from, tracer.to, std::pow(1 - left, 3.0F) * 0.7F);
    const auto ends = projected(renderer.projection(), tail, tracer.to);
    if (!ends) continue;
    for_each_stretch(renderer, ends->first, ends->second, [&](render::ScreenPoint from, render::ScreenPoint to) {
      const auto stroke = [&](float widening, Colour colour, float opacity) {
        const auto width = [&](render::ScreenPoint at) {
          return std::clamp(at.scale * look.width / canvas.scale(), 1.0F, 22.0F) * widening * (0.4F + 0.6F * left);
        };
        canvas.taper(Point{from.x, from.y} * (1 / canvas.scale()), Point{to.x, to.y} * (1 / canvas.scale()),
                     width(from), width(to), faded(colour, opacity * look.opacity * left));
      };
      if (traits(tracer.weapon).pellets == 1) stroke(2, colour_of(tracer.weapon), 0.35F);
      stroke(0.7F, mixed(colour_of(tracer.weapon), kWhite, 0.7F * left), 1);
    });
  }
}

}  // namespace gridfire::ui
