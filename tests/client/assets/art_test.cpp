#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

#include "client/assets/character.h"
#include "client/assets/effects.h"
#include "client/assets/gallery.h"
#include "client/assets/icon.h"
#include "client/assets/materials.h"
#include "client/assets/props.h"
#include "client/assets/weapons.h"

namespace gridfire::assets {
namespace {

using render::alpha_of;
using render::Image;
using render::Pixel;

template <class Enum>
std::vector<Enum> every(size_t count, size_t first = 0) {
  std::vector<Enum> values;
  for (size_t value = first; value < count; ++value) values.push_back(static_cast<Enum>(value));
  return values;
}

Image transposed(const Image& image) {
  Image result(image.height(), image.width());
  image.for_each_position([&](CellPos at) { result[{at.y, at.x}] = image[at]; });
  return result;
}

/// How much each column differs from the one to its left. The first is compared with the last.
std::vector<int> column_steps(const Image& image) {
  std::vector<int> steps(image.width());
  image.for_each_position([&](CellPos at) {
    const Rgb a = render::colour_of(image[at]);
    const Rgb b = render::colour_of(image[{(at.x + image.width() - 1) % image.width(), at.y}]);
    steps[at.x] += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
  });
  return steps;
}

void expect_no_seam(const Image& image) {
  const std::vector<int> steps = column_steps(image);
  EXPECT_LE(steps.front(), *std::max_element(steps.begin() + 1, steps.end()) * 5 / 4);
}

bool row_is_clear(const Image& image, int y) {
  return std::ranges::all_of(image.values().subspan(image.index({0, y}), image.width()),
                             [](Pixel pixel) { return alpha_of(pixel) == 0; });
}

void expect_clear_top_and_sides(const Image& image) {
  const Image turned = transposed(image);
  EXPECT_TRUE(row_is_clear(image, 0));
  EXPECT_TRUE(row_is_clear(turned, 0));
  EXPECT_TRUE(row_is_clear(turned, image.width() - 1));
  EXPECT_TRUE(std::ranges::any_of(image.values(), [](Pixel pixel) { return alpha_of(pixel) > 200; }));
}

void expect_whole(const Image& image) {
  expect_clear_top_and_sides(image);
  EXPECT_TRUE(row_is_clear(image, image.height() - 1));
}

void expect_fit_for_the_world(const Sprite& sprite) {
  expect_whole(sprite.image);
  EXPECT_TRUE(std::ranges::all_of(sprite.image.values(), [](Pixel pixel) { return alpha_of(pixel) % 255 == 0; }));
  EXPECT_LE(sprite.width, 1);
  EXPECT_GE(sprite.elevation, -0.1);
  EXPECT_LE(sprite.elevation + sprite.height, 1);
}

/// The mean CIE lightness of the opaque pixels, to an eye that weighs linear red, green and blue as given.
double lightness(const Image& image, std::array<double, 3> weights) {
  const auto linear = [](uint8_t value) { return std::pow(value / 255.0, 2.2); };
  std::vector<double> values;
  for (const Pixel pixel : image.values()) {
    if (alpha_of(pixel) == 0) continue;
    const Rgb colour = render::colour_of(pixel);
    const double luminance =
        weights[0] * linear(colour.r) + weights[1] * linear(colour.g) + weights[2] * linear(colour.b);
    values.push_back(116 * std::cbrt(luminance) - 16);
  }
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

constexpr std::array kFullVision{0.2126, 0.7152, 0.0722};

/// The luminance of what the matrices of Machado, Oliveira and Fernandes (2009) show, at full severity.
constexpr std::array kProtanopia{0.114, 0.783, 0.103};
constexpr std::array kDeuteranopia{0.278, 0.667, 0.055};
constexpr std::array kTritanopia{0.211, 0.699, 0.090};

TEST(Materials, TileBothWaysAndAreBrightEnoughToBeLit) {
  for (const Material kind : every<Material>(kMaterialNames.size(), 1)) {
    SCOPED_TRACE(kMaterialNames[static_cast<size_t>(kind)]);
    const Image image = material(kind);
    ASSERT_EQ(image.width(), kMaterialSize);
    ASSERT_EQ(image.height(), kMaterialSize);
    expect_no_seam(image);
    expect_no_seam(transposed(image));
    EXPECT_GT(lightness(image, kFullVision), 35);
  }
}

TEST(Materials, OnlyTheBuiltInOnesCanBeMade) {
  EXPECT_THROW(static_cast<void>(material(Material::sky)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(material(Material{kFirstCustomMaterial})), std::invalid_argument);
}

TEST(Gallery, WarmsUpAtLeastEveryFigureAndThenStops) {
  const Gallery gallery;
  size_t steps = 0;
  while (gallery.warm_up(steps)) ASSERT_LT(++steps, 1000U);
  EXPECT_GT(steps, kPoseCount * kFacingCount);
}

TEST(Sky, WrapsRound) { expect_no_seam(sky()); }

TEST(Character, EveryPoseAndFacingIsWholeAndUnlikeTheOthers) {
  std::vector<Image> seen;
  for (const Pose pose : every<Pose>(kPoseCount))
    for (int facing = 0; facing < kFacingCount; ++facing) {
      SCOPED_TRACE(testing::Message() << "pose " << static_cast<int>(pose) << ", facing " << facing);
      const Sprite sprite = character(Livery::orange, pose, facing);
      expect_fit_for_the_world(sprite);
      EXPECT_EQ(std::ranges::count(seen, sprite.image), 0);
      seen.push_back(sprite.image);
    }
}

TEST(Character, IsAsWideAsTheBodyThatShotsHitAndLiesLowWhenDead) {
  const Sprite standing = character(Livery::blue, Pose::stand, 0);
  EXPECT_NEAR(standing.width, 0.42, 0.08);
  EXPECT_NEAR(standing.elevation + standing.height, 0.7, 0.05);
  const Sprite body = character(Livery::blue, Pose::dead, 0);
  EXPECT_LT(body.elevation + body.height, 0.25);
}

TEST(Character, PointsItsRifleTheWayThatItIsHeading) {
  // The flash reaches further than anything else, and sprites are centred, so the other side has room to spare.
  const auto reaches_left = [](Angle heading, Angle bearing) {
    return !row_is_clear(transposed(character(Livery::red, Pose::fire, facing_seen(heading, bearing)).image), 10);
  };
  for (const Angle bearing : {0_deg, 100_deg, 350_deg}) {
    EXPECT_EQ(facing_seen(bearing + 160_deg, bearing), 0);
    EXPECT_EQ(facing_seen(bearing + 200_deg, bearing), 0);
    EXPECT_TRUE(reaches_left(bearing - 90_deg, bearing));
    EXPECT_FALSE(reaches_left(bearing + 90_deg, bearing));
  }
}

TEST(Character, TeamsDifferInLightnessToColourBlindPlayers) {
  for (int facing = 0; facing < kFacingCount; ++facing) {
    const Figure figure(Pose::stand, facing);
    for (const auto& eye : {kFullVision, kProtanopia, kDeuteranopia, kTritanopia})
      EXPECT_GT(
          lightness(figure.painted(Livery::orange).image, eye) - lightness(figure.painted(Livery::blue).image, eye), 12)
          << "facing " << facing << ", weight of red " << eye[0];
  }
}

TEST(Sprites, AreWholeAndFitInACell) {
  for (const PropKind kind : every<PropKind>(kPropNames.size())) expect_fit_for_the_world(prop(kind));
  for (const PickupKind kind : every<PickupKind>(kPickupNames.size())) expect_fit_for_the_world(pickup(kind));
  for (const Team team : every<Team>(kTeamNames.size())) expect_fit_for_the_world(flag(team));
  for (const Effect kind : every<Effect>(kEffectCount))
    for (int frame = 0; frame < kEffectFrames; ++frame) expect_fit_for_the_world(effect(kind, frame));
  expect_fit_for_the_world(shadow());
}

TEST(HeldWeapon, RunsOffTheBottomOfTheScreenAndLeavesTheCrosshairClear) {
  for (const Weapon weapon : every<Weapon>(kWeapons.size()))
    for (const int height : {120, 481, 720}) {
      SCOPED_TRACE(testing::Message() << traits(weapon).name << " at " << height);
      const HeldWeapon held = weapon_in_hand(weapon, height);
      expect_clear_top_and_sides(held.image);
      const int lowest = static_cast<int>(static_cast<float>(height) * (0.5F + kHeldOverhang));
      EXPECT_FALSE(row_is_clear(held.image, lowest - 1 - held.corner.y));
      EXPECT_GT(held.corner.y, height / 12);
      EXPECT_TRUE(held.image.contains({held.muzzle.x - held.corner.x, held.muzzle.y - held.corner.y}));
    }
}

TEST(Symbols, ComeWholeAtTheHeightAskedFor) {
  for (const Weapon weapon : every<Weapon>(kWeapons.size()))
    for (int height = 1; height < 100; ++height) {
      const Image flash = muzzle_flash(weapon, height);
      const Image silhouette = weapon_silhouette(weapon, height);
      EXPECT_EQ(flash.height(), height);
      EXPECT_EQ(silhouette.height(), height);
      if (height < 48) continue;
      expect_whole(flash);
      expect_whole(silhouette);
    }
}

TEST(Symbols, TheIconIsWholeAt64Pixels) {
  const Image icon = window_icon();
  ASSERT_EQ(icon.width(), 64);
  ASSERT_EQ(icon.height(), 64);
  expect_whole(icon);
}

}  // namespace
}  // namespace gridfire::assets
