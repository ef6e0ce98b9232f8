// The things that a map can name. The numbers travel on the wire and the names stand in map files: only append.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridfire {

/// What covers a wall, floor or ceiling. Numbers from kFirstCustomMaterial on are the map's own textures.
enum class Material : uint8_t {
  sky,  ///< Only as a ceiling.
  concrete,
  brick,
  stone,
  sandstone,
  rock,
  moss,
  wood,
  crate,
  steel,
  panel,
  circuit,
  hazard,
  marble,
  tile,
  grate,
  sand,
  grass,
  lamp,
  door,
  orange,  ///< The teams' colours, to mark their halves of a map.
  blue,
};

constexpr auto kMaterialNames = std::to_array<std::string_view>(
    {"sky",     "concrete", "brick",  "stone", "sandstone", "rock", "moss",  "wood", "crate", "steel",  "panel",
     "circuit", "hazard",   "marble", "tile",  "grate",     "sand", "grass", "lamp", "door",  "orange", "blue"});

constexpr int kFirstCustomMaterial = 128;

enum class PropKind : uint8_t { barrel, lamp, plant, statue, torch, terminal };
constexpr auto kPropNames = std::to_array<std::string_view>({"barrel", "lamp", "plant", "statue", "torch", "terminal"});

enum class PickupKind : uint8_t { health, armour, ammo, shotgun, rail };
constexpr auto kPickupNames = std::to_array<std::string_view>({"health", "armour", "ammo", "shotgun", "rail"});

enum class Team : uint8_t { none, orange, blue };
constexpr auto kTeamNames = std::to_array<std::string_view>({"none", "orange", "blue"});

}  // namespace gridfire
