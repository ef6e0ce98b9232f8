#include "program/option.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"
#include "shared/text/words.h"

namespace gridfire::program {
namespace {

using namespace std::chrono_literals;

constexpr auto kUnits = std::to_array<std::pair<std::string_view, std::chrono::nanoseconds>>(
    {{"d", 24h}, {"h", 1h}, {"m", 1min}, {"s", 1s}, {"ms", 1ms}});

/// The number that `text` starts with, and what follows it. Not a number if it starts with none.
std::pair<double, std::string> split_number(std::string_view text) {
  const std::string whole(text);
  char* rest = nullptr;
  const double value = std::strtod(whole.c_str(), &rest);
  return {rest == whole.c_str() ? NAN : value, rest};
}

template <class Integer>
bool read_whole(std::string_view text, Integer& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size();
}

template <class Value>
Binding single(std::string form, Value& value, auto parse) {
  return {std::move(form), [&value, parse](const Texts& texts) { value = parse(texts[0]); },
          [&value] { return fmt::to_string(value); }};
}

}  // namespace

void Option::set(const Texts& texts, std::string_view origin) const {
  try {
    if (texts.empty() || (texts.size() > 1 && !binding.repeats)) throw BadInput("takes one value");
    binding.set(texts);
  } catch (const BadInput& error) {
    if (binding.secret || texts.size() != 1) throw BadInput(fmt::format("{} {}", origin, error.what()));
    throw BadInput(fmt::format("{} {}, not '{}'", origin, error.what(), plain_text(texts[0], 80)));
  }
}

int64_t parse_integer(std::string_view text, int64_t low, int64_t high) {
  int64_t value = 0;
  if (!read_whole(text, value) || value < low || value > high)
    throw BadInput(fmt::format("must be a whole number from {} to {}", low, high));
  return value;
}

double parse_number(std::string_view text, double low, double high) {
  const auto [value, rest] = split_number(text);
  if (rest.empty() && value >= low && value <= high) return value;
  throw BadInput(fmt::format("must be a number from {} to {}", low, high));
}

std::chrono::nanoseconds parse_duration(std::string_view text, std::chrono::nanoseconds most) {
  if (text == "0") return {};
  const auto [count, suffix] = split_number(text);
  for (const auto& [name, unit] : kUnits)
    if (suffix == name && count >= 0 && count * unit <= most)
      return std::chrono::round<std::chrono::nanoseconds>(count * unit);
  throw BadInput(
      fmt::format("must be a time with its unit, such as 150ms, 20s or 5m, up to {}", format_duration(most)));
}

std::string format_duration(std::chrono::nanoseconds duration) {
  if (duration == 0s) return "0";
  for (const auto& [name, unit] : kUnits)
    if (duration % unit == 0s) return fmt::format("{}{}", duration / unit, name);
  return fmt::format("{}ms", duration / 1.0ms);
}

size_t parse_choice(std::string_view text, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, lower_case(text));
  if (found == names.end()) throw BadInput(fmt::format("must be one of {}", fmt::join(names, ", ")));
  return found - names.begin();
}

Binding toggle(bool& value) {
  static constexpr auto kWords = std::to_array<std::string_view>({"false", "true", "no", "yes", "off", "on", "0", "1"});
  return single("", value, [](std::string_view word) { return parse_choice(word, kWords) % 2 == 1; });
}

Binding text(std::string& value, std::string form) {
  return single(std::move(form), value, [](const std::string& given) { return given; });
}

Binding secret(std::string& value, size_t max_bytes) {
  return {.form = "TEXT",
          .set =
              [&value, max_bytes](const Texts& texts) {
                if (texts[0].size() > max_bytes) throw BadInput(fmt::format("must be at most {} bytes", max_bytes));
                value = texts[0];
              },
          .show = [&value] { return value.empty() ? "" : "(set)"; },
          .secret = true};
}

Binding list(Texts& values, std::string form) {
  return {std::move(form), [&values](const Texts& texts) { values = texts; },
          [&values] { return fmt::to_string(fmt::join(values, ",")); }, true};
}

Binding integer(int& value, int low, int high) {
  return single("N", value, [=](std::string_view given) { return static_cast<int>(parse_integer(given, low, high)); });
}

Binding seed(uint64_t& value) {
  return single("N", value, [](std::string_view given) {
    if (uint64_t result = 0; read_whole(given, result)) return result;
    throw BadInput("must be a whole number from 0 to 2^64 - 1");
  });
}

Binding number(double& value, double low, double high) {
  return single("NUMBER", value, [=](std::string_view given) { return parse_number(given, low, high); });
}

Binding duration(std::chrono::nanoseconds& value, std::chrono::nanoseconds most) {
  return {"TIME", [&value, most](const Texts& texts) { value = parse_duration(texts[0], most); },
          [&value] { return format_duration(value); }};
}

Binding share(double& value) {
  const auto set = [&value](const Texts& texts) {
    const auto [count, suffix] = split_number(texts[0]);
    const double result = suffix == "%" ? count / 100 : count;
    // A bare 1 could mean all or one in a hundred.
    const bool clear = suffix == "%" ? result <= 1 : suffix.empty() && result < 1;
    if (!clear || result < 0) throw BadInput("must be a share from 0% to 100%, such as 5% or 0.05");
    value = result;
  };
  return {"PERCENT", set, [&value] { return fmt::format("{:g}%", value * 100); }};
}

Binding size(std::pair<int, int>& value, int low, int high) {
  const auto set = [&value, low, high](const Texts& texts) {
    const std::string_view given = texts[0];
    const size_t by = given.find_first_of("xX");
    auto& [width, height] = value;
    if (by == std::string_view::npos || !read_whole(given.substr(0, by), width) ||
        !read_whole(given.substr(by + 1), height) || std::min(width, height) < low || std::max(width, height) > high)
      throw BadInput(fmt::format("must be WIDTHxHEIGHT, each from {} to {}", low, high));
  };
  return {"WxH", set, [&value] { return value.first == 0 ? "" : fmt::format("{}x{}", value.first, value.second); }};
}

}  // namespace gridfire::program
