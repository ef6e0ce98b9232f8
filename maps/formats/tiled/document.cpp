#include "maps/formats/tiled/document.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "maps/formats/files.h"
#include "maps/formats/tiled/object.h"
#include "maps/formats/tiled/patch.h"
#include "maps/formats/tiled/things.h"
#include "maps/formats/words.h"

namespace gridfire::maps::tiled {
namespace {

constexpr size_t kMaxTiles = kMaxFileBytes / sizeof(uint32_t);  ///< In all layers together.
constexpr size_t kMaxLinkedFiles = 1024;

/// What a layer takes from the groups that it is in.
struct Context {
  Point offset;  ///< In pixels.
  Role role = Role::unstated;
  bool visible = true;
  Fields properties;
};

Context enter(const Element& layer, Context context) {
  context.offset = context.offset + Point{layer.number("offsetx"), layer.number("offsety")};
  for (const Role role : {role_in(layer.text("name")), role_in(layer.kind())})
    if (role != Role::unstated) context.role = role;
  context.visible = context.visible && layer.is("visible", true);
  for (const auto& [name, value] : layer.properties) context.properties[name] = value;
  return context;
}

/// A tileset's tiles, and how objects that show them are aligned.
class Tilesets {
 public:
  void add(uint32_t first_id, Element tileset) {
    alignments_[first_id] = tileset.text("objectalignment");
    for (Element& tile : tileset.children) {
      if (tile.tag != "tile") continue;
      if (std::ranges::count(tile.children, "objectgroup", &Element::tag) > 0)
        tile.properties.emplace("collides", "true");
      Element& known = tiles_[first_id + tile.integer("id")];
      known.inherit({.attributes = {{"class", tile.kind()}}, .properties = std::move(tile.properties)});
    }
  }

  /// Gives a tile object its tile's class and properties.
  void complete(Element& object) const {
    if (!object.is("gid")) return;
    const auto id =
        unflipped(static_cast<uint32_t>(within("gid", parse_number(object.text("gid")).value_or(-1), 0, UINT32_MAX)));
    if (const auto tile = tiles_.find(id); tile != tiles_.end()) object.inherit(tile->second);
    if (const auto next = alignments_.upper_bound(id); next != alignments_.begin())
      object.attributes.emplace("alignment", std::prev(next)->second);
  }

  Tiles take_tiles() { return std::move(tiles_); }

 private:
  Tiles tiles_;
  std::map<uint32_t, std::string> alignments_;
};

class Reader {
 public:
  Reader(const Source& source, Reading& reading) : source_(source), reading_(reading) {}

  Document read() {
    Element map = parse(source_.bytes);
    at(map, [&] { read_header(map); });
    tilesets_ = read_tilesets(map, {});
    read_layers(map, {});
    document_.tiles = tilesets_.take_tiles();
    return std::move(document_);
  }

 private:
  void at(const Element& element, auto&& read) const {
    locating([&] { return place_in(source_.bytes, element.offset); }, read);
  }

  void read_header(const Element& map) {
    if (map.tag != "map" || map.text("tilewidth").empty())
      throw BadInput(map.tag == "tileset" ? "this is a Tiled tileset, not a map" : "this is not a Tiled map");
    const std::string orientation = lower_case(map.text("orientation"));
    if (orientation == "staggered" || orientation == "hexagonal")
      throw BadInput(fmt::format("the map is {}, and Gridfire's cells are square; make it orthogonal", orientation));
    document_ = {map.is("infinite"), {map.integer("width"), map.integer("height")}, map.properties};
    if (!document_.infinite) check_map_size(document_.size.x, document_.size.y);
    const auto side = [&](std::string_view key) { return within(key, map.number(key), 1, 1e6); };
    // An isometric map measures its objects in tile heights along both axes.
    cell_ = {side(orientation == "isometric" ? "tileheight" : "tilewidth"), side("tileheight")};
  }

  Element read_linked(const std::filesystem::path& file) {
    if (++linked_files_ > kMaxLinkedFiles || linked_bytes_ > kMaxFileBytes)
      throw BadInput(fmt::format("the map links to over {} files or {} MiB", kMaxLinkedFiles, kMaxFileBytes >> 20));
    const std::string bytes = source_.open(file.generic_string(), Source::Use::document);
    linked_bytes_ += bytes.size();
    return naming_file(file.string(), [&] { return parse(bytes); });
  }

  /// A map can be played without a tileset, which only adds meaning to its tiles.
  Tilesets read_tilesets(Element& holder, const std::filesystem::path& folder) {
    Tilesets tilesets;
    for (Element& tileset : holder.children) {
      if (tileset.tag != "tileset") continue;
      try {
        const auto first_id = static_cast<uint32_t>(tileset.integer("firstgid"));
        const std::string_view file = tileset.text("source");
        tilesets.add(first_id, file.empty() ? std::exchange(tileset, {}) : read_linked(folder / file));
      } catch (const BadInput& error) {
        reading_.warn(fmt::format("a tileset was left out: {}", error.what()));
      }
    }
    return tilesets;
  }

  const Element& template_named(const std::string& file) {
    if (const auto known = templates_.find(file); known != templates_.end()) return known->second;
    Element top = read_linked(file);
    const auto object = std::ranges::find(top.children, "object", &Element::tag);
    if (object == top.children.end()) throw BadInput(fmt::format("{} is not a template", shown_path(file)));
    read_tilesets(top, std::filesystem::path(file).parent_path()).complete(*object);
    return templates_[file] = std::move(*object);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the parsers bound the depth.
  void read_layers(Element& group, const Context& outer) {
    for (Element& layer : group.children) {
      if (layer.tag != "group" && layer.tag != "layer" && layer.tag != "objectgroup") continue;
      Context context;
      at(layer, [&] {
        context = enter(layer, outer);
        copies_.add(context.properties);
      });
      if (layer.tag == "group") read_layers(layer, context);
      // People hide a collision layer to see their art.
      if (!context.visible && context.role != Role::wall) continue;
      if (layer.tag == "layer") read_tiles(layer, context);
      for (Element& object : layer.children)
        if (object.tag == "object") at(object, [&] { read_object(object, layer, context); });
    }
  }

  void read_tiles(const Element& layer, const Context& context) {
    TileLayer result{std::string(layer.text("name")), context.role, context.properties};
    const auto shift = [](double cells) {
      return static_cast<int>(std::lround(within("a layer's offset", cells, -kFarthest, kFarthest)));
    };
    const auto read_patch = [&](const Element& holder) {
      const int width = holder.text("width").empty() ? document_.size.x : holder.integer("width");
      const int height = holder.text("height").empty() ? document_.size.y : holder.integer("height");
      check_map_size(width, height);
      tiles_ += static_cast<size_t>(width) * height;
      if (tiles_ > kMaxTiles) throw BadInput(fmt::format("the layers unpack to over {} MiB", kMaxFileBytes >> 20));
      const CellPos first{holder.integer("x") + shift(context.offset.x / cell_.x),
                          holder.integer("y") + shift(context.offset.y / cell_.y)};
      result.patches.push_back({first, decode_tiles(layer, holder, width, height)});
    };
    for (const Element& chunk : layer.children)
      if (chunk.tag == "chunk") at(chunk, [&] { read_patch(chunk); });
    if (result.patches.empty() && !document_.infinite) at(layer, [&] { read_patch(layer); });
    document_.layers.push_back(std::move(result));
  }

  void read_object(Element& element, const Element& layer, const Context& context) {
    tilesets_.complete(element);
    if (element.is("template")) element.inherit(template_named(std::string(element.text("template"))));
    for (const Fields* fields :
         {&std::as_const(element).attributes, &std::as_const(element).properties, &context.properties})
      copies_.add(*fields);
    if (element.is("text") || !element.is("visible", true)) return;

    Object object{"object " + in_quotes(element.text(element.is("name") ? "name" : "id")), element.kind()};
    for (const std::string& word : {lower_case(element.text("name")), layer.kind(), lower_case(layer.text("name"))})
      if (object.kind.empty() && thing_named(word)) object.kind = word;
    if (context.role == Role::wall && !thing_named(object.kind)) object.kind = "wall";
    object.properties = std::move(element.properties);
    object.properties.insert(context.properties.begin(), context.properties.end());
    measure(element, context.offset, cell_, object);
    points_ += object.outline.size();
    if (points_ > kMaxWallPoints) throw BadInput(fmt::format("the objects have over {} points", kMaxWallPoints));
    document_.objects.push_back(std::move(object));
  }

  const Source& source_;
  Reading& reading_;
  Document document_;
  Point cell_;  ///< In pixels.
  Tilesets tilesets_;
  std::map<std::string, Element> templates_;
  CopyCount copies_;
  size_t tiles_ = 0;
  size_t points_ = 0;
  size_t linked_files_ = 0;
  size_t linked_bytes_ = 0;
};

}  // namespace

Role role_in(std::string_view name) {
  constexpr auto kWords = std::to_array<std::pair<std::string_view, Role>>({{"wall", Role::wall},
                                                                            {"colli", Role::wall},
                                                                            {"solid", Role::wall},
                                                                            {"block", Role::wall},
                                                                            {"obstacle", Role::wall},
                                                                            {"door", Role::door},
                                                                            {"ceiling", Role::ceiling},
                                                                            {"roof", Role::ceiling},
                                                                            {"floor", Role::floor},
                                                                            {"ground", Role::floor},
                                                                            {"background", Role::floor},
                                                                            {"terrain", Role::floor}});
  const std::string lower = lower_case(name);
  for (const auto& [word, role] : kWords) {
    // Only at the start of a word, so that "outdoors" is no door and "foreground" no floor.
    const size_t at = lower.find(word);
    if (at == std::string::npos) continue;
    if (at == 0 || !is_letter(name[at - 1]) || (name[at] != lower[at] && name[at - 1] == lower[at - 1])) return role;
  }
  return Role::unstated;
}

Document read_document(const Source& source, Reading& reading) { return Reader(source, reading).read(); }

}  // namespace gridfire::maps::tiled
