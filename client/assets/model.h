// A solid model, put together from a few kinds of simple part.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "client/assets/exposure.h"
#include "client/assets/place.h"

namespace gridfire::assets {

struct Finish {
  Colour colour;
  float gloss = 0.3F;
  float glow = 0;       ///< From 0 to 1: how much it shines by its own light.
  Dye dye = Dye::none;  ///< Its colour is multiplied by one that is chosen after the model is lit.
};

/// A lamp, which is white at its core, and a flame, which is one flat colour.
constexpr Finish glowing(Colour colour) { return {.colour = colour, .gloss = 0.55F, .glow = 1}; }
constexpr Finish burning(Colour colour) { return {.colour = colour, .gloss = 0, .glow = 1}; }

struct Vertex {
  Float3 position;
  Float3 normal;
};

struct Triangle {
  std::array<int, 3> corners{};  ///< In either order: the normals say which side is out.
  int finish = 0;
};

using Outline = std::vector<Float2>;

class Model {
 public:
  /// Round parts get `sides` faces about their axis.
  explicit Model(int sides);

  /// An outline in x and y, thickened along z, with rounded edges. It runs anticlockwise, and all of it can be seen
  /// from the mean of its points.
  void slab(const Place& place, const Outline& outline, float thickness, float bevel, const Finish& finish);
  void box(const Place& place, Float3 size, float bevel, const Finish& finish);

  /// A convex outline painted on a face that lies in x and y.
  void decal(const Place& place, const Outline& outline, const Finish& finish);

  /// A profile of radii (x) and heights (y), from the bottom up, turned about y. Gentle bends are smoothed.
  void lathe(const Place& place, const Outline& profile, const Finish& finish);
  void ball(const Place& place, Float3 radii, const Finish& finish);

  /// A ring of round wire about y.
  void hoop(const Place& place, float radius, float wire_radius, const Finish& finish);

  /// Spikes of two lengths that radiate in x and y.
  void star(const Place& place, int spikes, float radius, const Finish& finish);

  /// A cylinder with chamfered ends.
  void rod(const Place& place, Float3 from, Float3 to, float radius, const Finish& finish);

  /// Two balls and the cone that joins them.
  void limb(const Place& place, Float3 from, Float3 to, Float2 radii, const Finish& finish);

  /// Cloth or a leaf: `surface` is given points from (0, 0) to (1, 1). Only the side towards the viewer exists.
  void sheet(const Place& place, const std::function<Float3(Float2)>& surface, const Finish& finish);

  const std::vector<Vertex>& vertices() const { return vertices_; }
  const std::vector<Triangle>& triangles() const { return triangles_; }
  const std::vector<Finish>& finishes() const { return finishes_; }

 private:
  void begin_part(const Place& place, const Finish& finish);
  void add_vertex(Float3 position, Float3 normal);
  void add_triangle(int a, int b, int c);

  /// Joins the last `count` vertices to the `count` before them.
  void join_rows(int count, bool closed);
  int vertex_count() const { return static_cast<int>(vertices_.size()); }

  std::vector<Float2> circle_;
  Place place_;
  Place normal_place_;
  std::vector<Vertex> vertices_;
  std::vector<Triangle> triangles_;
  std::vector<Finish> finishes_;
};

}  // namespace gridfire::assets
