#include "client/ui/match/hands.h"

namespace gridfire::ui {
namespace {

constexpr float kFlashSeconds = 0.075F;
constexpr float kRaiseSeconds = 0.22F;
constexpr float kDrop = 330;  ///< Enough to take the weapon off the screen.

struct Recoil {
  float kick;
  float seconds;
};

constexpr auto kRecoils = std::to_array<Recoil>({{15, 0.13F}, {58, 0.5F}, {46, 0.75F}});

constexpr float squared_share(float share) { return share * share; }

Point displacement(const Instant& instant) {
  const Reactions& reactions = instant.reactions;
  if (!instant.view.self.alive()) return {0, kDrop * squared_share(1 - reactions.died.left(instant.now, 0.3F))};
  const Point raising{0, kDrop * squared_share(reactions.switched.left(instant.now, kRaiseSeconds))};
  if (!instant.preferences.bob_and_shake) return raising;

  const float phase = 2 * kPi * reactions.stride / kStrideLength;
  const Point bob = Point{13 * std::sin(phase), 6 + 7 * std::cos(2 * phase)} * reactions.pace;
  const Point breath{0, 2 * std::sin(2 * kPi * cycle(instant.now, 3.4))};
  const Recoil recoil = kRecoils[static_cast<size_t>(reactions.fired_with)];
  const float kick = recoil.kick * squared_share(reactions.fired.left(instant.now, recoil.seconds));
  return raising + bob + breath + Point{0.8F * kick - 90 * reactions.sway, 0.75F * kick};
}

/// Never so dark that the weapon cannot be made out.
Colour tint_of(render::Gain light) {
  const auto channel = [](int gain) {
    return static_cast<uint8_t>(110 + 145 * saturated(real(gain) / render::Gain::kOne));
  };
  return render::pixel({channel(light.r), channel(light.g), channel(light.b)});
}

}  // namespace

void draw_hands(const Canvas& canvas, const Instant& instant, render::Gain light) {
  if (instant.kit == nullptr) return;
  const Reactions& reactions = instant.reactions;
  const Weapon weapon = instant.view.self.arms.weapon;
  const Kit::Pictures& pictures = instant.kit->of(weapon);
  const Point middle = Point{canvas.bounds().centre().x, canvas.bounds().height - 360} + displacement(instant);
  const auto at = [&](CellPos pixel) { return middle + Point{real(pixel.x), real(pixel.y)} * (1 / canvas.scale()); };

  const float flash = reactions.fired_with == weapon ? reactions.fired.left(instant.now, kFlashSeconds) : 0;
  const int half = pictures.flash.width() / 2;
  if (flash > 0)
    canvas.image(at(pictures.held.muzzle + CellPos{-half, -half}), pictures.flash, faded(kWhite, flash * 2));
  canvas.image(at(pictures.held.corner), pictures.held.image, mixed(tint_of(light), kWhite, flash));
}

Spot muzzle_spot(const render::Projection& projection, const Kit* kit, Weapon weapon) {
  constexpr double kDepth = 0.55;
  const CellPos muzzle = kit != nullptr ? kit->of(weapon).held.muzzle : CellPos{};
  return {projection.ray_through(projection.width() / 2.0 + muzzle.x).at(Fixed::from_double(kDepth)),
          render::kEyeHeight - real(muzzle.y * kDepth / projection.focal())};
}

}  // namespace gridfire::ui
