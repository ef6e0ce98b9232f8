#include "client/render/walls.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "client/render/normals.h"

namespace gridfire::render {
namespace {

/// The sheet whose texels are about a pixel in size, on a wall that is so many pixels high and a cell of which is so
/// many wide.
const Sheet& sheet_for(const Texture& texture, float high, float wide) {
  const int across = log2_of(wide);
  const int bits = std::clamp(std::min(log2_of(high * 1.25F), across + Texture::kMaxSlant), 1, texture.bits());
  return texture.sheet(bits, std::clamp(bits - across, 0, Texture::kMaxSlant));
}

/// A column's ray, and what it found.
struct Sighting {
  int column;
  Direction way;
  Hit hit;
  Gain light;
};

/// Whether a shape, or the end of one, lies between two rays. If both pass it by, they cannot tell that it is there.
bool is_between(const Segment& segment, auto&& in_wedge) {
  return in_wedge(segment.from, 0_fx) || in_wedge(segment.to, 0_fx);
}
bool is_between(const Pillar& pillar, auto&& in_wedge) { return in_wedge(pillar.centre, pillar.radius); }

/// Casts few rays. Where two find the same flat wall with nothing between them, the columns between are interpolated.
class Planner {
 public:
  Planner(const Shot& shot, Walls& walls) : shot_(shot), walls_(walls), curves_(shot.scenery.map()) {}

  Sighting look(int column) {
    const Camera& camera = shot_.projection.camera();
    Ray ray = shot_.projection.ray_of(column);
    // So that no corner can reach into view between two rays that both find nothing.
    ray.range += kWidestStretch;
    const std::optional<Hit> hit = cast(shot_.scenery.map(), shot_.doors, ray);
    if (!hit) return {column, ray.direction, {ray.range, ray.at(ray.range), -camera.facing, {}, Cell{}.wall}};
    const Vec2 in_front = hit->point + (camera.position - hit->point) * Fixed::from_double(kStandOff);
    const Gain light = shot_.scenery.light().on_wall(in_front, hit->normal, shot_.doors);
    return {column, ray.direction, *hit, light.scaled(side_shade(curves_.normal_at(*hit)))};
  }

  /// Sets the columns from the left one's up to the right one's.
  // NOLINTNEXTLINE(misc-no-recursion): halving sixteen columns goes four deep.
  void set_between(const Sighting& left, const Sighting& right) {
    if (right.column - left.column == 1) return set_stretch(left, left, 1);
    if (is_one_stretch(left, right)) return set_stretch(left, right, right.column - left.column);
    const Sighting middle = look((left.column + right.column) / 2);
    set_between(left, middle);
    set_between(middle, right);
  }

  /// Across a flat wall, nearness (one over depth) is linear in the column, and so is u times nearness.
  void set_stretch(const Sighting& left, const Sighting& right, int count) {
    const auto focal = static_cast<float>(shot_.projection.focal());
    const float view_distance = shot_.projection.camera().view_distance.to_float();
    const auto nearness_of = [](const Sighting& one) { return 1 / std::max(one.hit.distance.to_float(), 1e-4F); };
    const float first_nearness = nearness_of(left);
    const float last_nearness = nearness_of(right);
    const float furthest = focal * std::max(std::min(first_nearness, last_nearness), 1 / view_distance);
    const Sheet& sheet = sheet_for(shot_.scenery.texture(left.hit.material), furthest,
                                   furthest * std::min(facing_of(left), facing_of(right)));

    const float per_column = 1 / static_cast<float>(count);
    const float nearing = (last_nearness - first_nearness) * per_column;
    const Fixed across = (right.hit.u - left.hit.u + 0.5_fx).fraction() - 0.5_fx;
    const float advance = static_cast<float>(across.raw) * last_nearness * per_column;
    const float texels_per_depth = static_cast<float>(sheet.height()) / focal;
    const int height = shot_.projection.height();
    const Gain slope = count == 1 ? Gain{} : slope_between(left.light, right.light, count);
    const Fog fog = shot_.fog;
    const int texels = sheet.width();
    const int first_u = left.hit.u.raw;
    Gain light = left.light;
    Columns& columns = walls_.columns;
    for (int i = 0, x = left.column; i < count; ++i, ++x, light += slope) {
      const float nearness = first_nearness + nearing * static_cast<float>(i);
      const float distance = 1 / nearness;
      const float depth = std::min(distance, view_distance);
      const float high = focal * std::max(nearness, 1 / view_distance);
      const int u = first_u + static_cast<int>(advance * static_cast<float>(i) * distance);
      // The rows whose centres are fewer than `high` half pixels from the horizon.
      const int rows = (static_cast<int>(std::min(high, static_cast<float>(height))) + 1 + (height & 1)) >> 1;
      const Haze haze = fog.at(depth);
      const PackedGain gain = packed(light.scaled(haze.clear));
      columns.u[x] = (u & (Fixed::kOne - 1)) * texels >> Fixed::kFractionBits;
      columns.step[x] = step_of(texels_per_depth * depth);
      columns.rows[x] = std::min(rows, rows_from_horizon(height));
      columns.blue_red[x] = gain.blue_red;
      columns.green[x] = gain.green;
      columns.veil[x] = haze.veil;
      walls_.depths[x] = depth;
    }
    std::fill_n(&columns.sheet[left.column], count, &sheet);
    std::fill_n(&walls_.normals[left.column], count, left.hit.normal);
  }

 private:
  /// Under half a cell, so that the texture's way round is plain, and no solid cell fits between the rays.
  static constexpr Fixed kWidestStretch = 0.45_fx;

  /// Over more than this, lights cannot be taken to change evenly.
  static constexpr Fixed kWidestLitStretch = 0.15_fx;

  /// How many pixels wide a cell of the wall is, over how many it is high.
  static float facing_of(const Sighting& sighting) {
    const Normal normal = normal_of(sighting.hit.normal);
    const Normal way = normal_of(sighting.way);
    return std::abs(normal.x * way.x + normal.y * way.y);
  }

  bool is_one_stretch(const Sighting& left, const Sighting& right) const {
    constexpr int64_t kInLine = int64_t{Direction::kOne} * 16;
    if (left.way == right.way) return true;
    const Camera& camera = shot_.projection.camera();
    const bool in_fog = std::min(left.hit.distance, right.hit.distance) > camera.view_distance;
    const Vec2 gap = right.hit.point - left.hit.point;
    // A slanted wall may run through the corner of a cell that neither ray has entered.
    const CellPos from = cell_of(left.hit.point);
    const CellPos to = cell_of(right.hit.point);
    if (from.x != to.x && from.y != to.y) return false;
    return camera.rays == shot_.projection.width() && left.hit.normal == right.hit.normal &&
           left.hit.material == right.hit.material &&
           squared(gap) < squared(in_fog || shot_.scenery.light().is_even() ? kWidestStretch : kWidestLitStretch) &&
           std::abs(dot(left.hit.normal, gap)) < kInLine && !has_shape_between(left, right);
  }

  /// The rays are less than a cell apart, so one or the other crosses every cell between them.
  bool has_shape_between(const Sighting& left, const Sighting& right) const {
    const Map& map = shot_.scenery.map();
    const Vec2 eye = shot_.projection.camera().position;
    const int64_t most_pace = int64_t{std::abs(left.way.x)} + std::abs(left.way.y) +
                              std::abs(right.way.x - left.way.x) + std::abs(right.way.y - left.way.y);
    const auto in_wedge = [&](Vec2 point, Fixed radius) {
      const int64_t margin = most_pace * radius.raw;
      return cross(left.way, point - eye) >= -margin && cross(right.way, point - eye) <= margin;
    };
    bool found = false;
    for (const Sighting* side : {&left, &right}) {
      walk({eye, side->way, side->hit.distance}, [&](Crossing crossing) {
        for_each_obstacle(map, shot_.doors, crossing.cell,
                          [&](const auto& shape) { found |= is_between(shape, in_wedge); });
        return !found;
      });
    }
    return found;
  }

  const Shot& shot_;
  Walls& walls_;
  Curves curves_;
};

/// Takes in more columns while one load can serve them all, up to column `limit`.
Run run_from(const Columns& columns, int first, int limit, int lanes) {
  const Sheet* sheet = columns.sheet[first];
  const int wrap = sheet->width() - 1;
  const int half = sheet->width() / 2;
  const int u = columns.u[first];
  Run run{first, first + 1, 0, columns.step[first], columns.step[first], columns.rows[first], columns.rows[first]};
  int left = 0;
  int right = 0;
  for (int x = first + 1; x < limit && columns.sheet[x] == sheet; ++x) {
    const int offset = ((columns.u[x] - u + half) & wrap) - half;
    const Run longer{first,
                     x + 1,
                     0,
                     std::min(run.least_step, columns.step[x]),
                     std::max(run.most_step, columns.step[x]),
                     std::min(run.least_rows, columns.rows[x]),
                     std::max(run.most_rows, columns.rows[x])};
    if (std::max(right, offset) - std::min(left, offset) >= lanes ||
        int64_t{longer.most_step - longer.least_step} * 2 * longer.most_rows > kMaxSpread << kStepBits)
      break;
    run = longer;
    left = std::min(left, offset);
    right = std::max(right, offset);
  }
  run.u = (u + left) & wrap;
  return run;
}

}  // namespace

void plan_walls(const Shot& shot, int slice, int lanes, Walls& walls) {
  const int first = slice * kSliceColumns;
  const int count = std::min(kSliceColumns, shot.projection.width() - first);
  const int last_of_frame = shot.projection.width() - 1;
  Planner planner(shot, walls);
  Sighting left = planner.look(first);
  while (left.column < std::min(first + count, last_of_frame)) {
    const Sighting right = planner.look(std::min(left.column + kMaxLanes, last_of_frame));
    planner.set_between(left, right);
    left = right;
  }
  if (left.column < first + count) planner.set_stretch(left, left, 1);

  std::vector<Run>& runs = walls.runs[slice];
  runs.clear();
  for (int x = first; x < first + count; x = runs.back().end)
    runs.push_back(run_from(walls.columns, x, std::min(first + count, (x & -lanes) + lanes), lanes));
}

}  // namespace gridfire::render
