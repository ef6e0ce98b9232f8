#include "client/assets/weapons.h"

#include <array>

#include "client/assets/guns.h"
#include "client/assets/palette.h"
#include "client/assets/studio.h"
#include "client/assets/trooper.h"

namespace gridfire::assets {
namespace {

/// The left hand, cupped under the fore-end with its fingers up the near side, and the armoured forearm behind it.
void add_leading_hand(Model& model, const Place& hand) {
  for (int finger = 0; finger < 4; ++finger) {
    const float x = real(finger) * 2.7F - 2.6F;
    const float reach = std::array{0.2F, 0.8F, 0.6F, -0.3F}[finger];
    const Float3 knuckle{x - 0.6F, -3, -2.5F};
    const Float3 middle{x + 0.5F, 0.4F + reach * 0.5F, -2};
    const Float3 tip{x + 1.2F, 2.4F + reach, -0.3F};
    model.limb(hand, knuckle, middle, {1.4F, 1.25F}, kSuit);
    model.limb(hand, middle, tip, {1.25F, 1.05F}, kSuit);
    model.box(hand.spanning(knuckle, middle).at({0, 1.5F, -0.7F}), {2.4F, 3, 1.8F}, 0.6F, kAlloy);
    model.box(hand.spanning(middle, tip).at({0, 1.3F, -0.6F}), {2.1F, 2.2F, 1.6F}, 0.55F, kAlloy);
  }
  const Float3 wrist{-4.4F, -6.8F, -4.2F};
  const Place back = hand.spanning(wrist, {0.8F, -2.6F, -2});
  model.slab(back, {{-3, 0}, {3, 0}, {5, 5.6F}, {-4.6F, 7.6F}}, 4, 1.6F, kSuit);
  model.slab(back.at({0, 0, -1.8F}), {{-2.2F, 1.2F}, {2.2F, 1.2F}, {3.6F, 5}, {-3.4F, 6.2F}}, 1.6F, 0.5F, kArmour);
  model.limb(hand, wrist + Float3{0, 1, 1.4F}, {-6.2F, -2.2F, -1.6F}, {2, 1.4F}, kSuit);
  model.limb(hand, {-6.2F, -2.2F, -1.6F}, {-4.8F, 0.8F, -0.8F}, {1.4F, 1.15F}, kSuit);

  // Its z is the top of the forearm.
  const Place arm = hand.spanning(wrist, wrist + Float3{-15, -9, -12}, {-0.3F, 1, -0.4F});
  model.limb(arm, {}, {0, 24, 0}, {2.6F, 3.6F}, kSuit);
  model.rod(arm, {0, 1.2F, 0}, {0, 3, 0}, 3.3F, kAlloy);
  model.slab(arm, {{-3.3F, 3.4F}, {3.3F, 3.4F}, {4.6F, 10}, {4.6F, 26}, {-4.6F, 26}, {-4.6F, 10}}, 7.4F, 1.7F, kArmour);
  model.box(arm.at({0, 9.6F, 3.7F}), {3.8F, 7.4F, 1}, 0.4F, kSuit);
  for (const float along : {7.6F, 9.4F, 11.2F}) model.box(arm.at({0, along, 4.1F}), {2.4F, 1, 0.4F}, 0.1F, kVisor);
}

/// How hot a flash is, from 1 down, at a point of the unit disc.
float flame_heat(Float2 point, int petals, float girth) {
  const float turns = std::atan2(point.y, point.x) / (2 * kPi) + 0.57F;
  const auto spikes = [&](int count, uint64_t seed) {
    const float position = turns * real(count);
    const int spike = static_cast<int>(position);
    Random random(seed + spike % count);
    return between(random, 0.55F, 1) * square(1 - 2 * std::abs(position - real(spike) - 0.5F));
  };
  const float reach = mix(girth, 1.F, std::max(spikes(petals, 40), 0.55F * spikes(2 * petals + 3, 7)));
  return 1 - length(point) / reach;
}

/// The same for the rail gun: a cross of light inside a shock ring.
float discharge_heat(Float2 point) {
  const float cross = 1 - std::sqrt(std::abs(point.x)) - std::sqrt(std::abs(point.y) * 1.3F);
  const float radius = length(point);
  return std::max({cross * 2, 1 - radius * 3, 0.5F - std::abs(radius - 0.56F) * 16});
}

}  // namespace

HeldWeapon weapon_in_hand(Weapon weapon, int screen_height, Livery livery) {
  // A long lens, so that the muzzle does not dwindle to nothing.
  constexpr float kEyeDistance = 60;
  constexpr float kFocalLength = 1.3F;
  const float height = real(screen_height);
  const Camera camera{.eye = {0, 0, kEyeDistance},
                      .scale = height * kFocalLength / kEyeDistance,
                      .bottom = static_cast<int>(std::ceil(height * (0.5F + kHeldOverhang))),
                      .line = std::max(1.F, height / 430)};
  const Place gun = Place{{22.5F, -21, kEyeDistance - 58}}.yawed(101).rolled(6).pitched(4);

  Model model(24);
  add_gun(model, gun, weapon);
  add_leading_hand(model, gun.at({30, -3, weapon == Weapon::shotgun ? -3.6F : -2.7F}));
  const Exposure exposure = photograph(model, camera);
  const Float3 muzzle = camera.project(gun.point({muzzle_of(weapon), 0, 0}));
  return {developed(exposure, dyes_of(livery)), exposure.corner, pixel_at({muzzle.x, muzzle.y})};
}

render::Image muzzle_flash(Weapon weapon, int height) {
  const Colour glow = glow_of(weapon);
  const Colour fringe = glow * glow;
  render::Image image(height, height);
  image.for_each_position([&](CellPos at) {
    const Float2 point = (middle_of(at) * (2 / real(height)) - Float2{1, 1}) * 1.04F;
    const float halo = square(saturate(1 - length(point)));
    if (halo == 0) return;
    const float heat = weapon == Weapon::rail    ? discharge_heat(point)
                       : weapon == Weapon::rifle ? flame_heat(point * 1.1F, 5, 0.36F)
                                                 : flame_heat(point, 9, 0.48F);
    const Colour colour = mix(mix(fringe, glow, ease(0, 0.25F, heat)), kWhite, ease(0.2F, 0.62F, heat));
    image[at] = to_pixel(colour, mix(halo * 0.75F, 1.F, ease(-0.04F, 0.2F, heat)));
  });
  return image;
}

render::Image weapon_silhouette(Weapon weapon, int height) {
  constexpr int kFineness = 2;
  constexpr int kBlock = kFineness * kSamples;
  Model model(8);
  add_gun(model, {}, weapon);
  // Every gun lies between these heights, so all are drawn to one scale.
  constexpr float kTop = 10;
  constexpr float kBottom = -16;
  const float scale = real(height * kFineness) / (kTop - kBottom);
  const Raster raster = rasterise(model, {.eye = {0, 0, 2000}, .scale = scale}, kFineness);

  Grid<float> coverage(raster.samples.width() / kBlock + 1, height);
  const int first_row = (raster.corner.y + static_cast<int>(kTop * scale)) * kSamples;
  raster.samples.for_each_position([&](CellPos at) {
    const int facet = raster.samples[at].facet;
    if (facet < 0) return;
    const bool is_light = model.finishes()[raster.facets[facet].finish].glow > 0;
    coverage[{at.x / kBlock, (first_row + at.y) / kBlock}] += (is_light ? 0.3F : 1.F) / (kBlock * kBlock);
  });
  render::Image image(coverage.width(), height);
  image.for_each_position([&](CellPos at) { image[at] = to_pixel(kWhite, coverage[at]); });
  return image;
}

Rgb colour_of(Weapon weapon) { return render::colour_of(to_pixel(glow_of(weapon))); }

}  // namespace gridfire::assets
