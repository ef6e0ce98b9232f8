#include "maps/formats/tiled/things.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "maps/formats/defaults.h"
#include "maps/formats/words.h"

namespace gridfire::maps::tiled {
namespace {

constexpr auto kThingNames =
    std::to_array<std::string_view>({"spawn", "pickup", "flag", "prop", "light", "pillar", "door"});

bool is_among(std::string_view word, const auto& names) { return std::ranges::find(names, word) != names.end(); }

/// A circle's own radius, within the limits, or else `fallback`.
Fixed drawn_radius(const Object& object, Fixed fallback, Fixed low, Fixed high) {
  return object.radius ? Fixed::from_double(std::clamp(*object.radius, low.to_double(), high.to_double())) : fallback;
}

std::optional<Angle> parse_facing(std::string_view text) {
  return Angle::from_degrees(parse_coordinate("facing", text));
}

}  // namespace

std::optional<Thing> thing_named(std::string_view word) {
  if (is_among(word, kPickupNames)) return Thing::pickup;
  if (is_among(word, kPropNames)) return Thing::prop;
  if (word.find("spawn") != std::string_view::npos || word.starts_with("player") || word == "start")
    return Thing::spawn;
  if (word.ends_with('s')) word.remove_suffix(1);
  const auto* const found = std::ranges::find(kThingNames, word);
  return found != kThingNames.end() ? std::optional(static_cast<Thing>(found - kThingNames.begin())) : std::nullopt;
}

Material Properties::surface(std::string_view name, Material fallback) const {
  return get(name, fallback, [](std::string_view text) { return parse_surface(text); });
}

Material Properties::ceiling(std::string_view name, Material fallback) const {
  return get(name, fallback, [](std::string_view text) { return parse_ceiling(text); });
}

Rgb Properties::colour(std::string_view name, Rgb fallback) const {
  // Tiled writes "#aarrggbb".
  return get(name, fallback, [](std::string_view text) { return parse_colour(text.substr(text.size() == 9 ? 3 : 0)); });
}

Fixed Properties::fixed(std::string_view name, Fixed fallback, Fixed low, Fixed high) const {
  return get(name, fallback,
             [&](std::string_view text) { return within(name, parse_coordinate(name, text), low, high); });
}

void Properties::warn(std::string_view message) const { reading_.warn(fmt::format("{}: {}", label_, message)); }

void place(Thing thing, const Object& object, Vec2 position, Material wall, Reading& reading) {
  Layout& layout = reading.layout;
  const Properties properties(object.properties, object.label, reading);
  const auto radius = [&](Fixed fallback, Fixed low, Fixed high) {
    return properties.fixed("radius", drawn_radius(object, fallback, low, high), low, high);
  };
  const auto kind = [&](const auto& names, auto parse) {
    return properties.get("kind", parse(is_among(object.kind, names) ? std::string_view(object.kind) : names[0]),
                          parse);
  };
  switch (thing) {
    case Thing::spawn: {
      const auto turned = object.rotation != 0 ? std::optional(Angle::from_degrees(object.rotation)) : std::nullopt;
      reading.add_spawn(position, properties.get("facing", turned, parse_facing),
                        properties.get("team", Team::none, parse_team));
      break;
    }
    case Thing::pickup: layout.pickups.push_back({position, kind(kPickupNames, parse_pickup)}); break;
    case Thing::flag: layout.flags.push_back({position, properties.get("team", Team::none, parse_team)}); break;
    case Thing::prop: layout.props.push_back({position, kind(kPropNames, parse_prop)}); break;
    case Thing::light:
      layout.lights.push_back({position, radius(kDefaultLightRadius, kMinLightRadius, kMaxLightRadius),
                               properties.colour("colour", properties.colour("color", kDefaultLightColour))});
      break;
    case Thing::pillar:
      layout.pillars.push_back({position, radius(kDefaultPillarRadius, kMinPillarRadius, kMaxPillarRadius),
                                properties.surface("material", wall)});
      break;
    case Thing::door:
      layout.cells[cell_of(position)].kind = kDoorCell.kind;
      layout.cells[cell_of(position)].wall = properties.surface("material", kDoorCell.wall);
      break;
  }
}

}  // namespace gridfire::maps::tiled
