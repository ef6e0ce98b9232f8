#include "client/assets/props.h"

#include "client/assets/palette.h"
#include "client/assets/studio.h"

namespace gridfire::assets {
namespace {

constexpr int kSides = 20;
constexpr Place kFloor;
constexpr Finish kIron{.colour = kGunmetal, .gloss = 0.6F};
constexpr Finish kMetal{.colour = kSteel, .gloss = 0.7F};
constexpr Finish kStone{.colour = hex(0xa9a394), .gloss = 0.1F};

/// An upright cylinder between two heights.
void add_drum(Model& model, float bottom, float top, float radius, const Finish& finish) {
  model.rod(kFloor, {0, bottom, 0}, {0, top, 0}, radius, finish);
}

Model barrel() {
  Model model(kSides);
  add_drum(model, 1, 39, 13.6F, {.colour = hex(0x5f7f78), .gloss = 0.6F});
  add_drum(model, 14, 26, 13.8F, {.colour = kCaution, .gloss = 0.4F});
  for (const float height : {0.F, 11.5F, 26.F, 37.5F}) add_drum(model, height, height + 2.5F, 14.5F, kIron);
  model.rod(kFloor, {5, 39, 3}, {5, 41.5F, 3}, 2.8F, kMetal);
  const Place label = kFloor.yawed(-12).at({0, 20, 13.9F});
  model.decal(label, {{-4.8F, -4}, {4.8F, -4}, {0, 4.4F}}, {.colour = kInk});
  model.decal(label.at({0, 0, 0.1F}), {{0, -3}, {1.5F, -1.2F}, {0, 1.6F}, {-1.5F, -1.2F}}, {.colour = kCaution});
  return model;
}

Model lamp() {
  Model model(kSides);
  model.lathe(kFloor, {{0, 0}, {9, 0}, {9, 2.4F}, {4.4F, 5}, {3.2F, 14}, {0, 14}}, kIron);
  add_drum(model, 12, 46, 1.9F, kMetal);
  model.lathe(kFloor, {{2, 41}, {6.4F, 46}, {6.4F, 48}, {0, 48}}, kIron);
  add_drum(model, 48, 69, 4.8F, glowing(hex(0xffe2a6)));
  for (const float turn : {45.F, 135.F, 225.F, 315.F})
    model.rod(kFloor.yawed(turn), {5.8F, 47, 0}, {5.8F, 70, 0}, 0.7F, kIron);
  model.lathe(kFloor, {{0, 69}, {8.4F, 69}, {8.4F, 70.6F}, {3, 74}, {0, 74}}, kIron);
  return model;
}

Model plant() {
  Model model(12);
  model.lathe(kFloor,
              {{0, 0}, {7, 0}, {7, 2}, {6, 3}, {9.6F, 8}, {10.6F, 13}, {9.6F, 16}, {11.4F, 17}, {11.4F, 19}, {0, 19}},
              {.colour = hex(0xb9805a), .gloss = 0.2F});
  Random random(5);
  for (int leaf = 0; leaf < 22; ++leaf) {
    const float youth = real(leaf) / 21;
    const float reach = mix(25.F, 7.F, youth);
    const float height = mix(13.F, 42.F, youth) * between(random, 0.9F, 1.1F);
    const auto blade = [&](Float2 at) {
      const float across = (at.x - 0.5F) * 8.5F * std::sin(square(0.2F + at.y * 0.8F) * kPi);
      const float arch = at.y * (2.6F - 1.6F * at.y) * (1 - youth) + at.y * youth;
      return Float3{across, 18 + height * arch + std::abs(across) * 0.6F, 1 + reach * at.y};
    };
    model.sheet(kFloor.yawed(real(leaf) * 137.5F), blade, {.colour = mix(hex(0x3d8a52), hex(0x97cc55), youth)});
  }
  return model;
}

/// A robed sentinel who leans on a sword.
Model statue() {
  Model model(kSides);
  const Place base = kFloor.yawed(-14);
  model.box(base.at({0, 2.5F, 0}), {32, 5, 28}, 1, kStone);
  model.box(base.at({0, 9, 0}), {26, 10, 22}, 1, kStone);
  model.box(base.at({0, 15, 0}), {29, 3, 25}, 1, kStone);
  const Finish carved{.colour = hex(0xc4bfb0), .gloss = 0.15F};
  model.lathe(base.stretched({1, 1, 0.7F}), {{11, 16}, {9, 32}, {7.4F, 48}, {9.4F, 60}, {8, 66}, {0, 69}}, carved);
  for (int fold = 0; fold < 9; ++fold) {
    const Float2 way = on_circle(real(fold) / 9);
    model.limb(base, {way.x * 9.6F, 18.5F, way.y * 6.6F}, {way.x * 6, 47, way.y * 4}, {2.4F, 1.2F}, carved);
  }
  model.lathe(base.at({0, 73, 0}).pitched(10), {{6.4F, -7}, {5.6F, -2}, {5.4F, 2}, {3.8F, 5.6F}, {0, 8.6F}}, carved);
  model.ball(base.at({0, 72, 3.6F}), {3.4F, 4.2F, 2.6F}, {.colour = hex(0x3c3c44), .gloss = 0});
  for (const float side : {-1.F, 1.F}) {
    const Place half = base.stretched({side, 1, 1});
    model.ball(half.at({1.4F, 72.6F, 6}), {0.9F, 0.55F, 0.5F}, glowing(kPlasma));
    model.ball(half.at({9.6F, 63.5F, 0}).rolled(-30), {5.6F, 3.8F, 5}, carved);
    model.limb(half, {10, 62, 0}, {11, 52, 3}, {3.2F, 3.2F}, carved);
    model.limb(half, {11, 52, 3}, {1.6F, 53 + side * 1.5F, 9.5F}, {3.2F, 2.3F}, carved);
  }
  const Finish bronze{.colour = hex(0x6fa594), .gloss = 0.6F};
  const Place sword = base.at({0, 0, 10});
  model.slab(sword, {{0, 16}, {2.2F, 21}, {2.6F, 47}, {-2.6F, 47}, {-2.2F, 21}}, 1.8F, 0.8F, bronze);
  model.box(sword.at({0, 47.5F, 0}), {14, 2.4F, 2.6F}, 0.8F, bronze);
  model.limb(sword, {0, 48, 0}, {0, 58, 0}, {1, 1.6F}, bronze);
  return model;
}

/// A brazier on a stone post.
Model torch() {
  Model model(kSides);
  model.lathe(kFloor,
              {{0, 0}, {8.4F, 0}, {8.4F, 3}, {5.6F, 3}, {5.6F, 6}, {4, 6}, {3.2F, 33}, {5, 33}, {5, 36}, {0, 36}},
              {.colour = hex(0x837c70), .gloss = 0.1F});
  model.lathe(kFloor, {{3, 36}, {7.6F, 38.5F}, {10, 43}, {11, 43}, {11, 45}, {0, 45}},
              {.colour = hex(0x8a6236), .gloss = 0.8F});
  // Tongues of flame, each hotter and smaller than the one behind it.
  const auto tongue = [&](Float3 root, Float2 size, float curl, int colour) {
    const auto shape = [&](Float2 at) {
      const float width = size.x * (1 - at.y) * (0.8F + 2.2F * at.y * (1 - at.y));
      return root + Float3{(at.x - 0.5F) * width + curl * at.y * std::sin(at.y * 6), at.y * size.y, 0};
    };
    model.sheet(kFloor.at({0, 45, 0}), shape, burning(hex(colour)));
  };
  tongue({-5, 0, 0}, {8, 17}, 2, 0xff6a2a);
  tongue({5, 0, 0}, {8, 20}, -2, 0xff6a2a);
  tongue({0, 0, 1}, {14, 29}, 2.6F, 0xff8a2c);
  tongue({0.4F, 0, 2}, {10.5F, 20}, -1.8F, 0xffc83e);
  tongue({0, 0, 3}, {6, 11}, 1, 0xfff6c8);
  return model;
}

Model terminal() {
  Model model(kSides);
  const Place base = kFloor.yawed(-16);
  const Finish shell{.colour = hex(0xb4bcc3), .gloss = 0.5F};
  model.box(base.at({0, 1.5F, 0}), {24, 3, 18}, 1, kIron);
  model.slab(base, {{-7.5F, 2}, {7.5F, 2}, {10, 29}, {-10, 29}}, 12, 1.4F, shell);
  for (const float height : {8.F, 11.F, 14.F}) model.box(base.at({0, height, 6}), {9, 1.4F, 1}, 0.3F, kIron);
  const Place desk = base.at({0, 29, 5}).pitched(-58);
  model.box(desk, {27, 13, 3}, 1, kIron);
  for_each_cell({-3, 0}, {3, 1}, [&](CellPos key) {
    model.box(desk.at({real(key.x) * 3.2F, real(key.y) * 4 - 3, 1.5F}), {2.4F, 2.8F, 1}, 0.3F,
              key.x == 3 ? glowing(kEmber) : kMetal);
  });
  const Place screen = base.at({0, 43, -3}).pitched(-10);
  model.box(screen, {29, 22, 5}, 1.6F, shell);
  model.box(screen.at({0, 0, 2.2F}), {24.5F, 17.5F, 1}, 0.4F, {.colour = hex(0x0b3446), .gloss = 0, .glow = 0.5F});
  float height = 5.5F;
  for (const float width : {10.F, 6.F, 8.5F, 4.F, 7.F}) {
    model.box(screen.at({width / 2 - 10, height, 2.7F}), {width, 1.2F, 0.4F}, 0.1F, glowing(kPlasma));
    height -= 2.8F;
  }
  model.lathe(screen.at({6, 0, 2.8F}).pitched(90), {{4.4F, 0}, {3.2F, 0}}, glowing(kPlasma));
  model.ball(screen.at({6.8F, 0.8F, 2.8F}), {1, 1, 0.4F}, glowing(kEmber));
  return model;
}

}  // namespace

Sprite prop(PropKind kind) {
  constexpr std::array kModels{barrel, lamp, plant, statue, torch, terminal};
  static_assert(kModels.size() == kPropNames.size());
  return sprite_of(kModels.at(static_cast<size_t>(kind))(), kind == PropKind::lamp || kind == PropKind::torch);
}

Sprite flag(Team team) {
  Model model(kSides);
  // A patch of the banner, whose top and bottom edges drop by `slant` from left to right.
  const auto cloth = [&](Float2 corner, Float2 size, float slant, float lift, Colour colour) {
    const auto shape = [&](Float2 part) {
      const Float2 at = corner + Float2{part.x * size.x, part.y * size.y + slant * part.x};
      const float tail = at.y * square(at.y) * std::abs(at.x - 0.5F) * 16;
      const float wave = std::sin(at.x * 9 + at.y * 3.5F) * (0.3F + at.y * 1.7F);
      return Float3{(at.x - 0.5F) * 28 + at.y * std::sin(at.y * 5) * 1.5F, 76 - at.y * 40 - tail, 4 + wave + lift};
    };
    model.sheet(kFloor, shape, {.colour = colour, .gloss = 0.1F, .glow = 0.25F});
  };
  const Colour colour = std::array{kCeramic, kOrange, kBlue}.at(static_cast<size_t>(team));
  cloth({0, 0}, {1, 1}, 0, 0, colour);
  if (team == Team::orange)
    for (const float top : {0.16F, 0.43F})
      for (const float width : {-0.36F, 0.36F}) cloth({0.5F, top}, {width, 0.15F}, 0.22F, 0.4F, hex(0x30282a));
  if (team == Team::blue)
    for (const float top : {0.32F, 0.52F, 0.72F}) cloth({0.16F, top}, {0.68F, 0.11F}, -0.24F, 0.4F, kWhite);
  model.lathe(kFloor, {{0, 0}, {7, 0}, {7, 2}, {2.4F, 5}, {0, 12}}, kIron);
  add_drum(model, 2, 82, 1.3F, kMetal);
  model.rod(kFloor, {-16, 76.5F, 3.5F}, {16, 76.5F, 3.5F}, 1.4F, kMetal);
  model.lathe(kFloor, {{0, 80}, {3.2F, 84}, {0, 92}}, glowing(mix(colour, kWhite, 0.2F)));
  return sprite_of(model, true);
}

}  // namespace gridfire::assets
