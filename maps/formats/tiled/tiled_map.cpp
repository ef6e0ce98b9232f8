#include "maps/formats/tiled/tiled_map.h"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "maps/formats/defaults.h"
#include "maps/formats/tiled/document.h"
#include "maps/formats/tiled/things.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace tiled {
namespace {

/// A larger circle is a ring of wall, since people draw arenas that way.
constexpr double kLargestPillar = 2;

constexpr int kWidestDoor = 16;

/// The cells that the map covers. An infinite map covers its tiles and objects.
struct Extent {
  Point origin;
  int width = 0;
  int height = 0;
};

Extent extent_of(const Document& document) {
  if (!document.infinite) return {{}, document.size.x, document.size.y};
  constexpr double kFar = std::numeric_limits<double>::max();
  Point low{kFar, kFar};
  Point high{-kFar, -kFar};
  const auto cover = [&](Point from, Point to) {
    low = {std::min(low.x, std::floor(from.x)), std::min(low.y, std::floor(from.y))};
    high = {std::max(high.x, std::ceil(to.x)), std::max(high.y, std::ceil(to.y))};
  };
  for (const TileLayer& layer : document.layers)
    layer.for_each_tile([&](CellPos at, uint32_t /*id*/) {
      cover({at.x + 0.0, at.y + 0.0}, {at.x + 1.0, at.y + 1.0});
    });
  for (const Object& object : document.objects) {
    cover(object.centre, object.centre);
    for (const Point point : object.outline) cover(point, point);
  }
  const Point size = low.x > high.x ? Point{} : high - low;
  check_map_size(static_cast<int64_t>(size.x), static_cast<int64_t>(size.y));
  return {low, static_cast<int>(size.x), static_cast<int>(size.y)};
}

Role role_of(const Element& tile) {
  for (const std::string_view name : {"collides", "collision", "collidable", "solid", "blocked", "wall"})
    if (const std::string_view value = text_in(tile.properties, name); value == "true" || value == "1")
      return Role::wall;
  return role_in(tile.kind());
}

bool fills(const TileLayer& layer, Extent extent) {
  int64_t count = 0;
  layer.for_each_tile([&](CellPos /*at*/, uint32_t /*id*/) { ++count; });
  return count >= int64_t{extent.width} * extent.height;
}

/// Whether a shape lies along the grid, as doors must, and is no longer than any doorway.
bool is_doorway(const Polyline& outline) {
  constexpr double kAskew = 0.2;
  const auto is_slanted = [](Point a, Point b) { return std::min(std::abs(a.x - b.x), std::abs(a.y - b.y)) > kAskew; };
  const auto is_far = [&](Point point) {
    return std::max(std::abs(point.x - outline[0].x), std::abs(point.y - outline[0].y)) > kWidestDoor;
  };
  return !outline.empty() && std::ranges::adjacent_find(outline, is_slanted) == outline.end() &&
         std::ranges::none_of(outline, is_far);
}

/// The first and last cells along one axis whose middles are within a stretch, or else the one that holds it.
std::pair<int, int> cells_under(double from, double to) {
  const auto first = static_cast<int>(std::lround(from));
  const auto last = static_cast<int>(std::lround(to)) - 1;
  const auto middle = static_cast<int>(std::floor((from + to) / 2));
  return first <= last ? std::pair(first, last) : std::pair(middle, middle);
}

class Builder {
 public:
  Builder(const Document& document, Reading& reading)
      : document_(document),
        reading_(reading),
        extent_(extent_of(document)),
        map_(document.properties, "the map", reading) {}

  void build() {
    Layout& layout = reading_.layout;
    plain_ = {CellKind::open, map_.surface("wall", Cell{}.wall), map_.surface("floor", Cell{}.floor),
              map_.ceiling("ceiling", Cell{}.ceiling)};
    layout.cells = {extent_.width, extent_.height, {CellKind::open, Cell{}.wall, plain_.floor, plain_.ceiling}};
    paint_layers();
    if (palette_.kinds() == 1) vary_walls(layout.cells);
    for (const Object& object : painted_things_) add(object);
    for (const Object& object : document_.objects) add(object);
    hang_doors(layout.cells);

    layout.title = text_in(document_.properties, "title");
    layout.fog = map_.colour("fog", layout.fog);
    layout.ambient = map_.colour("ambient", layout.lights.empty() ? layout.ambient : kAmbientAmongLights);
    layout.view_distance = map_.fixed("view_distance", layout.view_distance, kMinViewDistance, kMaxViewDistance);
  }

 private:
  /// What one tile does on one layer.
  struct Brush {
    Role role = Role::unstated;
    Material material{};
    const Element* thing = nullptr;
  };

  /// Where nothing says which layers or tiles are walls, every tile is one, but for a full layer under others.
  void paint_layers() {
    const auto& layers = document_.layers;
    const bool walls_are_marked =
        std::ranges::count(layers, Role::wall, &TileLayer::role) > 0 ||
        std::ranges::any_of(document_.tiles, [](const auto& tile) { return role_of(tile.second) == Role::wall; });
    for (const TileLayer& layer : layers) {
      const bool is_ground = &layer != &layers.back() && fills(layer, extent_);
      const bool used =
          paint(layer, layer.role == Role::unstated && !walls_are_marked && !is_ground ? Role::wall : layer.role);
      if (!used && !is_ground)
        reading_.warn(fmt::format("the layer {} was left out; to use it, put 'wall' or 'floor' in its name",
                                  in_quotes(layer.name)));
    }
  }

  Brush brush_for(uint32_t id, const TileLayer& layer, Role role) {
    Fields fields = layer.properties;
    if (const auto found = document_.tiles.find(id); found != document_.tiles.end()) {
      const Element& tile = found->second;
      const Role own = role_of(tile);
      if (own == Role::unstated && thing_named(tile.kind())) return {.thing = &tile};
      if (own != Role::unstated && (layer.role == Role::unstated || own == Role::wall || own == Role::door)) role = own;
      for (const auto& [name, value] : tile.properties) fields[name] = value;
    }
    const Properties properties(fields, fmt::format("tile {} in layer {}", id, in_quotes(layer.name)), reading_);
    if (role == Role::ceiling) return {role, properties.ceiling("material", plain_.ceiling)};
    if (role == Role::door) return {role, properties.surface("material", kDoorCell.wall)};
    if (role != Role::wall) return {role, properties.surface("material", plain_.floor)};
    const bool chosen = fields.contains("material") || document_.properties.contains("wall");
    return {role, chosen ? properties.surface("material", plain_.wall) : palette_.material_for(id)};
  }

  /// False if the layer has tiles and none of them means anything.
  bool paint(const TileLayer& layer, Role role) {
    Grid<Cell>& cells = reading_.layout.cells;
    const CellPos shift{-static_cast<int>(extent_.origin.x), -static_cast<int>(extent_.origin.y)};
    std::unordered_map<uint32_t, Brush> brushes;
    layer.for_each_tile([&](CellPos at, uint32_t id) {
      if (!cells.contains(at + shift)) return;
      auto known = brushes.find(id);
      if (known == brushes.end()) known = brushes.emplace(id, brush_for(id, layer, role)).first;
      const Brush brush = known->second;
      Cell& cell = cells[at + shift];
      if (brush.role == Role::floor) cell.floor = brush.material;
      if (brush.role == Role::ceiling) cell.ceiling = brush.material;
      if (brush.role == Role::wall) cell = {CellKind::solid, brush.material, cell.floor, cell.ceiling};
      if (brush.role == Role::door) cell = {kDoorCell.kind, brush.material, cell.floor, cell.ceiling};
      if (brush.thing != nullptr) paint_thing(*brush.thing, id, at);
    });
    return brushes.empty() || std::ranges::any_of(brushes, [](const auto& known) {
             return known.second.role != Role::unstated || known.second.thing != nullptr;
           });
  }

  void paint_thing(const Element& tile, uint32_t id, CellPos at) {
    if (painted_things_.size() == kMaxThings) throw BadInput(fmt::format("over {} tiles place things", kMaxThings));
    copies_.add(tile.properties);
    painted_things_.push_back({fmt::format("tile {}", id), tile.kind(), tile.properties, {at.x + 0.5, at.y + 0.5}});
  }

  void add(const Object& object) {
    const Properties properties(object.properties, object.label, reading_);
    std::optional<Thing> thing = thing_named(object.kind);
    if (!thing && !object.kind.empty() && role_in(object.kind) != Role::wall) {
      properties.warn(
          fmt::format("the class {} means nothing to Gridfire, so it was left out", in_quotes(object.kind)));
      return;
    }
    if (!thing && object.radius && *object.radius <= kLargestPillar) thing = Thing::pillar;
    if (thing == Thing::pillar && !object.radius && !object.outline.empty()) thing.reset();

    const Point centre = object.centre - extent_.origin;
    bool on_grid = centre.x >= 0 && centre.y >= 0 && centre.x <= extent_.width && centre.y <= extent_.height;
    if (thing == Thing::door && on_grid && is_doorway(object.outline)) {
      fill_doorway(object);
    } else if (thing && on_grid) {
      if (thing == Thing::door && !object.outline.empty())
        properties.warn(fmt::format("it is slanted or over {} cells long, so only one cell is a door", kWidestDoor));
      // The far edges belong to no cell.
      const Vec2 last = corner_of({extent_.width, extent_.height}) - Vec2{Fixed{1}, Fixed{1}};
      const Vec2 position = vec2_of(centre);
      place(*thing, object, {std::min(position.x, last.x), std::min(position.y, last.y)}, plain_.wall, reading_);
    } else if (!object.outline.empty() && (!thing || thing == Thing::pillar)) {
      Polyline line = object.outline;
      for (Point& point : line) point = point - extent_.origin;
      on_grid = walls_.add(line, properties.surface("material", plain_.wall));
    }
    if (!on_grid) properties.warn("it is outside the map, and was left out");
  }

  void fill_doorway(const Object& object) {
    const auto [left, right] = std::ranges::minmax(object.outline, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(object.outline, {}, &Point::y);
    const auto [first_x, last_x] = cells_under(left.x - extent_.origin.x, right.x - extent_.origin.x);
    const auto [first_y, last_y] = cells_under(top.y - extent_.origin.y, bottom.y - extent_.origin.y);
    for_each_cell({first_x, first_y}, {last_x, last_y}, [&](CellPos cell) {
      if (reading_.layout.cells.contains(cell)) place(Thing::door, object, centre_of(cell), plain_.wall, reading_);
    });
  }

  const Document& document_;
  Reading& reading_;
  Extent extent_;
  Properties map_;
  Cell plain_;
  WallPalette palette_;
  WallBuilder walls_{reading_.layout};
  std::vector<Object> painted_things_;
  CopyCount copies_;
};

}  // namespace
}  // namespace tiled

Reading read_tiled_map(const Source& source) {
  Reading reading;
  const tiled::Document document = tiled::read_document(source, reading);
  tiled::Builder(document, reading).build();
  if (std::ranges::count(reading.layout.cells.values(), CellKind::open, &Cell::kind) == 0)
    throw BadInput(
        "the map has no floor: every cell has a wall tile. Erase some, or move them to a layer named 'floor'");
  return reading;
}

}  // namespace gridfire::maps
