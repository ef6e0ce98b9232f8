#include "maps/formats/toml/value.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "maps/formats/words.h"
#include "shared/text/nearest_name.h"
#include "shared/text/plain_text.h"

namespace gridfire::maps {
namespace {

Place place_of(toml::source_position position) { return {position.line, position.column}; }

toml::table parse_table(std::string_view text) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw Mistake(place_of(error.source().begin), "not valid TOML: " + plain_text(error.description(), 200));
  }
}

}  // namespace

void TomlValue::parse(std::string_view text, const std::function<void(TomlValue)>& read) {
  const toml::table document = parse_table(text);
  read({document, "the map"});
}

Place TomlValue::start() const { return place_of(node_->source().begin); }
Place TomlValue::end() const { return place_of(node_->source().end); }

void TomlValue::refuse(const std::string& message) const { throw Mistake(start(), message); }

void TomlValue::require(bool holds, std::string_view type) const {
  if (!holds) refuse(fmt::format("expected {} for {}", type, in_quotes(key_)));
}

bool TomlValue::is_text() const { return node_->is_string(); }
bool TomlValue::is_flag() const { return node_->is_boolean(); }
bool TomlValue::is_list() const { return node_->is_array(); }
bool TomlValue::is_table() const { return node_->is_table(); }

std::string_view TomlValue::text() const {
  require(is_text(), "text in quotes");
  return node_->as_string()->get();
}

bool TomlValue::flag() const {
  require(is_flag(), "true or false");
  return node_->as_boolean()->get();
}

double TomlValue::number(double low, double high) const {
  require(node_->is_number(), "a number");
  const double value =
      node_->is_integer() ? static_cast<double>(node_->as_integer()->get()) : node_->as_floating_point()->get();
  return locating([&] { return start(); }, [&] { return within(key_, value, low, high); });
}

Fixed TomlValue::fixed(Fixed low, Fixed high) const {
  return Fixed::from_double(number(low.to_double(), high.to_double()));
}

std::vector<TomlValue> TomlValue::items() const {
  require(is_list(), "a list in [ ]");
  std::vector<TomlValue> values;
  values.reserve(node_->as_array()->size());
  for (const toml::node& item : *node_->as_array()) values.push_back({item, key_});
  return values;
}

std::vector<TomlValue> TomlValue::entries() const {
  require(is_table(), "a table in { }");
  std::vector<TomlValue> values;
  for (const auto& [key, value] : *node_->as_table()) values.push_back({value, key.str()});
  std::ranges::sort(values, {}, [](TomlValue value) { return std::pair(value.start().line, value.start().column); });
  return values;
}

void TomlValue::allow_only(std::initializer_list<std::string_view> keys) const {
  require(is_table(), "a table in { }");
  for (const auto& [key, value] : *node_->as_table())
    if (std::ranges::find(keys, key.str()) == keys.end())
      throw Mistake(place_of(key.source().begin), unknown_name("key", key.str(), keys));
}

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
  const toml::node* value = is_table() ? node_->as_table()->get(key) : nullptr;
  return value != nullptr ? std::optional(TomlValue(*value, key)) : std::nullopt;
}

TomlValue TomlValue::at(std::string_view key) const {
  if (const std::optional<TomlValue> value = find(key)) return *value;
  refuse(fmt::format("the key '{}' is missing", key));
}

}  // namespace gridfire::maps
