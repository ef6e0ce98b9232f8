#include "client/assets/guns.h"
#include "client/assets/palette.h"
#include "client/assets/props.h"
#include "client/assets/studio.h"

namespace gridfire::assets {
namespace {

// Each kind has an outline and a colour of its own, so that either is enough to tell it by.
constexpr Colour kHealing = hex(0x18c860);
constexpr Colour kShielding = hex(0x58c8f0);
constexpr Finish kTrim{.colour = kGunmetal, .gloss = 0.6F};

void add_medical_kit(Model& model, const Place& kit) {
  model.box(kit, {21, 16, 8}, 2, {.colour = kCeramic, .gloss = 0.6F});
  for (const float side : {-1.F, 1.F}) {
    model.box(kit.at({side * 9.6F, 0, 0}), {3, 12, 9}, 1, {.colour = kHealing * 0.8F, .gloss = 0.6F});
    model.limb(kit, {side * 4.6F, 7, 0}, {side * 3.6F, 10.6F, 0}, {1, 1}, kTrim);
  }
  model.limb(kit, {-3.6F, 10.6F, 0}, {3.6F, 10.6F, 0}, {1, 1}, kTrim);
  for (const float turn : {0.F, 90.F})
    model.box(kit.at({0, 0, 4}).rolled(turn), {11, 3.8F, 1}, 0.3F, burning(kHealing));
}

void add_shield(Model& model, const Place& shield) {
  const Outline outline{{0, -13}, {7.4F, -7}, {10.4F, 1}, {10.4F, 9}, {0, 12}, {-10.4F, 9}, {-10.4F, 1}, {-7.4F, -7}};
  model.slab(shield, outline, 4, 1.2F, {.colour = kCeramic, .gloss = 0.9F});
  model.slab(shield.at({0, 0, 1.8F}).scaled(0.76F), outline, 3, 1.2F, {.colour = kShielding * 0.75F, .gloss = 1});
  model.slab(shield.at({0, 0.4F, 3}), {{0, -6}, {3.6F, 0.6F}, {0, 5.4F}, {-3.6F, 0.6F}}, 1, 0.3F,
             glowing(hex(0xc8f4ff)));
}

void add_cartridges(Model& model, const Place& clip) {
  for (const float x : {-6.F, 0.F, 6.F}) {
    model.lathe(clip.at({x, -9, 0}), {{0, 0}, {2.7F, 0}, {2.7F, 12}, {2, 14}, {0, 14}},
                {.colour = kCaution, .gloss = 1});
    model.lathe(clip.at({x, 5, 0}), {{2, 0}, {1.9F, 2.4F}, {1.2F, 5}, {0, 7}}, {.colour = hex(0xe07a48), .gloss = 1});
  }
  model.box(clip.at({0, -5.5F, 0}), {20, 7.6F, 7.4F}, 1.2F, kTrim);
  model.box(clip.at({0, -5.5F, 3.6F}), {13, 1.8F, 1}, 0.3F, glowing(kCaution));
}

}  // namespace

Sprite pickup(PickupKind kind) {
  Model model(16);
  const Place hover = Place{{0, 21, 0}}.yawed(-20);
  const auto hovering_gun = [&](Weapon weapon) {
    const Place gun = hover.at({0, 2, 0}).rolled(14).scaled(0.68F).at({10 - muzzle_of(weapon) / 2, 0, 0});
    add_gun(model, gun, weapon);
    return glow_of(weapon);
  };
  Colour light = kCaution;
  switch (kind) {
    case PickupKind::health:
      add_medical_kit(model, hover);
      light = kHealing;
      break;
    case PickupKind::armour:
      add_shield(model, hover);
      light = kShielding;
      break;
    case PickupKind::ammo: add_cartridges(model, hover); break;
    case PickupKind::shotgun: light = hovering_gun(Weapon::shotgun); break;
    case PickupKind::rail: light = hovering_gun(Weapon::rail); break;
  }
  model.hoop(Place{{0, 3.5F, 0}}.pitched(4), 12, 0.6F, glowing(light));
  return sprite_of(model, true);
}

}  // namespace gridfire::assets
