// How well a fighting bot plays.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/math/angle.h"

namespace gridfire::ai {

enum class Skill : uint8_t { easy, normal, hard };
constexpr auto kSkillNames = std::to_array<std::string_view>({"easy", "normal", "hard"});

/// A bot misses for the reasons that people do. None of these lets it know more.
struct Reflexes {
  int reaction_ticks;  ///< From seeing a new enemy to turning on them.
  Angle turn_per_tick;
  Angle tremor;
  int lag_ticks;  ///< How far its aim trails a moving target, so strafing dodges it.
  bool dodges;
};

constexpr Reflexes reflexes_of(Skill skill) {
  constexpr auto kReflexes = std::to_array<Reflexes>({
      {36, 4_deg, 11_deg, 9, false},
      {20, 7_deg, 6_deg, 5, true},
      {10, 13_deg, 3_deg, 2, true},
  });
  return kReflexes[static_cast<size_t>(skill)];
}

}  // namespace gridfire::ai
