#include "protocol/messages/map_codec.h"

#include <algorithm>

#include <wire/map_generated.h>

#include "protocol/messages/compression.h"
#include "protocol/messages/flat.h"
#include "shared/text/bad_input.h"

namespace gridfire::protocol {
namespace {

[[noreturn]] void damaged() { throw BadInput("the map is damaged"); }

wire::Point to_wire(Vec2 point) { return {point.x.raw, point.y.raw}; }
wire::Colour to_wire(Rgb colour) { return {colour.r, colour.g, colour.b}; }
Vec2 from_wire(const wire::Point& point) { return {Fixed{point.x()}, Fixed{point.y()}}; }
Rgb from_wire(const wire::Colour& colour) { return {colour.r(), colour.g(), colour.b()}; }

uint8_t number(auto enumerator) { return static_cast<uint8_t>(enumerator); }

wire::Thing thing(Vec2 position, auto kind, Angle facing = {}) { return {to_wire(position), facing.raw, number(kind)}; }

ByteView write(Builder& out, const Layout& layout) {
  std::vector<wire::Point> points;
  for (const Wall& wall : layout.walls)
    for (const Vec2 point : wall.points) points.push_back(to_wire(point));
  const auto cells = converted(layout.cells.values(), [](Cell cell) { return std::bit_cast<wire::Cell>(cell); });
  const auto walls = converted(layout.walls, [](const Wall& wall) {
    return wire::Wall(static_cast<uint32_t>(wall.points.size()), number(wall.material));
  });
  const auto pillars = converted(
      layout.pillars, [](Pillar p) { return wire::Pillar(to_wire(p.centre), p.radius.raw, number(p.material)); });
  const auto lights = converted(
      layout.lights, [](Light l) { return wire::Light(to_wire(l.position), l.radius.raw, to_wire(l.colour)); });
  const auto props = converted(layout.props, [](Prop prop) { return thing(prop.position, prop.kind); });
  const auto spawns =
      converted(layout.spawns, [](Spawn spawn) { return thing(spawn.position, spawn.team, spawn.facing); });
  const auto pickups = converted(layout.pickups, [](Pickup pickup) { return thing(pickup.position, pickup.kind); });
  const auto flags = converted(layout.flags, [](Flag flag) { return thing(flag.position, flag.team); });
  const auto textures = converted(layout.textures, [&](const CustomTexture& texture) {
    const auto texels = converted(texture.texels, [](Rgb texel) { return to_wire(texel); });
    return wire::CreateTextureDirect(out, texture.name.c_str(), static_cast<uint16_t>(texture.side), &texels);
  });
  const wire::Colour fog = to_wire(layout.fog);
  const wire::Colour ambient = to_wire(layout.ambient);
  out.Finish(wire::CreateMapDirect(out, layout.title.c_str(), static_cast<uint16_t>(layout.cells.width()),
                                   static_cast<uint16_t>(layout.cells.height()), &cells, unless_empty(walls),
                                   unless_empty(points), unless_empty(pillars), layout.view_distance.raw, &fog,
                                   &ambient, unless_empty(lights), unless_empty(props), unless_empty(textures),
                                   unless_empty(spawns), unless_empty(pickups), unless_empty(flags)));
  return finished(out);
}

Grid<Cell> read_cells(const wire::Map& map) {
  check_map_size(map.width(), map.height());
  Grid<Cell> cells(map.width(), map.height());
  if (items(map.cells()).size() != cells.values().size()) damaged();
  std::ranges::transform(items(map.cells()), cells.values().begin(),
                         [](wire::Cell cell) { return std::bit_cast<Cell>(cell); });
  return cells;
}

std::vector<Wall> read_walls(const wire::Map& map) {
  std::span<const wire::Point> points = items(map.wall_points());
  if (points.size() > kMaxWallPoints) damaged();
  return converted(items(map.walls()), [&](const wire::Wall& wall) {
    if (wall.points() < 2 || wall.points() > points.size()) damaged();
    const auto own = points.first(wall.points());
    points = points.subspan(wall.points());
    return Wall{converted(own, [](const wire::Point& point) { return from_wire(point); }), Material{wall.material()}};
  });
}

std::vector<CustomTexture> read_textures(const wire::Map& map) {
  if (map.textures() == nullptr) return {};
  if (map.textures()->size() > kMaxTextures) damaged();
  return converted(*map.textures(), [](const wire::Texture* texture) {
    if (items(texture->texels()).size() > kMaxTextureSide * kMaxTextureSide) damaged();
    return CustomTexture{
        text_of(texture->name(), kMaxTitleBytes), texture->side(),
        converted(items(texture->texels()), [](const wire::Colour& texel) { return from_wire(texel); })};
  });
}

Layout read(const wire::Map& map) {
  const auto all = [](const auto* vector, auto convert) { return converted(items(vector), convert); };
  return {
      .title = text_of(map.title(), kMaxTitleBytes),
      .cells = read_cells(map),
      .walls = read_walls(map),
      .pillars = all(map.pillars(),
                     [](auto p) {
                       return Pillar{from_wire(p.centre()), {p.radius()}, Material{p.material()}};
                     }),
      .view_distance = {map.view_distance()},
      .fog = from_wire(*map.fog()),
      .ambient = from_wire(*map.ambient()),
      .lights = all(map.lights(),
                    [](auto l) {
                      return Light{from_wire(l.position()), {l.radius()}, from_wire(l.colour())};
                    }),
      .props = all(map.props(),
                   [](auto t) {
                     return Prop{from_wire(t.position()), PropKind{t.kind()}};
                   }),
      .textures = read_textures(map),
      .spawns = all(map.spawns(),
                    [](auto t) {
                      return Spawn{from_wire(t.position()), {t.facing()}, Team{t.kind()}};
                    }),
      .pickups = all(map.pickups(),
                     [](auto t) {
                       return Pickup{from_wire(t.position()), PickupKind{t.kind()}};
                     }),
      .flags = all(map.flags(),
                   [](auto t) {
                     return Flag{from_wire(t.position()), Team{t.kind()}};
                   }),
  };
}

}  // namespace

Bytes pack_map(const Layout& layout) {
  Builder builder;
  return compress(write(builder, layout));
}

MapId identify(ByteView packed) {
  uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const uint8_t byte : packed) hash = (hash ^ byte) * 0x100000001b3;
  return {hash, static_cast<uint32_t>(packed.size())};
}

Map unpack_map(ByteView packed) {
  const Bytes plain = decompress(packed, kMaxPackedMapBytes);
  const auto* map = verified<wire::Map>(plain);
  if (map == nullptr) damaged();
  return Map(read(*map));
}

}  // namespace gridfire::protocol
