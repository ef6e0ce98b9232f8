#include "client/assets/model.h"

namespace gridfire::assets {
namespace {

/// At right angles to the edge, on its right: outwards, on an outline that runs anticlockwise.
Float2 outward(Float2 from, Float2 to) { return unit(Float2{to.y - from.y, from.x - to.x}); }

/// Adds a quarter of a circle to a profile, from `start` turns.
void add_arc(Outline& profile, float height, float radius, float start, int steps) {
  for (int step = 0; step <= steps; ++step)
    profile.push_back(Float2{0, height} + on_circle(start + real(step) / real(4 * steps)) * radius);
}

}  // namespace

Model::Model(int sides) {
  for (int side = 0; side < sides; ++side) circle_.push_back(on_circle((real(side) + 0.5F) / real(sides)));
}

void Model::slab(const Place& place, const Outline& outline, float thickness, float bevel, const Finish& finish) {
  // Each edge stops short of its corners and keeps its own normal, so that faces are flat and bevels look round.
  struct End {
    Float2 point;
    Float2 normal;
    Float2 inner;
  };
  std::vector<End> ends;
  ends.reserve(2 * outline.size());
  Float2 middle;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Float2 corner = outline[i];
    const Float2 before = outward(outline[(i + outline.size() - 1) % outline.size()], corner);
    const Float2 after = outward(corner, outline[(i + 1) % outline.size()]);
    const Float2 inner = corner - (before + after) * (bevel / std::max(1 + dot(before, after), 0.5F));
    ends.push_back({corner + Float2{before.y, -before.x} * bevel, before, inner});
    ends.push_back({corner + Float2{-after.y, after.x} * bevel, after, inner});
    middle = middle + corner * (1 / static_cast<float>(outline.size()));
  }

  begin_part(place, finish);
  const int count = static_cast<int>(ends.size());
  const auto add_face = [&](float side) {
    for (const End& end : ends) add_vertex({end.inner.x, end.inner.y, side * thickness / 2}, {0, 0, side});
  };
  const auto add_rim = [&](float side) {
    for (const End& end : ends)
      add_vertex({end.point.x, end.point.y, side * (thickness / 2 - bevel)}, {end.normal.x, end.normal.y, 0});
    join_rows(count, true);
  };
  const int back = vertex_count();
  add_face(-1);
  add_rim(-1);
  add_rim(1);
  add_face(1);
  join_rows(count, true);
  for (const auto& [first, side] : {std::pair{back, -1.F}, {back + 3 * count, 1.F}}) {
    add_vertex({middle.x, middle.y, side * thickness / 2}, {0, 0, side});
    for (int i = 0; i < count; i += 2) add_triangle(first + i, first + (i + 2) % count, vertex_count() - 1);
  }
}

void Model::box(const Place& place, Float3 size, float bevel, const Finish& finish) {
  const float x = size.x / 2;
  const float y = size.y / 2;
  slab(place, {{-x, -y}, {x, -y}, {x, y}, {-x, y}}, size.z, bevel, finish);
}

void Model::decal(const Place& place, const Outline& outline, const Finish& finish) {
  constexpr float kLift = 0.05F;
  begin_part(place, finish);
  const int first = vertex_count();
  for (const Float2 point : outline) add_vertex({point.x, point.y, kLift}, {0, 0, 1});
  for (int i = first + 2; i < vertex_count(); ++i) add_triangle(first, i - 1, i);
}

void Model::lathe(const Place& place, const Outline& profile, const Finish& finish) {
  constexpr float kGentlest = 0.72F;  // The cosine of the sharpest bend that is smoothed.
  begin_part(place, finish);
  const auto add_ring = [&](Float2 point, Float2 normal) {
    for (const Float2 way : circle_)
      add_vertex({way.x * point.x, point.y, way.y * point.x}, {way.x * normal.x, normal.y, way.y * normal.x});
  };
  bool smooth = false;
  for (size_t i = 1; i < profile.size(); ++i) {
    const Float2 normal = outward(profile[i - 1], profile[i]);
    if (!smooth) add_ring(profile[i - 1], normal);
    const Float2 next = i + 1 < profile.size() ? outward(profile[i], profile[i + 1]) : Float2{};
    smooth = dot(normal, next) > kGentlest;
    add_ring(profile[i], smooth ? unit(normal + next) : normal);
    join_rows(static_cast<int>(circle_.size()), true);
  }
}

void Model::ball(const Place& place, Float3 radii, const Finish& finish) {
  limb(place.stretched(radii), {}, {}, {1, 1}, finish);
}

void Model::hoop(const Place& place, float radius, float wire_radius, const Finish& finish) {
  constexpr int kSteps = 10;
  Outline profile;
  for (int step = 0; step <= kSteps; ++step)
    profile.push_back(Float2{radius, 0} + on_circle(real(step) / kSteps + 0.5F) * wire_radius);
  lathe(place, profile, finish);
}

void Model::star(const Place& place, int spikes, float radius, const Finish& finish) {
  for (int spike = 0; spike < spikes; ++spike)
    lathe(place.rolled(real(spike) * 360 / real(spikes)).scaled(spike % 2 == 0 ? radius : radius * 0.7F),
          {{0, -0.1F}, {0.2F, 0.15F}, {0, 1}}, finish);
}

void Model::rod(const Place& place, Float3 from, Float3 to, float radius, const Finish& finish) {
  const float span = length(to - from);
  const float cut = std::min(radius * 0.2F, span * 0.3F);
  lathe(place.spanning(from, to),
        {{0, 0}, {radius - cut, 0}, {radius, cut}, {radius, span - cut}, {radius - cut, span}, {0, span}}, finish);
}

void Model::limb(const Place& place, Float3 from, Float3 to, Float2 radii, const Finish& finish) {
  const int steps = std::max(3, static_cast<int>(circle_.size()) / 4);
  const float span = length(to - from);
  Outline profile;
  add_arc(profile, 0, radii.x, -0.25F, steps);
  if (span == 0) profile.pop_back();
  add_arc(profile, span, radii.y, 0, steps);
  lathe(span == 0 ? place.at(from) : place.spanning(from, to), profile, finish);
}

void Model::sheet(const Place& place, const std::function<Float3(Float2)>& surface, const Finish& finish) {
  constexpr float kNudge = 0.01F;
  begin_part(place, finish);
  const int count = static_cast<int>(circle_.size());
  for (int row = 0; row < count; ++row) {
    for (int column = 0; column < count; ++column) {
      const Float2 at = Float2{real(column), real(row)} * (1 / real(count - 1));
      const Float2 near = mix(at, Float2{0.5F, 0.5F}, 4 * kNudge);
      const Float3 base = surface(near);
      const Float3 normal = cross(surface(near + Float2{kNudge, 0}) - base, surface(near + Float2{0, kNudge}) - base);
      add_vertex(surface(at), normal * (normal_place_.direction(normal).z < 0 ? -1.F : 1.F));
    }
    if (row > 0) join_rows(count, false);
  }
}

void Model::begin_part(const Place& place, const Finish& finish) {
  place_ = place;
  normal_place_ = place.stretched({1 / dot(place.x, place.x), 1 / dot(place.y, place.y), 1 / dot(place.z, place.z)});
  finishes_.push_back(finish);
}

void Model::add_vertex(Float3 position, Float3 normal) {
  vertices_.push_back({place_.point(position), unit(normal_place_.direction(normal))});
}

void Model::add_triangle(int a, int b, int c) {
  triangles_.push_back({{a, b, c}, static_cast<int>(finishes_.size()) - 1});
}

void Model::join_rows(int count, bool closed) {
  const int upper = vertex_count() - count;
  const int lower = upper - count;
  for (int i = closed ? 0 : 1; i < count; ++i) {
    const int before = (i == 0 ? count : i) - 1;
    add_triangle(lower + before, lower + i, upper + i);
    add_triangle(lower + before, upper + i, upper + before);
  }
}

}  // namespace gridfire::assets
