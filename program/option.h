// An option, declared once: its name, its help, and how its text becomes a value.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridfire::program {

using Texts = std::vector<std::string>;

/// A kind of value, bound to the variable that it sets.
struct Binding {
  std::string form;  ///< How the value looks, such as "WxH". Empty for a switch, whose text is "true" or "false".
  /// Gets one text, or all of them if the option repeats. Throws BadInput with a phrase such as "must be a number".
  std::function<void(const Texts&)> set;
  std::function<std::string()> show;
  bool repeats = false;
  bool secret = false;  ///< Its text is never shown, not even in an error.
};

struct Option {
  std::string name;  ///< Without dashes. One in capitals goes by position.
  Binding binding;
  std::string help;

  /// Throws BadInput, which starts with `origin`: the flag, variable or key from which the texts came.
  void set(const Texts& texts, std::string_view origin) const;
};

[[nodiscard]] int64_t parse_integer(std::string_view text, int64_t low, int64_t high);
[[nodiscard]] double parse_number(std::string_view text, double low, double high);

/// A number with a unit: ms, s, m, h or d. Zero needs none.
[[nodiscard]] std::chrono::nanoseconds parse_duration(std::string_view text, std::chrono::nanoseconds most);
[[nodiscard]] std::string format_duration(std::chrono::nanoseconds duration);

/// The index of `text` among `names`, whatever its letter case.
[[nodiscard]] size_t parse_choice(std::string_view text, std::span<const std::string_view> names);

Binding toggle(bool& value);
Binding text(std::string& value, std::string form = "TEXT");
Binding secret(std::string& value, size_t max_bytes);
Binding list(Texts& values, std::string form);
Binding integer(int& value, int low, int high);
Binding seed(uint64_t& value);
Binding number(double& value, double low, double high);
Binding duration(std::chrono::nanoseconds& value, std::chrono::nanoseconds most);

/// "5%" or "0.05".
Binding share(double& value);

/// "WxH".
Binding size(std::pair<int, int>& value, int low, int high);

template <class Enum>
Binding choice(Enum& value, std::span<const std::string_view> names) {
  std::string form;
  for (const std::string_view name : names) form += (form.empty() ? "" : "|") + std::string(name);
  return {form, [&value, names](const Texts& texts) { value = static_cast<Enum>(parse_choice(texts[0], names)); },
          [&value, names] { return std::string(names[static_cast<size_t>(value)]); }};
}

}  // namespace gridfire::program
