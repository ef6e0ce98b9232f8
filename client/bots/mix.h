// A weighted mix of profiles, such as "fight=70,roam=30".
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "shared/ai/mind.h"

namespace gridfire::bots {

/// A weight for each profile. At least one is above zero.
using Mix = std::array<double, ai::kProfileNames.size()>;

/// A profile without a weight has one. Throws BadInput with a phrase.
[[nodiscard]] Mix parse_mix(std::string_view text);
[[nodiscard]] std::string format_mix(const Mix& mix);

/// Profiles for `count` bots, in an order that keeps to the mix all the way up a ramp.
[[nodiscard]] std::vector<ai::Profile> deal(const Mix& mix, int count);

}  // namespace gridfire::bots
