#include "client/ui/match/studio.h"

namespace gridfire::ui {
namespace {

/// The whole window's, the inspector's, and one more for a change of team.
constexpr size_t kMaxKits = 3;

Kit make_kit(float scale, assets::Livery livery) {
  const auto pixels = [&](float units) { return std::max(static_cast<int>(std::lround(units * scale)), 4); };
  Kit kit{scale, livery};
  for (const Weapon weapon : {Weapon::rifle, Weapon::shotgun, Weapon::rail})
    kit.weapons[static_cast<size_t>(weapon)] = {assets::weapon_in_hand(weapon, pixels(720), livery),
                                                assets::muzzle_flash(weapon, pixels(220)),
                                                assets::weapon_silhouette(weapon, pixels(Kit::kSymbolHeight))};
  return kit;
}

}  // namespace

Studio::Studio(RunAside run_aside, audio::Soundscape::Play play, int render_threads)
    : run_aside_(std::move(run_aside)), play_(std::move(play)), renderer_(render_threads) {}

std::function<bool()> Studio::warm_up_steps() const {
  return [gallery = gallery_, step = size_t{0}]() mutable { return gallery->warm_up(step++); };
}

bool Studio::prepare(const std::shared_ptr<const Map>& map) {
  if (auto made = next_scenery_.take()) scenery_ = std::move(*made);
  // One at a time, however fast a server changes its map.
  if (!next_scenery_.started() && std::exchange(wanted_, map) != map)
    next_scenery_.start(
        run_aside_, [map, gallery = gallery_] { return std::make_shared<render::Scenery>(map, gallery->artwork()); });
  return !next_scenery_.started();
}

const Kit* Studio::kit(const Canvas& canvas, assets::Livery livery) {
  const float scale = canvas.scale();
  if (std::optional<Kit> made = next_kit_.take()) kits_.push_front(std::move(*made));
  if (kits_.size() > kMaxKits) kits_.pop_back();
  const Kit* found = nullptr;
  for (const Kit& kit : kits_)
    if (kit.scale == scale && (found == nullptr || kit.livery == livery)) found = &kit;
  if ((found == nullptr || found->livery != livery) && !next_kit_.started())
    next_kit_.start(run_aside_, [scale, livery] { return make_kit(scale, livery); });
  return found;
}

}  // namespace gridfire::ui
