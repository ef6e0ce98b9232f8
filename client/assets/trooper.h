// The trooper's model: a jointed figure in plate armour. It faces +z, and is measured in hundredths of a cell.
#pragma once

#include <array>
#include <optional>

#include "client/assets/model.h"

namespace gridfire::assets {

constexpr Finish kArmour{.colour = kWhite, .gloss = 0.55F, .dye = Dye::armour};
constexpr Finish kChevron{.colour = kWhite, .gloss = 0.4F, .dye = Dye::chevron};
constexpr Finish kStripe{.colour = kWhite, .gloss = 0.4F, .dye = Dye::stripe};
constexpr Finish kVisor{.colour = kWhite, .glow = 1, .dye = Dye::visor};
constexpr Finish kSuit{.colour = hex(0x343947), .gloss = 0.2F};
constexpr Finish kGear{.colour = kWhite, .gloss = 0.6F, .dye = Dye::gear};
constexpr Finish kAlloy{.colour = hex(0x566072), .gloss = 0.6F};
constexpr Finish kBright{.colour = hex(0xaab4c0), .gloss = 0.7F};

/// Elbows and knees find their own places. Each pair is the trooper's right side (-x), then the left.
struct Stance {
  struct Foot {
    Float3 ankle;
    float tip = 0;  ///< Degrees that the toe points down.
  };

  Place body;  ///< Of the whole figure, in which the rest is given.
  Float3 hips{0, 31.6F, 0};
  float lean = 5;   ///< Degrees forwards.
  float twist = 0;  ///< Degrees that the shoulders turn to the trooper's left.
  float nod = 0;    ///< Degrees that the head tips forwards.
  std::array<Foot, 2> feet{{{{-9.5F, 5, -4}}, {{9.5F, 5, 4}}}};
  Float3 grip{-5, 39.5F, 10.5F};  ///< Where the rifle is held.
  float aim = 0;                  ///< Degrees that the rifle points up.
  bool firing = false;
  std::optional<std::array<Float3, 2>> empty_hands;  ///< Once the rifle is dropped.
};

[[nodiscard]] Model trooper(const Stance& stance);

void add_helmet(Model& model, const Place& head);

}  // namespace gridfire::assets
