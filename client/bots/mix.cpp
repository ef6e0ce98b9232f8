#include "client/bots/mix.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "program/option.h"
#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::bots {

Mix parse_mix(std::string_view text) {
  const auto refusal = [] {
    return BadInput(
        fmt::format("must be one of {}, or a mix such as fight=70,roam=30", fmt::join(ai::kProfileNames, ", ")));
  };
  Mix mix{};
  std::istringstream parts{std::string(text)};
  try {
    for (std::string part; std::getline(parts, part, ',');) {
      const size_t mark = part.find_first_of("=:");
      std::string weight = mark == std::string::npos ? "1" : plain_text(part.substr(mark + 1), part.size());
      if (weight.ends_with('%')) weight.pop_back();
      mix[program::parse_choice(plain_text(part.substr(0, mark), part.size()), ai::kProfileNames)] +=
          program::parse_number(weight, 0, 1e6);
    }
  } catch (const BadInput&) {
    throw refusal();
  }
  if (mix == Mix{}) throw refusal();
  return mix;
}

std::string format_mix(const Mix& mix) {
  std::vector<std::string> parts;
  for (size_t i = 0; i < mix.size(); ++i)
    if (mix[i] > 0) parts.push_back(fmt::format("{}={}", ai::kProfileNames[i], mix[i]));
  return parts.size() == 1 ? parts[0].substr(0, parts[0].find('=')) : fmt::to_string(fmt::join(parts, ","));
}

/// Sainte-Laguë's method: each place goes to the profile with the most weight per 2n + 1, having n places.
std::vector<ai::Profile> deal(const Mix& mix, int count) {
  std::vector<ai::Profile> profiles(count);
  Mix claims = mix;
  std::array<int, ai::kProfileNames.size()> dealt{};
  for (ai::Profile& profile : profiles) {
    const ptrdiff_t next = std::ranges::max_element(claims) - claims.begin();
    profile = static_cast<ai::Profile>(next);
    claims[next] = mix[next] / (2 * ++dealt[next] + 1);
  }
  return profiles;
}

}  // namespace gridfire::bots
