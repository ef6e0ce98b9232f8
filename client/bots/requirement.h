// A threshold on one figure, such as "snapshots_per_client_s>=59".
#pragma once

#include <string>
#include <string_view>

#include "client/bots/figures.h"

namespace gridfire::bots {

struct Requirement {
  enum class Comparison : uint8_t { less, at_most, equal, unequal, at_least, more };

  std::string key;
  Comparison comparison{};
  double bound = 0;

  /// A figure with no samples meets none.
  bool met_by(Value value) const;
  std::string text() const;
};

/// Throws BadInput if it is malformed or there is no such figure.
[[nodiscard]] Requirement parse_requirement(std::string_view text);

}  // namespace gridfire::bots
