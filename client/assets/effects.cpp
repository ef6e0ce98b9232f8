#include "client/assets/effects.h"

#include <array>

#include "client/assets/palette.h"
#include "client/assets/studio.h"

namespace gridfire::assets {
namespace {

constexpr Place kShotHeight{{0, 46, 0}};

Float3 flat(Float2 way) { return {way.x, way.y, 0}; }

/// Streaks that fly out, slow down and droop. They are the same streaks at every `age`, from 0 to 1.
void add_streaks(Model& model, int count, float reach, float age, Colour colour) {
  Random random(count);
  for (int streak = 0; streak < count; ++streak) {
    const Float3 way = flat(on_circle((real(streak) + between(random, 0, 0.8F)) / real(count)));
    const float range = reach * between(random, 0.5F, 1);
    const auto at = [&](float time) { return way * (range * time * (2 - time)) - Float3{0, 5 * square(time), 0}; };
    model.limb(kShotHeight, at(age * 0.72F), at(0.22F + age * 0.7F), {0.2F, mix(0.85F, 0.42F, age)}, burning(colour));
  }
}

Model sparks(float age) {
  Model model(6);
  add_streaks(model, 13, 19, age, mix(hex(0xfff0a8), hex(0xff7a24), age));
  if (age < 0.4F) {
    model.star(kShotHeight.rolled(age * 140), 7, 11 - age * 14, burning(kEmber));
    model.star(kShotHeight.at({0, 0, 1}).rolled(age * 140), 7, 7 - age * 12, burning(hex(0xfffbe6)));
  }
  return model;
}

Model puff(float age) {
  Model model(12);
  Random random(2);
  constexpr int kShards = 9;
  for (int shard = 0; shard < kShards; ++shard) {
    const Float3 way = flat(on_circle((real(shard) + between(random, 0, 0.9F)) / kShards));
    const float radius = between(random, 1.1F, 3) * (1 + 0.6F * age - 1.3F * square(age));
    const Float3 tip = way * (between(random, 0.4F, 1) * mix(9.F, 19.F, age)) - Float3{0, 3 * square(age), 6};
    const Float3 tail = tip - way * mix(7.F, 3.F, age);
    model.limb(kShotHeight, tail, tip, {radius, radius * 0.25F}, burning(mix(hex(0xe8303a), hex(0x9c1830), age)));
    model.limb(kShotHeight.at({-0.3F, 0.4F, 4}), tail, tip, {radius * 0.55F, radius * 0.1F},
               burning(mix(hex(0xff8a6a), hex(0xe8404a), age)));
  }
  add_streaks(model, 7, 20, age, hex(0xffb4a0));
  if (age < 0.4F) model.star(kShotHeight.at({0, 0, 2}).rolled(20), 5, 9 - age * 16, burning(hex(0xfff4e6)));
  return model;
}

/// Hoops and motes of light rise round the player, and thin away.
Model spawn(float age) {
  Model model(24);
  for (int hoop = 0; hoop < 3; ++hoop) {
    const float height = mix(4 + real(hoop) * 9, 50 + real(hoop) * 13, age);
    const float radius = mix(25.F, 15.F, age) - real(hoop) * 1.5F;
    model.hoop(Place{{0, height, 0}}.pitched(9), radius, mix(1.F, 0.4F, age), glowing(kPlasma));
  }
  Random random(7);
  for (int mote = 0; mote < 18; ++mote) {
    const float x = (real(mote) - 8.5F) * 2.6F;
    const float bottom = between(random, 1, 22) + age * between(random, 20, 58);
    const float top = bottom + between(random, 14, 48) * (1.08F - age);
    model.limb({}, {x, bottom, 0}, {x, top, 0}, {0.15F, 0.5F}, burning(mix(kPlasma, kWhite, between(random, 0, 1))));
  }
  return model;
}

}  // namespace

Sprite effect(Effect kind, int frame) {
  constexpr std::array kModels{sparks, puff, spawn};
  return sprite_of(kModels.at(static_cast<size_t>(kind))(real(frame) / (kEffectFrames - 1)), true);
}

Sprite shadow() {
  Model model(32);
  model.lathe({}, {{23, 0}, {0, 0}}, burning(kInk));
  return sprite_of(model, false);
}

}  // namespace gridfire::assets
