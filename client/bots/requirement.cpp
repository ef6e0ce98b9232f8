#include "client/bots/requirement.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <fmt/core.h>

#include "shared/text/bad_input.h"
#include "shared/text/nearest_name.h"
#include "shared/text/plain_text.h"

namespace gridfire::bots {
namespace {

constexpr auto kSigns = std::to_array<std::string_view>({"<", "<=", "==", "!=", ">=", ">"});

void check_key(const std::string& key) {
  const Figures figures = figures_of({}, 0);
  std::vector<std::string_view> keys;
  keys.reserve(figures.all.size());
  for (const Figure& figure : figures.all) keys.emplace_back(figure.key);
  if (std::ranges::count(keys, key) == 0) throw BadInput("--require: " + unknown_name("figure", key, keys));
}

/// The unit that a key names may follow the number too.
bool suits(std::string_view unit, std::string_view key) {
  return unit.empty() || (unit == "ms" && key.find("_ms") != std::string_view::npos) ||
         (unit == "%" && key.find("_percent") != std::string_view::npos);
}

}  // namespace

bool Requirement::met_by(Value value) const {
  if (!value) return false;
  switch (comparison) {
    case Comparison::less: return *value < bound;
    case Comparison::at_most: return *value <= bound;
    case Comparison::equal: return *value == bound;
    case Comparison::unequal: return *value != bound;
    case Comparison::at_least: return *value >= bound;
    case Comparison::more: break;
  }
  return *value > bound;
}

std::string Requirement::text() const {
  return fmt::format("{}{}{}", key, kSigns[static_cast<size_t>(comparison)], bound);
}

Requirement parse_requirement(std::string_view text) {
  const std::string shown = plain_text(text, 200);
  std::string whole = shown;
  std::erase(whole, ' ');
  const size_t start = std::min(whole.find_first_of("<>=!"), whole.size());
  const size_t end = std::min(whole.find_first_not_of("<>=!", start), whole.size());
  const std::string key = whole.substr(0, start);
  const std::string sign = whole.substr(start, end - start);
  const auto* const found = std::ranges::find(kSigns, sign == "=" ? "==" : sign);
  char* unit = nullptr;
  const double bound = std::strtod(&whole[end], &unit);
  if (found == kSigns.end() || unit == &whole[end] || !std::isfinite(bound) || !suits(unit, key))
    throw BadInput(
        fmt::format("--require must be a figure, a comparison and a number, in quotes, such as 'dropped==0' or "
                    "'round_trip_ms_p99<50', not '{}'",
                    shown));
  check_key(key);
  return {key, static_cast<Requirement::Comparison>(found - kSigns.begin()), bound};
}

}  // namespace gridfire::bots
