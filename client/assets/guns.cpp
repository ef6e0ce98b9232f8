#include "client/assets/guns.h"

#include <array>
#include <initializer_list>

#include "client/assets/palette.h"

namespace gridfire::assets {
namespace {

constexpr Finish kFrame{.colour = kGunmetal, .gloss = 0.8F};
constexpr Finish kRubber{.colour = hex(0x272b35), .gloss = 0.3F};
constexpr Finish kMachined{.colour = kSteel, .gloss = 1};
constexpr Finish kBlued{.colour = hex(0x5d6879), .gloss = 1.3F};
constexpr Finish kBrass{.colour = hex(0xd2a247), .gloss = 1};

struct Design {
  void (*add_body)(Model&, const Place&, const Finish& shell, const Finish& light);
  Colour shell;
  Colour light;
  float muzzle;
};

/// Calls `add(x)` at `count` even steps from `first` to `last`.
void repeat(int count, float first, float last, auto&& add) {
  for (int i = 0; i < count; ++i) add(mix(first, last, real(i) / real(count - 1)));
}

/// A screw through the gun, whose heads stand `reach` either side of the middle.
void add_pin(Model& model, const Place& gun, Float2 at, float reach) {
  model.rod(gun, {at.x, at.y, -reach}, {at.x, at.y, reach}, 0.5F, kMachined);
}

/// Dark joints round a shell, whose `extent` is its bottom, its top and its width.
void add_seams(Model& model, const Place& gun, std::initializer_list<float> places, Float3 extent) {
  const auto [bottom, top, width] = extent;
  for (const float x : places)
    model.slab(gun.at({x, 0, 0}).yawed(90),
               {{-width / 2, bottom},
                {width / 2, bottom},
                {width / 2, top - 1.15F},
                {width / 2 - 1.15F, top},
                {1.15F - width / 2, top},
                {-width / 2, top - 1.15F}},
               0.24F, 0.05F, kRubber);
}

/// A screw set into the top of the gun, on each side of its spine.
void add_rivets(Model& model, const Place& gun, Float3 at) {
  for (const float z : {-at.z, at.z}) model.rod(gun, {at.x, at.y - 0.2F, z}, {at.x, at.y + 0.15F, z}, 0.36F, kFrame);
}

void add_rifle(Model& model, const Place& gun, const Finish& shell, const Finish& light) {
  model.slab(gun, {{-7, -4.5F}, {20, -4.5F}, {24, -2}, {24, 2.6F}, {-7, 2.6F}}, 5, 0.5F, kFrame);
  model.slab(gun, {{-6, -0.8F}, {7, -0.8F}, {10, -2.6F}, {19, -2.6F}, {21, 0}, {19, 3.8F}, {-3, 3.8F}, {-6, 2}}, 6.4F,
             1.1F, shell);
  model.slab(gun, {{22, -3.6F}, {37, -3.6F}, {42, -0.8F}, {42, 1.6F}, {39, 3}, {22, 3}}, 5.6F, 1, shell);
  model.slab(gun, {{12, -15}, {18.5F, -14}, {17, -4}, {10.5F, -4}}, 3.2F, 0.5F, kRubber);
  model.box(gun.at({14.2F, 1.2F, 0}), {7, 2, 6.55F}, 0.15F, {.colour = kOrange, .gloss = 0.5F});
  model.box(gun.at({2.5F, 1.2F, 0}), {11, 2, 6.55F}, 0.2F, kRubber);
  repeat(5, -1.3F, 6.3F, [&](float x) { model.box(gun.at({x, 1.2F, 0}), {1.2F, 1.1F, 6.7F}, 0.1F, light); });
  repeat(4, 26, 37, [&](float x) { model.box(gun.at({x, 0.9F, 0}).rolled(-25), {1.6F, 2, 5.75F}, 0.2F, kRubber); });
  for (const float x : {-4.F, 2.F, 8.F}) add_pin(model, gun, {x, -2.7F}, 2.75F);

  add_seams(model, gun, {9.2F}, {-2, 3.86F, 6.5F});
  add_seams(model, gun, {24}, {-3, 3.06F, 5.7F});
  for (const float x : {-1.F, 11.F, 17.F}) add_rivets(model, gun, {x, 3.8F, 1.75F});
  model.rod(gun, {21, 1, -2}, {21, 1.6F, -5}, 0.7F, kMachined);
  model.box(gun.at({-4.6F, 2.6F, 0}).rolled(31), {2.6F, 1, 3}, 0.3F, kFrame);

  model.box(gun.at({17, 3.6F, 0}), {38, 1.2F, 2}, 0.2F, kRubber);
  repeat(13, 11, 35, [&](float x) { model.box(gun.at({x, 4.2F, 0}), {1.1F, 0.7F, 2.5F}, 0.2F, kFrame); });
  model.slab(gun, {{1, 4}, {9, 4}, {9, 5.4F}, {2.4F, 5.4F}}, 3.2F, 0.4F, kFrame);
  const Place sight = gun.at({7.5F, 7.1F, 0}).rolled(-90);
  model.lathe(sight, {{1.65F, -1.4F}, {2, -1.4F}, {2.2F, -1}, {2.2F, 1.4F}, {1.65F, 1.4F}, {1.65F, -1.4F}}, kFrame);
  model.hoop(sight.at({0, -1.3F, 0}), 1.65F, 0.13F, light);
  model.slab(gun, {{36, 3}, {39.5F, 3}, {39, 6.4F}, {38, 6.4F}}, 0.9F, 0.2F, kFrame);

  model.rod(gun, {40, 0, 0}, {48, 0, 0}, 1.15F, kMachined);
  model.rod(gun, {47, 0, 0}, {54, 0, 0}, 1.9F, kFrame);
  repeat(2, 49, 51.5F, [&](float x) { model.hoop(gun.at({x, 0, 0}).rolled(90), 1.85F, 0.2F, light); });
}

void add_shotgun(Model& model, const Place& gun, const Finish& shell, const Finish& light) {
  model.slab(gun, {{-7, -5}, {17, -5.6F}, {19, -3}, {19, 2}, {-3, 2}, {-7, -0.5F}}, 7, 0.8F, kFrame);
  model.slab(gun, {{-5, -0.6F}, {14, -0.6F}, {18, 0.6F}, {17, 3.9F}, {1, 3.9F}, {-5, 1.4F}}, 8.4F, 1.4F, shell);
  add_seams(model, gun, {2.2F, 14.4F}, {0, 3.96F, 8.5F});
  for (const float x : {4.F, 8.4F, 12.8F}) add_rivets(model, gun, {x, 3.9F, 2.25F});
  model.box(gun.at({-2, 2.3F, 0}).rolled(22.6F), {4.8F, 1, 4.4F}, 0.3F, kFrame);
  model.box(gun.at({9, 3.7F, 0}), {13, 1, 3}, 0.3F, kRubber);
  repeat(4, 4.5F, 13.5F, [&](float x) { model.box(gun.at({x, 4.1F, 0}), {1.3F, 0.4F, 1.9F}, 0.1F, light); });
  model.slab(gun, {{-3.5F, 1.5F}, {0.5F, 2.5F}, {-1.6F, 4.8F}, {-3.6F, 5}}, 1.4F, 0.4F, kMachined);
  for (const float side : {-1.F, 1.F}) {
    model.rod(gun, {17, 0.8F, side * 2.15F}, {47, 0.8F, side * 2.15F}, 2.15F, kBlued);
    model.rod(gun, {44, 0.8F, side * 2.15F}, {49, 0.8F, side * 2.15F}, 2.6F, kFrame);
    repeat(4, 3, 12.6F, [&](float x) {
      model.rod(gun, {x, -5.4F, side * 4.9F}, {x, 0, side * 4.9F}, 1.15F, {.colour = hex(0xd8542c), .gloss = 0.5F});
      model.rod(gun, {x, -0.2F, side * 4.9F}, {x, 1.3F, side * 4.9F}, 1.28F, kBrass);
      model.rod(gun, {x, 1.1F, side * 4.9F}, {x, 1.4F, side * 4.9F}, 0.4F, kFrame);
    });
  }
  model.box(gun.at({7.8F, -2.6F, 0}), {13.6F, 2.2F, 12.5F}, 0.7F, kRubber);
  repeat(3, 20.5F, 28.5F, [&](float x) { model.box(gun.at({x, 0.6F, 0}), {1.5F, 5.2F, 9.2F}, 0.6F, kFrame); });
  model.box(gun.at({33, 2.8F, 0}), {30, 1.2F, 1.2F}, 0.2F, kRubber);
  model.ball(gun.at({46.5F, 4.1F, 0}), {0.9F, 0.7F, 0.55F}, light);
  model.rod(gun, {17, -3.4F, 0}, {45, -3.4F, 0}, 1.7F, kFrame);
  model.slab(gun, {{24, -6.4F}, {38, -6.4F}, {41, -4}, {41, -1}, {24, -1}}, 6.6F, 1.4F, shell);
}

void add_rail(Model& model, const Place& gun, const Finish& shell, const Finish& light) {
  model.slab(gun, {{-7, -4.5F}, {16, -5.4F}, {20, -3}, {20, 2.6F}, {-7, 2.6F}}, 5.4F, 0.5F, kFrame);
  model.slab(gun, {{-6, 0.4F}, {13, 0.4F}, {19, 2}, {17, 4.2F}, {-1, 4.2F}, {-6, 2.2F}}, 7, 1.2F, shell);
  for (const float side : {-1.F, 1.F}) {
    model.rod(gun, {1, -1.8F, side * 3}, {13, -1.8F, side * 3}, 1.45F, light);
    repeat(3, -0.6F, 12.4F, [&](float x) {
      model.rod(gun, {x, -1.8F, side * 3}, {x + 1.6F, -1.8F, side * 3}, 1.85F, kMachined);
    });
    // The two rails, above and below the bore.
    const Place rail = gun.stretched({1, side, 1});
    model.slab(rail, {{38, 1.5F}, {66, 1.2F}, {62, 3}, {44, 4.2F}, {38, 4.2F}}, 3, 0.5F, shell);
    model.box(rail.at({29, 3.6F, 0}), {22, 1.1F, 1.7F}, 0.3F, kFrame);
    model.box(rail.at({51, 1.4F, 0}), {22, 0.5F, 3.1F}, 0.1F, light);
  }
  add_seams(model, gun, {3, 9.6F, 15.4F}, {1, 4.26F, 7.1F});
  for (const float x : {0.8F, 8.F}) add_rivets(model, gun, {x, 4.2F, 1.7F});
  model.box(gun.at({-3.4F, 2.9F, 0}).rolled(21.8F), {4.2F, 1, 3.8F}, 0.3F, kRubber);
  repeat(3, -1.1F, 1.1F, [&](float z) {
    model.box(gun.at({-3.4F, 3.35F, z}).rolled(21.8F), {2.8F, 0.3F, 0.6F}, 0.1F, light);
  });
  model.rod(gun, {18, 0, 0}, {41, 0, 0}, 2.9F, light);
  repeat(4, 20, 37, [&](float x) {
    model.rod(gun, {x, 0, 0}, {x + 1.3F, 0, 0}, 3.3F, kFrame);
    model.hoop(gun.at({x + 0.6F, 0, 0}).rolled(90), 3.3F, 0.25F, kMachined);
  });
  model.box(gun.at({30, -4.8F, 0}), {20, 2.6F, 4.6F}, 0.8F, kFrame);

  for (const float x : {6.F, 13.F}) model.box(gun.at({x, 4.8F, 0}), {1.8F, 2.4F, 1.8F}, 0.3F, kMachined);
  const Place scope = gun.at({1.5F, 6.8F, 0}).rolled(-90);
  model.lathe(scope,
              {{1.4F, 0}, {1.9F, 0}, {1.9F, 2.4F}, {1.35F, 3.2F}, {1.35F, 12}, {2.1F, 14.5F}, {2.1F, 18}, {0, 18}},
              kFrame);
  for (const float along : {4.5F, 11.5F})
    model.rod(scope, {0, along - 0.7F, 0}, {0, along + 0.7F, 0}, 1.65F, kMachined);
  model.rod(scope, {0, 8, -2.4F}, {0, 8, 2.4F}, 0.9F, kRubber);
  model.ball(scope.at({0, 0.1F, 0}), {1.45F, 0.4F, 1.45F}, {.colour = light.colour * 0.6F, .gloss = 1, .glow = 0.6F});
}

constexpr std::array<Design, kWeapons.size()> kDesigns{{
    {add_rifle, hex(0xa9b3c0), hex(0xffc23d), 54},
    {add_shotgun, hex(0x9c3328), hex(0xff8a30), 49},
    {add_rail, hex(0x5a50a4), hex(0x2fd0ff), 66},
}};

const Design& design_of(Weapon weapon) { return kDesigns.at(static_cast<size_t>(weapon)); }
Finish shell_of(Weapon weapon) { return {.colour = design_of(weapon).shell, .gloss = 0.7F}; }

}  // namespace

void add_gun(Model& model, const Place& gun, Weapon weapon) {
  design_of(weapon).add_body(model, gun, shell_of(weapon), glowing(glow_of(weapon)));
  model.slab(gun, {{-5.5F, -14}, {-0.8F, -14.6F}, {2.4F, -4}, {-2.6F, -4}}, 3.4F, 0.9F, kRubber);
  model.limb(gun, {1, -8.4F, 0}, {6, -8.2F, 0}, {0.5F, 0.5F}, kFrame);
  model.limb(gun, {6, -8.2F, 0}, {7.4F, -4, 0}, {0.5F, 0.5F}, kFrame);
  model.slab(gun, {{-19, -8}, {-15, -7}, {-6, -3}, {-6, 1.6F}, {-19, 1.2F}}, 4, 0.9F, shell_of(weapon));
  model.box(gun.at({-19.5F, -3.4F, 0}), {2.2F, 10.4F, 4.6F}, 0.7F, kRubber);
}

float muzzle_of(Weapon weapon) { return design_of(weapon).muzzle; }
Colour glow_of(Weapon weapon) { return design_of(weapon).light; }

}  // namespace gridfire::assets
