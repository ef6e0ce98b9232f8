// A map as plain data: what readers and generators make, and what the server sends.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "shared/math/angle.h"
#include "shared/world/catalogue.h"
#include "shared/world/grid.h"

namespace gridfire {

constexpr int kMaxMapSide = 2048;
constexpr size_t kMaxTitleBytes = 64;
constexpr size_t kMaxWallPoints = 1 << 21;  ///< In all of a map's walls together.
constexpr size_t kMaxThings = 1 << 17;      ///< Of each kind: pillars, lights, props, spawns, pickups, flags.
constexpr size_t kMaxThingsInCell = 16;     ///< Of props, and of pickups. It bounds the drawing of a frame.
constexpr int64_t kMaxLitCells = 1 << 26;   ///< The squares round all lights together. It bounds the baking.
constexpr size_t kMaxTextures = 32;
constexpr int kMinTextureSide = 16;
constexpr int kMaxTextureSide = 256;
constexpr Fixed kMinPillarRadius = 0.03125_fx;
constexpr Fixed kMaxPillarRadius = 8_fx;
constexpr Fixed kMinLightRadius = 0.25_fx;
constexpr Fixed kMaxLightRadius = 32_fx;
constexpr Fixed kMinViewDistance = 2_fx;
constexpr Fixed kMaxViewDistance = 256_fx;

struct Rgb {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;

  friend bool operator==(Rgb, Rgb) = default;
};

enum class CellKind : uint8_t {
  open,
  solid,
  door_x,  ///< A panel along x through the cell's middle, which slides toward +x.
  door_y,  ///< The same along y.
};

constexpr bool is_door(CellKind kind) { return kind == CellKind::door_x || kind == CellKind::door_y; }

struct Cell {
  CellKind kind = CellKind::open;
  Material wall = Material::concrete;  ///< A solid cell's faces, or a door's panel.
  Material floor = Material::tile;
  Material ceiling = Material::panel;

  friend bool operator==(Cell, Cell) = default;
};

/// A thin wall through two or more points. A curve is a wall with many; its texture runs on across them.
struct Wall {
  std::vector<Vec2> points;
  Material material = Material::concrete;

  friend bool operator==(const Wall&, const Wall&) = default;
};

struct Pillar {
  Vec2 centre;
  Fixed radius;
  Material material = Material::concrete;

  friend bool operator==(Pillar, Pillar) = default;
};

/// Adds `colour` to the ambient light at its position, fading to nothing at `radius`.
struct Light {
  Vec2 position;
  Fixed radius;
  Rgb colour;

  friend bool operator==(Light, Light) = default;
};

/// Scenery. It stops neither bodies nor rays.
struct Prop {
  Vec2 position;
  PropKind kind{};

  friend bool operator==(Prop, Prop) = default;
};

struct Spawn {
  Vec2 position;
  Angle facing;
  Team team = Team::none;

  friend bool operator==(Spawn, Spawn) = default;
};

struct Pickup {
  Vec2 position;
  PickupKind kind{};

  friend bool operator==(Pickup, Pickup) = default;
};

struct Flag {
  Vec2 position;
  Team team = Team::none;

  friend bool operator==(Flag, Flag) = default;
};

/// A map's own material: a square, row by row, whose side is a power of two.
struct CustomTexture {
  std::string name;
  int side = 0;
  std::vector<Rgb> texels;

  friend bool operator==(const CustomTexture&, const CustomTexture&) = default;
};

struct Layout {
  std::string title;
  Grid<Cell> cells;
  std::vector<Wall> walls;
  std::vector<Pillar> pillars;

  Fixed view_distance = 32_fx;  ///< Fog is total here, and nothing beyond is sent.
  Rgb fog{14, 17, 24};
  Rgb ambient{255, 255, 255};  ///< White shows materials as they are.
  std::vector<Light> lights;
  std::vector<Prop> props;
  std::vector<CustomTexture> textures;  ///< The first is material kFirstCustomMaterial.

  std::vector<Spawn> spawns;
  std::vector<Pickup> pickups;
  std::vector<Flag> flags;

  friend bool operator==(const Layout&, const Layout&) = default;
};

/// Throws BadInput unless a grid of this size is allowed. Call it before making one.
void check_map_size(int64_t width, int64_t height);

/// Throws BadInput unless every number in `layout` is within its limits, so that no later code need check again.
void check_limits(const Layout& layout);

}  // namespace gridfire
