// A TOML value that knows its place in the file. Each getter throws a Mistake there if it is of another type.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "maps/formats/source.h"

namespace toml::inline v3 {
class node;  // NOLINT(readability-identifier-naming): toml++'s name, declared here to keep it out of this header.
}

namespace gridfire::maps {

class TomlValue {
 public:
  /// Parses a document and calls `read` with its top table. Values last until that returns.
  static void parse(std::string_view text, const std::function<void(TomlValue)>& read);

  /// The key that it stands under. An item of a list has the list's.
  std::string_view key() const { return key_; }
  Place start() const;
  Place end() const;
  [[noreturn]] void refuse(const std::string& message) const;

  bool is_text() const;
  bool is_flag() const;
  bool is_list() const;
  bool is_table() const;

  std::string_view text() const;
  bool flag() const;
  double number(double low, double high) const;
  Fixed fixed(Fixed low, Fixed high) const;
  std::vector<TomlValue> items() const;

  /// Calls `parser` with the text, and gives its errors this value's place.
  auto parsed(auto&& parser) const {
    return locating([&] { return start(); }, [&] { return parser(text()); });
  }

  /// A table's values, in the file's order.
  std::vector<TomlValue> entries() const;
  void allow_only(std::initializer_list<std::string_view> keys) const;
  std::optional<TomlValue> find(std::string_view key) const;
  TomlValue at(std::string_view key) const;

 private:
  TomlValue(const toml::node& node, std::string_view key) : node_(&node), key_(key) {}

  void require(bool holds, std::string_view type) const;

  const toml::node* node_;
  std::string_view key_;
};

}  // namespace gridfire::maps
