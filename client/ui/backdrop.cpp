#include "client/ui/backdrop.h"

#include "client/ui/match/actors.h"
#include "shared/world/cast.h"

namespace gridfire::ui {
namespace {

constexpr float kTakeSeconds = 14;
constexpr float kFadeSeconds = 0.6F;
constexpr size_t kMaxTakes = 6;
constexpr size_t kMaxSpawnsTried = 40;
constexpr Fixed kTravel = 0.9_fx;

Fixed room_toward(const Map& map, Vec2 from, Angle angle, Fixed range) {
  const std::optional<Hit> hit = cast(map, {}, {from, direction(angle), range});
  return hit ? hit->distance : range;
}

}  // namespace

/// The longest views from the spawns, with the open part on the right, where no menu is.
void Backdrop::choose_takes(const Map& map) {
  takes_.clear();
  const std::span<const Spawn> spawns = map.layout().spawns;
  for (const Spawn& spawn : spawns.first(std::min(spawns.size(), kMaxSpawnsTried))) {
    Take best{spawn.position, spawn.facing};
    for (int turn = 0; turn < 360; turn += 15) {
      Take take{spawn.position, Angle::from_degrees(turn)};
      for (int side = -15; side <= 40; side += 5)
        take.depth += room_toward(map, take.from, take.facing + Angle::from_degrees(side), 10_fx);
      if (take.depth > best.depth && room_toward(map, take.from, take.facing, 3_fx) == 3_fx) best = take;
    }
    takes_.push_back(best);
  }
  std::ranges::stable_sort(takes_, std::greater(), &Take::depth);
  takes_.resize(std::clamp<size_t>(takes_.size(), 1, kMaxTakes));
}

void Backdrop::draw(const Canvas& canvas, Studio& studio, Time now) {
  if (!studio.scenery()) return canvas.fill(canvas.bounds(), kInk);
  const Map& map = studio.scenery()->map();
  if (std::exchange(scenery_, studio.scenery()) != studio.scenery()) {
    choose_takes(map);
    began_ = now;
  }
  const double takes = to_seconds(now - began_) / kTakeSeconds;
  const size_t number = static_cast<size_t>(takes) % takes_.size();
  const Take& take = takes_[number];
  const double progress = std::fmod(takes, 1);
  const Direction ahead = direction(take.facing);
  View view;
  view.self.position = take.from + ahead * (take.depth > 0_fx ? kTravel * Fixed::from_double(progress) : 0_fx);

  sprites_.clear();
  add_things(studio.gallery(), map.layout(), view, now, sprites_);
  const auto pose = [&](assets::Livery livery, Fixed forward, Fixed right, Angle turned) {
    const Vec2 place = take.from + ahead * forward + to_the_right(ahead) * right;
    if (!fits(map, {}, place)) return;
    sprites_.emplace_back(studio.gallery().shadow(place + ahead * 0.02_fx)).opacity = 0.35F;
    sprites_.push_back(
        studio.gallery().character(livery, assets::Pose::stand, place, take.facing + turned, view.self.position));
  };
  pose(number % 2 == 0 ? assets::Livery::orange : assets::Livery::blue, 2.5_fx, 0.75_fx, 245_deg);
  pose(number % 2 == 0 ? assets::Livery::blue : assets::Livery::orange, 4.6_fx, 0.55_fx, 188_deg);

  const render::Camera camera{view.self.position, direction(take.facing + Angle::from_degrees(8 * progress - 4)), 84};
  studio.renderer().draw({*scenery_, camera, {}, sprites_}, canvas.frame());
  canvas.fill(canvas.bounds(), faded(kInk, 1 - real(std::min(progress, 1 - progress)) * kTakeSeconds / kFadeSeconds));
}

}  // namespace gridfire::ui
