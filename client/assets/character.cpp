#include "client/assets/character.h"

#include "client/assets/studio.h"
#include "client/assets/trooper.h"

namespace gridfire::assets {
namespace {

/// A run: each leg reaches forwards in turn, and in between the other swings past it.
Stance running(int frame) {
  constexpr std::array<Stance::Foot, 4> kStride{{
      {{0, 6.5F, 12}, -18},
      {{0, 5, -0.5F}, 0},
      {{0, 10, -13.5F}, 48},
      {{0, 14.5F, -3}, 34},
  }};
  constexpr std::array kSway{1.F, -0.6F, -1.F, 0.6F};
  const float rise = frame % 2 == 0 ? -1.2F : 0.6F;
  Stance stance{.hips = {0, 32.3F + rise, 0},
                .lean = 11,
                .twist = -12 + kSway[frame] * 6,
                .feet = {kStride[frame], kStride[(frame + 2) % 4]},
                .grip = {-5 + kSway[frame], 40 + rise, 11.5F}};
  stance.feet[0].ankle.x = -6.2F;
  stance.feet[1].ankle.x = 6.2F;
  return stance;
}

/// Thrown backwards and spun round, so that the body comes to lie across the view of whoever it was facing.
Stance falling(float progress) {
  const float fall = progress * (0.4F + 0.6F * progress);
  const float flail = std::sin(progress * kPi);
  const float hips = mix(31.F, 6.F, fall);
  return {.body = Place{{0, hips, 0}}.yawed(78 * std::sqrt(progress)).pitched(-8 - 78 * fall).at({0, -32, 0}),
          .lean = mix(-16.F, 0.F, fall),
          .twist = 14 * flail,
          .nod = mix(-24.F, -8.F, fall),
          .feet = {{{{-9, 5 + 6 * flail, 2 * flail - fall}, 20 + 20 * fall},
                    {{8, 8 + 4 * fall + 3 * flail, 4 + 8 * flail - 4 * fall}, 25 + 30 * fall}}},
          .empty_hands = std::array<Float3, 2>{
              {{mix(-20.F, -24.F, fall), mix(54.F, 36.F, fall) + 10 * flail, mix(10.F, -3.F, fall)},
               {mix(22.F, 13.F, fall), mix(42.F, 66.F, fall), mix(10.F, -3.F, fall) + 6 * flail}}}};
}

Stance stance_of(Pose pose) {
  const auto since = [pose](Pose first) { return static_cast<int>(pose) - static_cast<int>(first); };
  if (pose == Pose::stand) return {.twist = -14};
  if (pose == Pose::fire)
    return {.hips = {0, 31.8F, -1}, .twist = -20, .nod = 5, .grip = {-4.5F, 47, 8}, .aim = 2, .firing = true};
  if (pose == Pose::pain)
    return {.hips = {0, 31, 0}, .lean = -14, .twist = 12, .nod = -24, .grip = {-7, 44, 7}, .aim = 32};
  if (pose < Pose::fire) return running(since(Pose::walk_0));
  return falling(real(since(Pose::pain)) / 5);
}

}  // namespace

Figure::Figure(Pose pose, int facing) {
  Stance stance = stance_of(pose);
  stance.body = Place{}.yawed(real(facing) * -360 / kFacingCount).carrying(stance.body);
  exposure_ = photograph_standing(trooper(stance));
}

Sprite Figure::painted(Livery livery) const { return sprite_of(exposure_, dyes_of(livery)); }

}  // namespace gridfire::assets
