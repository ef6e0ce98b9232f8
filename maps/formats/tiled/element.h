// A Tiled file as a tree that is the same for its XML and JSON forms.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "maps/formats/curves.h"

namespace gridfire::maps::tiled {

using Fields = std::map<std::string, std::string, std::less<>>;

/// The value for `key`, or "" if there is none.
[[nodiscard]] std::string_view text_in(const Fields& fields, std::string_view key);

/// Tags are those of the XML form. As in the JSON form, a layer's data and an object's shape are not children: the
/// shape is an attribute such as `polygon` or `ellipse`, which is "true".
struct Element {
  std::string tag;
  size_t offset = 0;  ///< In its file.
  Fields attributes;
  Fields properties;  ///< The user's own, with names in lower case.
  std::string data;   ///< Tiles that are still CSV or base64.
  std::vector<uint32_t> tiles;
  Polyline points;
  std::vector<Element> children;

  std::string_view text(std::string_view key) const { return text_in(attributes, key); }
  bool is(std::string_view key, bool fallback = false) const;

  /// These throw BadInput if the attribute is not a number, or is absurd.
  double number(std::string_view key, double fallback = 0) const;
  int integer(std::string_view key) const;

  /// What the user said that it is, in lower case. Tiled has called this both `type` and `class`.
  std::string kind() const;

  /// Takes each attribute and property that it lacks, and a shape, from a template or a tile.
  void inherit(const Element& from);
};

/// The top element of XML or JSON text. Throws BadInput.
[[nodiscard]] Element parse(std::string_view bytes);

/// Keeps a parser within bounds of depth and memory. Call it for each element, with how many are open round it.
class ElementCount {
 public:
  void add(size_t depth);

 private:
  size_t count_ = 0;
};

/// Objects and layers get copies of what they inherit, so a small file could ask for any amount of memory.
class CopyCount {
 public:
  void add(const Fields& fields);

 private:
  size_t bytes_ = 0;
};

[[nodiscard]] Element parse_xml(std::string_view bytes);
[[nodiscard]] Element parse_json(std::string_view bytes);

}  // namespace gridfire::maps::tiled
