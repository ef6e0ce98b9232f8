#include "shared/text/nearest_name.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

#include "shared/text/plain_text.h"

namespace gridfire {
namespace {

constexpr size_t kMaxTypedBytes = 64;

bool alike(char a, char b) {
  return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// How many letters must be added, dropped, changed or swapped with a neighbour.
size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  std::vector<size_t> above = row;
  std::vector<size_t> two_above = row;
  for (size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (alike(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string_view> nearest_name(std::string_view typed, std::span<const std::string_view> names) {
  typed = typed.substr(0, kMaxTypedBytes);
  std::optional<std::string_view> nearest;
  size_t fewest = typed.size() / 3 + 2;
  for (const std::string_view name : names) {
    if (const size_t edits = edits_between(typed, name); edits < fewest && edits < name.size()) {
      fewest = edits;
      nearest = name;
    }
  }
  return nearest;
}

std::string unknown_name(std::string_view what, std::string_view typed, std::span<const std::string_view> names) {
  std::string message = "unknown " + std::string(what) + " '" + plain_text(typed, kMaxTypedBytes) + "'";
  if (const auto nearest = nearest_name(typed, names))
    return message + "; did you mean '" + plain_text(*nearest, kMaxTypedBytes) + "'?";
  for (size_t i = 0; i < names.size(); ++i)
    message += (i == 0 ? "; use one of " : ", ") + plain_text(names[i], kMaxTypedBytes);
  return message;
}

}  // namespace gridfire
