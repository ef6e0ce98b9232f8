#include <algorithm>

#include <pugixml.hpp>

#include "maps/formats/source.h"
#include "maps/formats/tiled/element.h"
#include "maps/formats/words.h"

namespace gridfire::maps::tiled {
namespace {

/// The offset of the bracket before the node's name.
size_t offset_of(pugi::xml_node node) { return std::max<ptrdiff_t>(node.offset_debug() - 1, 0); }

void read_properties(pugi::xml_node list, Element& element) {
  for (const pugi::xml_node property : list.children("property"))
    element.properties[lower_case(property.attribute("name").value())] =
        property.attribute("value").as_string(property.child_value());
}

class Converter {
 public:
  explicit Converter(std::string_view bytes) : bytes_(bytes) {}

  // NOLINTNEXTLINE(misc-no-recursion): ElementCount bounds the depth.
  void fill(pugi::xml_node node, Element& element, size_t depth) {
    at(node, [&] { count_.add(depth); });
    for (const pugi::xml_attribute attribute : node.attributes())
      element.attributes[attribute.name()] = attribute.value();
    const bool holds_tiles = element.tag == "layer" || element.tag == "chunk";
    for (const pugi::xml_node child : node.children()) {
      const std::string_view tag = child.name();
      if (child.type() != pugi::node_element) {
        element.data += child.value();
      } else if (holds_tiles && tag == "tile") {
        element.tiles.push_back(child.attribute("gid").as_uint());
      } else if (tag == "properties") {
        read_properties(child, element);
      } else if (tag == "data") {
        fill(child, element, depth + 1);
      } else if (element.tag == "object") {
        element.attributes[child.name()] = "true";
        at(child, [&] { element.points = parse_points(child.attribute("points").value()); });
      } else {
        fill(child, element.children.emplace_back(Element{child.name(), offset_of(child)}), depth + 1);
      }
    }
  }

 private:
  void at(pugi::xml_node node, auto&& read) const {
    locating([&] { return place_in(bytes_, offset_of(node)); }, read);
  }

  std::string_view bytes_;
  ElementCount count_;
};

}  // namespace

Element parse_xml(std::string_view bytes) {
  pugi::xml_document document;
  if (const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size()); !result)
    throw Mistake(place_in(bytes, result.offset), "not valid XML: " + lower_case(result.description()));
  const pugi::xml_node top = document.document_element();
  Element element{top.name(), offset_of(top)};
  Converter(bytes).fill(top, element, 0);
  return element;
}

}  // namespace gridfire::maps::tiled
