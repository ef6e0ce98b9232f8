#include "client/assets/raster.h"

namespace gridfire::assets {
namespace {

struct Corner {
  Float2 at;
  float nearness = 0;
  Float3 normal;  ///< Times the nearness.
  bool faces_eye = false;
};

/// The first sample whose middle is at or past a coordinate, which is not negative.
int first_sample(float coordinate) { return static_cast<int>(coordinate + 0.4999F); }

/// The corners are in order from the top down.
void draw(Raster& raster, const Corner& a, const Corner& b, const Corner& c, int finish, int row_limit) {
  const int first_row = first_sample(a.at.y);
  const int end_row = std::min(first_sample(c.at.y), row_limit);
  const Float2 ab = b.at - a.at;
  const Float2 ac = c.at - a.at;
  const float area = cross(ab, ac);
  if (first_row >= end_row || std::abs(area) < 1e-4F) return;

  const float per_area = 1 / area;
  const auto across = [&](auto at_a, auto at_b, auto at_c) {
    return ((at_b - at_a) * ac.y - (at_c - at_a) * ab.y) * per_area;
  };
  const auto down = [&](auto at_a, auto at_b, auto at_c) {
    return ((at_c - at_a) * ab.x - (at_b - at_a) * ac.x) * per_area;
  };
  const Float2 slope{across(a.nearness, b.nearness, c.nearness), down(a.nearness, b.nearness, c.nearness)};
  const auto edge = [](Float2 from, Float2 to, float y) {
    return mix(from.x, to.x, saturate((y - from.y) / (to.y - from.y + 1e-9F)));
  };

  const int facet = static_cast<int>(raster.facets.size());
  bool seen = false;
  for (int row = first_row; row < end_row; ++row) {
    const float y = real(row) + 0.5F;
    const int one_side = first_sample(edge(a.at, c.at, y));
    const int other_side = first_sample(y < b.at.y ? edge(a.at, b.at, y) : edge(b.at, c.at, y));
    const auto [left, right] = std::minmax(one_side, other_side);
    float nearness = a.nearness + dot(middle_of({left, row}) - a.at, slope);
    Sample* const samples = &raster.samples[{0, row}];
    for (int x = left; x < right; ++x, nearness += slope.x) {
      if (nearness <= samples[x].nearness) continue;
      samples[x] = {nearness, facet};
      seen = true;
    }
  }
  if (seen)
    raster.facets.push_back(
        {a.at, a.normal, across(a.normal, b.normal, c.normal), down(a.normal, b.normal, c.normal), finish});
}

struct Bounds {
  Float2 least{1e9F, 1e9F};
  Float2 most{-1e9F, -1e9F};

  void include(Float2 point) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
};

Bounds bounds_above(float cut, const std::vector<Corner>& corners, const std::vector<Triangle>& triangles) {
  Bounds bounds;
  for (const Corner& corner : corners) bounds.include(corner.at);
  if (bounds.most.y <= cut) return bounds;

  bounds = {};
  for (const Triangle& triangle : triangles) {
    Float2 from = corners[triangle.corners.back()].at;
    for (const int corner : triangle.corners) {
      const Float2 to = corners[corner].at;
      if (to.y < cut) bounds.include(to);
      if ((from.y < cut) != (to.y < cut)) bounds.include(mix(from, to, (cut - from.y) / (to.y - from.y)));
      from = to;
    }
  }
  return bounds;
}

}  // namespace

Raster rasterise(const Model& model, const Camera& camera, int margin) {
  std::vector<Corner> corners;
  corners.reserve(model.vertices().size());
  for (const Vertex& vertex : model.vertices()) {
    const auto [x, y, nearness] = camera.project(vertex.position);
    corners.push_back(
        {{x, y}, nearness, vertex.normal * nearness, dot(vertex.normal, camera.eye - vertex.position) > 0});
  }

  const Bounds bounds = bounds_above(real(camera.bottom), corners, model.triangles());
  const CellPos first = pixel_at(bounds.least) + CellPos{-margin, -margin};
  const CellPos last = pixel_at(bounds.most);
  const CellPos end{last.x + 1 + margin, std::min(last.y + 1, camera.bottom) + margin};
  Raster raster{.samples = {(end.x - first.x) * kSamples, (end.y - first.y) * kSamples}, .corner = first};
  raster.facets.reserve(model.triangles().size() / 2);
  for (Corner& corner : corners) corner.at = (corner.at - Float2{real(first.x), real(first.y)}) * kSamples;

  const int row_limit = raster.samples.height() - margin * kSamples;
  for (const Triangle& triangle : model.triangles()) {
    const Corner* a = &corners[triangle.corners[0]];
    const Corner* b = &corners[triangle.corners[1]];
    const Corner* c = &corners[triangle.corners[2]];
    if (!a->faces_eye && !b->faces_eye && !c->faces_eye) continue;
    if (b->at.y < a->at.y) std::swap(a, b);
    if (c->at.y < b->at.y) std::swap(b, c);
    if (b->at.y < a->at.y) std::swap(a, b);
    draw(raster, *a, *b, *c, triangle.finish, row_limit);
  }
  return raster;
}

}  // namespace gridfire::assets
