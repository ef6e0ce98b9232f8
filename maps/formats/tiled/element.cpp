#include "maps/formats/tiled/element.h"

#include <fmt/core.h>

#include "maps/formats/source.h"
#include "maps/formats/words.h"

namespace gridfire::maps::tiled {
namespace {

constexpr size_t kMaxDepth = 64;
constexpr size_t kMaxElements = 1 << 20;
constexpr size_t kMaxCopiedBytes = 256 << 20;

}  // namespace

std::string_view text_in(const Fields& fields, std::string_view key) {
  const auto found = fields.find(key);
  return found != fields.end() ? std::string_view(found->second) : std::string_view();
}

bool Element::is(std::string_view key, bool fallback) const {
  return text(key).empty() ? fallback : text(key) != "0" && lower_case(text(key)) != "false";
}

double Element::number(std::string_view key, double fallback) const {
  return text(key).empty() ? fallback : parse_coordinate(key, text(key));
}

int Element::integer(std::string_view key) const { return static_cast<int>(number(key)); }

std::string Element::kind() const { return lower_case(trimmed(text("class").empty() ? text("type") : text("class"))); }

void Element::inherit(const Element& from) {
  if (kind().empty()) attributes["class"] = from.kind();
  for (const auto& [key, value] : from.attributes)
    if (key != "class" && key != "type") attributes.emplace(key, value);
  properties.insert(from.properties.begin(), from.properties.end());
  if (points.empty()) points = from.points;
}

void ElementCount::add(size_t depth) {
  if (depth > kMaxDepth) throw BadInput(fmt::format("the file nests more than {} deep", kMaxDepth));
  if (++count_ > kMaxElements) throw BadInput(fmt::format("the file has more than {} elements", kMaxElements));
}

void CopyCount::add(const Fields& fields) {
  for (const auto& [name, value] : fields) bytes_ += sizeof(Fields::value_type) + name.size() + value.size();
  if (bytes_ > kMaxCopiedBytes)
    throw BadInput(fmt::format("with what they inherit, the properties come to over {} MiB", kMaxCopiedBytes >> 20));
}

Element parse(std::string_view bytes) {
  return bytes.find('{') < bytes.find('<') ? parse_json(bytes) : parse_xml(bytes);
}

}  // namespace gridfire::maps::tiled
