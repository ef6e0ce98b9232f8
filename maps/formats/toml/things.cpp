#include "maps/formats/toml/things.h"

#include <fmt/core.h>

#include "maps/formats/defaults.h"
#include "maps/formats/words.h"

namespace gridfire::maps {
namespace {

/// The value of a thing's main key, which may stand in place of the whole table.
std::optional<TomlValue> main_value(TomlValue value, std::initializer_list<std::string_view> keys) {
  if (value.is_flag()) return std::nullopt;
  if (!value.is_table()) return value;
  value.allow_only(keys);
  return value.find(*keys.begin());
}

TomlValue required_main_value(TomlValue value, std::string_view key) {
  if (const auto found = main_value(value, {key, "at"})) return *found;
  value.refuse(fmt::format("the key '{}' is missing", key));
}

Material surface(TomlValue value, const Layout& layout) {
  return value.parsed([&](std::string_view name) { return parse_surface(name, layout.textures); });
}

Pillar read_pillar(TomlValue value, const Layout& layout, Material wall) {
  const auto material = main_value(value, {"material", "radius", "at"});
  const auto radius = value.find("radius");
  return {.radius = radius ? radius->fixed(kMinPillarRadius, kMaxPillarRadius) : kDefaultPillarRadius,
          .material = material ? surface(*material, layout) : wall};
}

Light read_light(TomlValue value) {
  const auto colour = main_value(value, {"colour", "radius", "at"});
  const auto radius = value.find("radius");
  return {.radius = radius ? radius->fixed(kMinLightRadius, kMaxLightRadius) : kDefaultLightRadius,
          .colour = colour ? read_colour(*colour) : kDefaultLightColour};
}

Spawn read_spawn(TomlValue value) {
  const auto team = main_value(value, {"team", "facing", "at"});
  const auto facing = value.find("facing");
  return {.facing = Angle::from_degrees(facing ? facing->number(-360, 360) : 0),
          .team = team ? team->parsed(parse_team) : Team::none};
}

template <class Thing>
void append(std::vector<Thing>& list, std::optional<Thing> thing, Vec2 Thing::*field, Vec2 position) {
  if (!thing) return;
  if (list.size() == kMaxThings)
    throw BadInput(fmt::format("the map has too many things of one kind: the limit is {}", kMaxThings));
  (*thing).*field = position;
  list.push_back(*thing);
}

}  // namespace

Material read_surface(TomlValue table, std::string_view key, const Layout& layout, Material fallback) {
  const auto value = table.find(key);
  return value ? surface(*value, layout) : fallback;
}

Material read_ceiling(TomlValue table, const Layout& layout, Material fallback) {
  const auto value = table.find("ceiling");
  return value ? value->parsed([&](std::string_view name) { return parse_ceiling(name, layout.textures); }) : fallback;
}

Rgb read_colour(TomlValue value) {
  if (!value.is_list()) return value.parsed(parse_colour);
  const std::vector<TomlValue> parts = value.items();
  if (parts.size() != 3) value.refuse("a colour is \"#rrggbb\" or [red, green, blue]");
  const auto channel = [&](size_t i) { return static_cast<uint8_t>(parts[i].number(0, 255)); };
  return {channel(0), channel(1), channel(2)};
}

void Things::read(std::string_view kind, TomlValue value, const Layout& layout, Material wall) {
  if (value.is_flag() && !value.flag()) return;
  if (kind == "pillar") pillar = read_pillar(value, layout, wall);
  if (kind == "light") light = read_light(value);
  if (kind == "prop") prop = Prop{.kind = required_main_value(value, "kind").parsed(parse_prop)};
  if (kind == "pickup") pickup = Pickup{.kind = required_main_value(value, "kind").parsed(parse_pickup)};
  if (kind == "flag") flag = Flag{.team = required_main_value(value, "team").parsed(parse_team)};
  if (kind == "spawn") {
    spawn = read_spawn(value);
    spawn_has_facing = value.find("facing").has_value();
  }
}

void Things::place(Vec2 position, Reading& reading) const {
  Layout& layout = reading.layout;
  append(layout.pillars, pillar, &Pillar::centre, position);
  append(layout.lights, light, &Light::position, position);
  append(layout.props, prop, &Prop::position, position);
  append(layout.spawns, spawn, &Spawn::position, position);
  append(layout.pickups, pickup, &Pickup::position, position);
  append(layout.flags, flag, &Flag::position, position);
  if (spawn && !spawn_has_facing) reading.unturned.push_back(layout.spawns.size() - 1);
}

}  // namespace gridfire::maps
