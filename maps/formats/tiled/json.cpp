#include <istream>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "maps/formats/source.h"
#include "maps/formats/tiled/element.h"
#include "maps/formats/words.h"
#include "shared/text/plain_text.h"

namespace gridfire::maps::tiled {
namespace {

using Json = nlohmann::json;

/// A stream of bytes in memory, which tells how far the parser has come.
class Cursor : public std::streambuf {
 public:
  explicit Cursor(std::string_view bytes) {
    char* start = const_cast<char*>(bytes.data());  // A streambuf that is only read changes nothing.
    setg(start, start, start + bytes.size());
  }

  size_t offset() const { return gptr() - eback(); }
};

/// Before Tiled 1.2, properties and tiles were objects with a key for each, and not lists.
void adopt_keyed(Element&& table, Element& parent) {
  if (table.tag == "properties") {
    for (auto& [name, value] : table.attributes) parent.properties[lower_case(name)] = std::move(value);
    return;
  }
  for (Element& tile : table.children) {
    if (table.tag == "tileproperties") {
      for (auto& [name, value] : std::exchange(tile.attributes, {}))
        tile.properties[lower_case(name)] = std::move(value);
    }
    tile.attributes["id"] = std::exchange(tile.tag, "tile");
    parent.children.push_back(std::move(tile));
  }
}

/// Puts a finished JSON object, whose tag is still the key that it stood under, where the XML form has it.
void adopt(Element&& child, bool listed, Element& parent) {
  if (!listed && (child.tag == "properties" || child.tag == "tiles" || child.tag == "tileproperties")) {
    adopt_keyed(std::move(child), parent);
  } else if (child.tag == "properties") {
    parent.properties[lower_case(child.text("name"))] = child.text("value");
  } else if (child.tag == "polygon" || child.tag == "polyline") {
    parent.attributes[child.tag] = "true";
    parent.points.push_back({child.number("x"), child.number("y")});
  } else if (child.tag == "text") {
    parent.attributes["text"] = "true";
  } else {
    if (child.tag == "layers")
      child.tag = std::exchange(child.attributes["type"], "");
    else if (listed && child.tag.ends_with('s'))
      child.tag.pop_back();
    if (child.tag == "tilelayer") child.tag = "layer";
    parent.children.push_back(std::move(child));
  }
}

/// Builds the tree as the parser goes, since a document of JSON values would take 16 bytes for each tile.
class Builder final : public Json::json_sax_t {
 public:
  explicit Builder(std::string_view bytes) : bytes_(bytes), cursor_(bytes) {}

  Element build() {
    std::istream stream(&cursor_);
    locating([&] { return place_in(bytes_, cursor_.offset() - 1); },
             [&] { Json::sax_parse(stream, this, Json::input_format_t::json, true, true); });
    if (open_[0].element.children.empty()) throw BadInput("the JSON holds no object");
    Element top = std::move(open_[0].element.children[0]);
    top.tag = top.text("type").empty() ? "map" : top.text("type");
    return top;
  }

  bool null() override { return true; }
  bool boolean(bool value) override { return set(value ? "true" : "false"); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool string(string_t& value) override {
    return in_tiles_ ? tile(parse_number(value).value_or(-1)) : set(std::move(value));
  }
  bool number_float(number_float_t value, const string_t& text) override { return in_tiles_ ? tile(value) : set(text); }
  bool number_integer(number_integer_t value) override { return whole(value); }
  bool number_unsigned(number_unsigned_t value) override { return whole(value); }

  bool key(string_t& name) override {
    open_.back().key = std::move(name);
    return true;
  }

  bool start_object(size_t /*size*/) override {
    count_.add(open_.size());
    in_tiles_ = false;
    open_.push_back({{open_.back().key, cursor_.offset() - 1}});
    return true;
  }

  bool end_object() override {
    Element element = std::move(open_.back().element);
    open_.pop_back();
    adopt(std::move(element), open_.back().lists > 0, open_.back().element);
    return true;
  }

  bool start_array(size_t /*size*/) override {
    count_.add(++open_.back().lists);
    in_tiles_ = open_.back().key == "data";
    return true;
  }

  bool end_array() override {
    --open_.back().lists;
    in_tiles_ = false;
    return true;
  }

  bool parse_error(size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    const std::string_view message = error.what();
    throw BadInput("not valid JSON: " + plain_text(message.substr(message.find(": ") + 1), 160));
  }

 private:
  struct Open {
    Element element;
    std::string key;
    size_t lists = 0;  ///< How many arrays are open under `key`.
  };

  bool set(std::string value) {
    Open& open = open_.back();
    (open.key == "data" ? open.element.data : open.element.attributes[open.key]) = std::move(value);
    return true;
  }

  bool whole(auto value) { return in_tiles_ ? tile(static_cast<double>(value)) : set(std::to_string(value)); }

  bool tile(double id) {
    open_.back().element.tiles.push_back(static_cast<uint32_t>(within("a tile's id", id, 0, UINT32_MAX)));
    return true;
  }

  std::string_view bytes_;
  Cursor cursor_;
  ElementCount count_;
  std::vector<Open> open_{1};  ///< The first stands for the file, and holds its top object.
  bool in_tiles_ = false;
};

}  // namespace

Element parse_json(std::string_view bytes) { return Builder(bytes).build(); }

}  // namespace gridfire::maps::tiled
