#include "client/assets/trooper.h"

#include "client/assets/palette.h"

namespace gridfire::assets {
namespace {

constexpr std::array kSides{-1.F, 1.F};

/// The elbow or knee of a limb whose halves are each `bone` long. It bends towards `hint`.
Float3 joint(Float3 root, Float3 end, float bone, Float3 hint) {
  const Float3 along = unit(end - root);
  const float bend = std::sqrt(std::max(0.F, square(bone) - square(length(end - root) / 2)));
  return mix(root, end, 0.5F) + unit(hint - along * dot(hint, along)) * bend;
}

/// A bulging sleeve of armour along a bone.
void add_sleeve(Model& model, const Place& bone, Float2 extent, Float2 radii, const Finish& finish) {
  const float belly = std::max(radii.x, radii.y) + 0.25F;
  model.lathe(
      bone,
      {{0, extent.x}, {radii.x, extent.x}, {belly, mix(extent.x, extent.y, 0.4F)}, {radii.y, extent.y}, {0, extent.y}},
      finish);
}

/// Both teams' markings. A livery shows one, by painting the other like the armour.
void add_markings(Model& model, const Place& face) {
  for (const float side : kSides) {
    const Place half = face.stretched({side, 1, 1});
    model.decal(half, {{0, -0.2F}, {3.6F, -3}, {3.6F, -0.2F}, {0, 2.6F}}, kChevron);
    model.decal(half, {{3.7F, -3}, {5.5F, -1.4F}, {5.5F, 3}, {3.7F, 3}}, kStripe);
  }
}

void add_pack(Model& model, const Place& chest) {
  const Place pack = chest.at({0, 0.5F, -8}).yawed(180);
  model.slab(pack, {{-5, -7.5F}, {5, -7.5F}, {6.8F, -2}, {6.8F, 7}, {-6.8F, 7}, {-6.8F, -2}}, 6, 1.2F, kArmour);
  add_markings(model, pack.at({0, 1.6F, 3}));
  model.box(pack.at({0, -4.6F, 2.6F}), {6, 1.8F, 1.4F}, 0.4F, kVisor);
  for (const float side : kSides) model.rod(pack, {side * 7.4F, -7, 0}, {side * 7.4F, 4, 0}, 2.2F, kGear);
  model.rod(pack, {-5, 6, 0}, {-5.6F, 18, 0.6F}, 0.55F, kBright);
}

void add_arm(Model& model, const Place& body, Float3 shoulder, Float3 hand, float side) {
  const Float3 elbow = joint(shoulder, hand, 11, {side * 0.8F, -1.2F, -0.3F});
  add_sleeve(model, body.spanning(shoulder, elbow), {0, 12}, {3.4F, 3}, kSuit);
  const float wrist = length(hand - elbow) - 2.2F;
  model.slab(body.spanning(elbow, hand, {0.1F, 1, 0}), {{-3.5F, -1.5F}, {3.5F, -1.5F}, {2.7F, wrist}, {-2.7F, wrist}},
             6, 1.7F, kArmour);
  model.box(body.spanning(hand, elbow), {4.4F, 5, 4.4F}, 1.3F, kSuit);
}

void add_pauldron(Model& model, const Place& shoulder) {
  const Place plate = shoulder.rolled(-20);
  model.slab(plate, {{-3.6F, -1}, {6, -1}, {5.4F, 3}, {2.4F, 5.2F}, {-3.6F, 5}}, 11.4F, 1.9F, kArmour);
  model.box(plate.at({1.7F, -1.3F, 0}), {9.4F, 2.4F, 12}, 0.8F, kStripe);
  model.box(plate.at({1.5F, 0.8F, 0}), {9.2F, 1.8F, 11.8F}, 0.6F, kChevron);
}

void add_leg(Model& model, const Place& body, Float3 hip, Stance::Foot foot, float side) {
  const Float3 forward{side * 0.25F, 0.15F, 1};
  const Float3 knee = joint(hip, foot.ankle, 14.2F, forward);
  const Place thigh = body.spanning(knee, hip, forward);
  add_sleeve(model, thigh, {-1.5F, 15}, {3.2F, 3.6F}, kSuit);
  model.slab(thigh.at({side * 0.6F, 0, 0.4F}), {{-3.9F, 2.6F}, {3.9F, 2.6F}, {4.6F, 12.6F}, {-4.6F, 12.6F}}, 9.4F, 2,
             kArmour);
  const Place shin = body.spanning(knee, foot.ankle, forward);
  model.slab(shin.at({0, 0, -0.3F}),
             {{-3.5F, 1.4F}, {3.5F, 1.4F}, {4.5F, 5.4F}, {3.6F, 12.6F}, {-3.6F, 12.6F}, {-4.5F, 5.4F}}, 8.6F, 2,
             kArmour);
  model.box(shin.at({0, 0.4F, 3.3F}), {5.6F, 6, 3.6F}, 1.4F, kGear);
  const Place boot = body.at(foot.ankle).yawed(side * 14).pitched(foot.tip).yawed(-90);
  model.slab(boot, {{-4.4F, -5}, {8.6F, -5}, {8, -1.8F}, {3, 1.8F}, {-4, 1.8F}}, 7.6F, 1.2F, kGear);
}

/// A stubby rifle, with its barrel along x.
void add_rifle(Model& model, const Place& rifle, bool firing) {
  model.slab(rifle, {{-7, 0.5F}, {10, 0.5F}, {12, 2.5F}, {12, 5.6F}, {-7, 5.6F}}, 3.6F, 0.7F, kSuit);
  model.box(rifle.at({4.5F, 5.4F, 0}), {13, 2.8F, 4.2F}, 0.8F, kBright);
  model.box(rifle.at({4.4F, -1.6F, 0}).rolled(12), {2.8F, 6, 2.4F}, 0.5F, kAlloy);
  model.rod(rifle, {11, 3.6F, 0}, {16.5F, 3.6F, 0}, 1.5F, kAlloy);
  if (!firing) return;
  const Place muzzle = rifle.at({18, 3.6F, 0});
  model.star(muzzle.yawed(90), 8, 11, burning(kEmber));
  model.lathe(muzzle.rolled(-90), {{0, -2}, {3, 0.5F}, {3.7F, 3}, {2.4F, 6}, {0, 12}}, glowing(hex(0xffe9a0)));
}

void add_cuirass(Model& model, const Place& chest) {
  model.slab(chest, {{-6, -7}, {6, -7}, {9.6F, 1}, {9, 7}, {-9, 7}, {-9.6F, 1}}, 11.5F, 2.4F, kArmour);
  model.slab(chest.at({0, 0.6F, 5.4F}),
             {{-3.6F, -5.6F}, {3.6F, -5.6F}, {7.8F, -0.6F}, {7.2F, 5}, {-7.2F, 5}, {-7.8F, -0.6F}}, 4, 1.3F, kArmour);
  model.rod(chest, {0, 6, 0}, {0, 8.6F, 0.3F}, 4.8F, kSuit);
}

}  // namespace

void add_helmet(Model& model, const Place& head) {
  model.ball(head.at({0, 0.7F, -0.5F}), {6.1F, 5.9F, 6.6F}, kArmour);
  model.ball(head.at({0, 1.2F, -0.6F}), {2.8F, 6, 7.2F}, kStripe);
  model.rod(head, {-6.8F, -0.7F, -1}, {6.8F, -0.7F, -1}, 2.5F, kGear);
  // The face is a stack of plates of one plan: the jaw, the visor in its dark surround, and the brow.
  const Outline prow{{-5.7F, -1}, {5.7F, -1}, {5.3F, 4}, {2.4F, 7.2F}, {-2.4F, 7.2F}, {-5.3F, 4}};
  model.slab(head.at({0, -3, -0.4F}).pitched(104).scaled(0.94F), prow, 3.8F, 1.1F, kArmour);
  model.slab(head.at({0, 0.1F, -0.3F}).pitched(96).scaled(0.95F), prow, 4.2F, 0.3F, kSuit);
  model.slab(head.at({0, 0.5F, 1.3F}).pitched(98).stretched({0.98F, 0.8F, 1}), prow, 2.2F, 0.3F, kVisor);
  model.slab(head.at({0, 3.2F, 0}).pitched(100), prow, 1.8F, 0.7F, kArmour);
  model.box(head.at({0, -4.3F, 5.4F}).pitched(14), {3.4F, 3.4F, 2.4F}, 0.7F, kSuit);
}

Model trooper(const Stance& stance) {
  Model model(10);
  const Place& body = stance.body;
  const Place waist = Place{stance.hips}.pitched(stance.lean).yawed(stance.twist);
  const Place chest = waist.at({0, 15.5F, 0});
  const Place rifle = Place{stance.grip}.yawed(-86).rolled(stance.aim);
  const auto hands = stance.empty_hands.value_or(std::array{rifle.point({0, -1, 0}), rifle.point({8.5F, -0.5F, -1})});

  add_helmet(model,
             body.carrying(chest.at({0, 13.6F, 1}).yawed(-stance.twist).pitched(stance.nod - stance.lean * 0.6F)));
  add_cuirass(model, body.carrying(chest));
  add_markings(model, body.carrying(chest.at({0, 1.8F, 7.4F})));
  add_pack(model, body.carrying(chest));
  add_sleeve(model, body.carrying(waist.stretched({1.2F, 1, 0.9F})), {2, 10}, {5.4F, 5.8F}, kSuit);
  model.box(body.at(stance.hips).at({0, 2.4F, 0}), {16.4F, 3.8F, 11.4F}, 1.3F, kGear);
  model.slab(body.at(stance.hips), {{-1.8F, -4}, {1.8F, -4}, {3.4F, 3.4F}, {-3.4F, 3.4F}}, 12.4F, 1, kArmour);
  for (size_t i = 0; i < kSides.size(); ++i) {
    const float side = kSides[i];
    const Place shoulder = chest.at({side * 11.4F, 3.8F, 0});
    add_pauldron(model, body.carrying(shoulder.stretched({side, 1, 1})));
    add_arm(model, body, shoulder.origin, hands[i], side);
    add_leg(model, body, stance.hips + Float3{side * 5.2F, 0, 0}, stance.feet[i], side);
  }
  if (!stance.empty_hands) add_rifle(model, body.carrying(rifle), stance.firing);
  return model;
}

}  // namespace gridfire::assets
