// Plans the walls: finds what each column shows, and groups the columns for the kernels.
#pragma once

#include <vector>

#include "client/render/plan.h"
#include "client/render/scene.h"

namespace gridfire::render {

/// How many columns are planned in one job.
constexpr int kSliceColumns = 8 * kMaxLanes;

/// Light is sampled this share of the way back to the eye, so that rounding never puts a point behind its wall.
constexpr double kStandOff = 1.0 / 512;

/// A scene as one frame sees it.
struct Shot {
  const Scenery& scenery;
  const Doors& doors;
  const Projection& projection;
  Fog fog;
};

/// What the rays found, by column. Where one found nothing there is a wall of fog at the view distance.
struct Walls {
  Columns columns;
  std::vector<float> depths;
  std::vector<Direction> normals;
  std::vector<std::vector<Run>> runs;  ///< By slice.

  void resize(int width) {
    runs.resize((width + kSliceColumns - 1) / kSliceColumns);
    for (std::vector<Run>& slice : runs) slice.reserve(kSliceColumns);
    columns.resize(width);
    depths.resize(width);
    normals.resize(width);
  }
};

/// Sets one slice's columns, and its runs for kernels whose vectors have so many lanes.
void plan_walls(const Shot& shot, int slice, int lanes, Walls& walls);

}  // namespace gridfire::render
