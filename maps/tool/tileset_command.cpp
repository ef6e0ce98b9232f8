#include <filesystem>

#include <fmt/core.h>

#include "client/assets/character.h"
#include "client/assets/materials.h"
#include "client/assets/props.h"
#include "maps/formats/defaults.h"
#include "maps/formats/files.h"
#include "maps/tool/canvas.h"
#include "maps/tool/command.h"

namespace gridfire::maps {
namespace {

constexpr int kTileSide = 32;
constexpr int kColumns = 8;
constexpr int kRows = 8;

// Maps refer to tiles by number, so each kind starts a row and has room to grow.
constexpr int kFirstMarker = 4 * kColumns;
constexpr int kFirstPickup = 5 * kColumns;
constexpr int kFirstProp = 6 * kColumns;
static_assert(kMaterialNames.size() <= kFirstMarker && kPickupNames.size() <= kColumns &&
              kPropNames.size() <= 2 * kColumns);

constexpr Rgb kBackground{40, 44, 54};
constexpr Rgb kSky{126, 178, 232};

class Tileset {
 public:
  Tileset() { std::ranges::fill(canvas_.picture().values(), kBackground); }

  /// Lists a tile, and returns its middle on the canvas.
  Point add(size_t id, std::string_view kind, std::string_view property = "", std::string_view value = "") {
    tiles_ += fmt::format(" <tile id=\"{}\"{}>", id, kind.empty() ? "" : fmt::format(" type=\"{}\"", kind));
    if (!property.empty())
      tiles_ += fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", property, value);
    tiles_ += "</tile>\n";
    return point_of(centre_of({static_cast<int>(id % kColumns), static_cast<int>(id / kColumns)}));
  }

  Canvas& canvas() { return canvas_; }

  std::string xml() const {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="gridfire" tilewidth="{0}" tileheight="{0}" tilecount="{1}" columns="{2}">
 <image source="gridfire.png" width="{3}" height="{4}"/>
{5}</tileset>
)",
                       kTileSide, kColumns * kRows, kColumns, kColumns * kTileSide, kRows * kTileSide, tiles_);
  }

 private:
  Canvas canvas_{kColumns, kRows, kTileSide};
  std::string tiles_;
};

void add_materials(Tileset& tileset) {
  for (size_t id = 0; id < kMaterialNames.size(); ++id) {
    const auto material = static_cast<Material>(id);
    const Point middle = tileset.add(id, material == Material::door ? "door" : "", "material", kMaterialNames[id]);
    tileset.canvas().stamp(
        material == Material::sky ? render::Image(1, 1, render::pixel(kSky)) : assets::material(material), middle, 1);
  }
}

void add_things(Tileset& tileset) {
  using enum assets::Livery;
  constexpr double kSize = 0.9;
  Canvas& canvas = tileset.canvas();
  size_t id = kFirstMarker;
  for (size_t team = 0; team < kTeamNames.size(); ++team) {
    const assets::Sprite trooper = assets::character(std::array{white, orange, blue}[team], assets::Pose::stand, 0);
    canvas.stamp(trooper.image, tileset.add(id++, "spawn", "team", kTeamNames[team]), kSize);
  }
  for (const Team team : {Team::orange, Team::blue})
    canvas.stamp(assets::flag(team).image, tileset.add(id++, "flag", "team", kTeamNames[static_cast<size_t>(team)]),
                 kSize);
  canvas.disc(tileset.add(id++, "light"), 0.2, kDefaultLightColour);
  canvas.disc(tileset.add(id, "pillar"), kDefaultPillarRadius.to_double(), {150, 150, 150});
  for (size_t kind = 0; kind < kPickupNames.size(); ++kind)
    canvas.stamp(assets::pickup(static_cast<PickupKind>(kind)).image,
                 tileset.add(kFirstPickup + kind, kPickupNames[kind]), kSize);
  for (size_t kind = 0; kind < kPropNames.size(); ++kind)
    canvas.stamp(assets::prop(static_cast<PropKind>(kind)).image, tileset.add(kFirstProp + kind, kPropNames[kind]),
                 kSize);
}

void write_tileset(const Arguments& arguments) {
  Tileset tileset;
  add_materials(tileset);
  add_things(tileset);
  const std::filesystem::path folder = arguments.text("FOLDER");
  std::error_code shown_by_writing;
  std::filesystem::create_directories(folder, shown_by_writing);
  write_file(folder / "gridfire.png", encode_png(tileset.canvas().picture()));
  write_file(folder / "gridfire.tsx", tileset.xml());
}

}  // namespace

ToolCommand tileset_command() {
  return {"tileset",
          "Write the tileset for the Tiled editor, from the game's art",
          {{"FOLDER", "", "Where to write gridfire.tsx and gridfire.png"}},
          write_tileset};
}

}  // namespace gridfire::maps
