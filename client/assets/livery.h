// The colours that armour comes in.
#pragma once

#include <cstdint>

#include "client/assets/exposure.h"

namespace gridfire::assets {

/// The teams' two, then those for a free-for-all. Orange is light with dark chevrons; blue is dark with white stripes.
enum class Livery : uint8_t { orange, blue, red, green, yellow, violet, teal, white };
constexpr int kLiveryCount = 8;

[[nodiscard]] Dyes dyes_of(Livery livery);

/// The colour of the armour, for names and markers that should match it.
[[nodiscard]] Rgb colour_of(Livery livery);

}  // namespace gridfire::assets
