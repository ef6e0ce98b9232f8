// Finds which triangle of a model is seen at each point of a picture.
#pragma once

#include <limits>
#include <vector>

#include "client/assets/model.h"

namespace gridfire::assets {

/// Looks along -z at a model that lies wholly in front of it. The picture is the plane z = 0, with y downwards.
struct Camera {
  Float3 eye;
  float scale = 1;                                   ///< Pixels to a unit of the picture plane.
  int bottom = std::numeric_limits<int16_t>::max();  ///< The picture is cut off this many pixels below its origin.
  float line = 1;                                    ///< The width of outlines, in pixels.

  /// The point's pixel, and in z its nearness: 1 on the picture plane, and 2 halfway from there to the eye.
  Float3 project(Float3 point) const {
    const float nearness = eye.z / (eye.z - point.z);
    return {mix(eye.x, point.x, nearness) * scale, -mix(eye.y, point.y, nearness) * scale, nearness};
  }
};

/// Samples along each side of a pixel.
constexpr int kSamples = 2;

/// A triangle that faces the camera. Its normal times its nearness changes evenly across the picture.
struct Facet {
  Float2 anchor;  ///< In samples.
  Float3 normal;
  Float3 normal_across;
  Float3 normal_down;
  int finish = 0;

  /// Shorter than 1 where the surface bends sharply.
  Float3 normal_at(Float2 sample, float nearness) const {
    return (normal + normal_across * (sample.x - anchor.x) + normal_down * (sample.y - anchor.y)) * (1 / nearness);
  }
};

struct Sample {
  float nearness = 0;  ///< Zero where nothing is seen.
  int facet = -1;
};

struct Raster {
  Grid<Sample> samples;
  std::vector<Facet> facets;
  CellPos corner;  ///< The pixel of the first sample.
};

/// Covers the whole model, down to the camera's bottom, and `margin` empty pixels all round.
[[nodiscard]] Raster rasterise(const Model& model, const Camera& camera, int margin);

}  // namespace gridfire::assets
