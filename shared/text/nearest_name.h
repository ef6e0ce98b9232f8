// Helps someone who has misspelt a name.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridfire {

/// The name that takes the fewest edits to reach from `typed`, whatever its letter case, if any is near enough to be
/// what was meant.
[[nodiscard]] std::optional<std::string_view> nearest_name(std::string_view typed,
                                                           std::span<const std::string_view> names);

/// One line such as "unknown material 'brik'; did you mean 'brick'?". It lists the names if none is near.
[[nodiscard]] std::string unknown_name(std::string_view what, std::string_view typed,
                                       std::span<const std::string_view> names);

}  // namespace gridfire
