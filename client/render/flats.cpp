#include "client/render/flats.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace gridfire::render {
namespace {

/// The points on the floor that a row of pixels shows, in cells with 32 fraction bits.
struct Line {
  int64_t x;  ///< At column 0.
  int64_t y;
  int64_t dx;  ///< For each column.
  int64_t dy;

  Vec2 at(int column) const {
    return {Fixed::from_raw((x + dx * column) >> 16), Fixed::from_raw((y + dy * column) >> 16)};
  }
};

Line line_at(const Projection& projection, double depth) {
  const auto [ahead_x, ahead_y] = projection.camera().facing;
  const Vec2 eye = projection.camera().position;
  const double per_pixel = depth / projection.focal();
  const double left = (projection.width() - 1) * 0.5 * per_pixel;
  const auto widened = [](double part) { return static_cast<int64_t>(part * (1 << (32 - Direction::kFractionBits))); };
  return {int64_t{eye.x.raw} * Fixed::kOne + widened(ahead_x * depth + ahead_y * left),
          int64_t{eye.y.raw} * Fixed::kOne + widened(ahead_y * depth - ahead_x * left), widened(-ahead_y * per_pixel),
          widened(ahead_x * per_pixel)};
}

/// A pixel covers far more floor in depth than in width. To skip a few texels that way looks better than to blur the
/// other.
int bits_for(double pixels_per_cell, double depth) {
  constexpr double kTexelsPerRow = 3;

  return std::max(log2_of(static_cast<float>(pixels_per_cell * std::min(kMaxFlatStep, kTexelsPerRow / 2 / depth))), 0);
}

double depth_of(const Shot& shot, const Band& band, int row) { return shot.projection.focal() / band.half_pixels(row); }

/// The light is sampled about four times a cell and at both ends, and so never at a point that is behind a wall.
/// Two short loops overlap their iterations better than one long one.
LitSpan light_span(const Shot& shot, const Line& line, int cell_pixels, float clear, std::pair<int, int> columns,
                   std::span<Gain> knots, std::span<Ramp> ramps) {
  constexpr int kShortest = 4 * kMaxLanes;
  const int first = columns.first;
  const int end = columns.second;
  const LightGrid& light = shot.scenery.light();
  const int length = light.is_even() ? kMaxFrameSide : std::max((cell_pixels / 4 + 8) & -kMaxLanes, kShortest);
  const int base = first & -kMaxLanes;
  const int count = (end - base + length - 1) / length;
  const auto column_of = [&](int knot) { return std::min(std::max(base + knot * length, first), end - 1); };
  for (int i = 0; i <= count; ++i) knots[i] = light.at(line.at(column_of(i)), shot.doors);

  Gain from = knots[0].scaled(clear);
  int all_bits = from.r | from.g | from.b;
  for (int i = 0; i < count; ++i) {
    const int x = column_of(i);
    const Gain to = knots[i + 1].scaled(clear);
    const PackedGain start = packed(from);
    const PackedGain slope = packed(slope_between(from, to, std::max(column_of(i + 1) - x, 1)));
    ramps[i] = {base + (i + 1) * length, {start.blue_red - x * slope.blue_red, start.green - x * slope.green}, slope};
    all_bits |= to.r | to.g | to.b;
    from = to;
  }
  return {end, ramps.first(count), all_bits >= Gain::kOne};
}

/// One row below the horizon, and its twin above.
class RowPair {
 public:
  RowPair(const Shot& shot, const Kernels& kernels, const SkyColumns& sky, const Band& band, int row, Pixel veil)
      : shot_(shot),
        kernels_(kernels),
        sky_(sky),
        below_(band.frame.row(band.y_below(row))),
        above_(band.frame.row(band.y_above(row))),
        half_pixels_(band.half_pixels(row)),
        line_(line_at(shot.projection, depth_of(shot, band, row))),
        bits_(bits_for(half_pixels_, depth_of(shot, band, row))),
        flat_{.width = band.frame.width, .veil = veil} {}

  /// Walks through the grid from column `first` to `end`, and draws each stretch whose materials are the same.
  void draw(int first, int end, const LitSpan& light) {
    flat_.ramps = light.ramps;
    flat_.overbright = light.overbright;
    const Map& map = shot_.scenery.map();
    const Ray along{line_.at(first), to_the_right(shot_.projection.camera().facing),
                    Fixed::from_int(end - 1 - first) / half_pixels_};
    Cell current = map.cell(cell_of(along.origin));
    flat_.end = first;
    walk(along, [&](Crossing crossing) {
      const Cell cell = map.cell(crossing.cell);
      if (cell.floor == current.floor && cell.ceiling == current.ceiling) return true;
      draw_up_to(std::min(first - (crossing.distance(along) * -half_pixels_).floor(), end), current);
      current = cell;
      return true;
    });
    draw_up_to(end, current);
  }

 private:
  void draw_up_to(int end, Cell cell) {
    if (end <= flat_.end) return;
    flat_.first = flat_.end;
    flat_.end = end;
    while (flat_.ramps.front().end <= flat_.first) flat_.ramps = flat_.ramps.subspan(1);

    const Flat::Layer floor{&sheet_of(cell.floor), below_};
    if (cell.ceiling == Material::sky) {
      draw_layers(floor, {});
      kernels_.draw_sky(sky_, {above_, half_pixels_, flat_.width, flat_.first, flat_.end});
      return;
    }
    const Flat::Layer ceiling{&sheet_of(cell.ceiling), above_};
    const bool together = ceiling.sheet->width() == floor.sheet->width();
    draw_layers(floor, together ? ceiling : Flat::Layer{});
    if (!together) draw_layers(ceiling, {});
  }

  /// The kernel loads along a sheet's rows, so the line must run more along them than across.
  bool is_turned() const { return std::abs(line_.dy) > std::abs(line_.dx); }

  const Sheet& sheet_of(Material material) const {
    const Texture& texture = shot_.scenery.texture(material);
    const int bits = std::min(bits_, texture.bits());
    return is_turned() ? texture.transposed(bits) : texture.sheet(bits);
  }

  void draw_layers(Flat::Layer layer, Flat::Layer second) {
    const Line line = is_turned() ? Line{line_.y, line_.x, line_.dy, line_.dx} : line_;
    // Even the last sheet can be too fine for a row near the horizon, but it is all one texel.
    const int side = layer.sheet->width() & ~1;
    const auto in_texels = [&](int64_t cells) { return static_cast<int32_t>(cells * side >> 16); };
    flat_.layers = {layer, second};
    flat_.u = in_texels(line.x);
    flat_.v = in_texels(line.y);
    flat_.du = in_texels(line.dx);
    flat_.dv = in_texels(line.dy);
    kernels_.draw_flat(flat_);
  }

  const Shot& shot_;
  const Kernels& kernels_;
  const SkyColumns& sky_;
  Pixel* below_;
  Pixel* above_;
  int half_pixels_;  ///< The eye is half a cell up, so this is also how many pixels wide a cell is.
  Line line_;
  int bits_;
  Flat flat_;
};

}  // namespace

void Flats::resize(int width) {
  for (std::vector<int>& edges : edges_) edges.reserve(width + 1);
  knots_.resize(width / kMaxLanes + 2);
  ramps_.resize(width + 1);
  spans_.reserve(width);
}

void Flats::find_edges(const Walls& walls, const Band& band) {
  for (std::vector<int>& edges : edges_) edges.clear();
  const int first = band.first;
  const int end = band.end;
  // The row up to which the wall covers the band, in the column before.
  int covered = end;
  const auto step_to = [&](int x, int next) {
    for (; covered < next; ++covered) edges_[covered - first].push_back(x);
    for (; covered > next; --covered) edges_[covered - 1 - first].push_back(x);
  };
  const auto in_band = [&](int rows) { return std::min(std::max(rows, first), end); };
  for (const std::vector<Run>& runs : walls.runs) {
    for (const Run& run : runs) {
      if (in_band(run.least_rows) == covered && in_band(run.most_rows) == covered) continue;
      for (int x = run.first; x < run.end; ++x) step_to(x, in_band(walls.columns.rows[x]));
    }
  }
  step_to(band.frame.width, end);
}

void Flats::find_light(const Shot& shot, const Band& band, int row, float clear) {
  const std::vector<int>& edges = edges_[row - band.first];
  const Line line = line_at(shot.projection, depth_of(shot, band, row) * (1 - kStandOff));
  std::span<Ramp> room = ramps_;
  spans_.clear();
  for (size_t i = 0; i < edges.size(); i += 2) {
    spans_.push_back(light_span(shot, line, band.half_pixels(row), clear, {edges[i], edges[i + 1]}, knots_, room));
    room = room.subspan(spans_.back().ramps.size());
  }
}

/// Toward the horizon the walls only cover more. So a row's light and fog can serve for the next few rows that way, as
/// long as they show nearly the same floor.
void Flats::draw(const Shot& shot, const Kernels& kernels, const Walls& walls, const SkyColumns& sky,
                 const Band& band) {
  constexpr double kSameDepth = 0.05;
  constexpr int kMostSharing = 4;
  find_edges(walls, band);
  for (int row = band.end - 1; row >= band.first && !edges_[row - band.first].empty();) {
    const double depth = depth_of(shot, band, row);
    const Haze haze = shot.fog.at(static_cast<float>(depth));
    find_light(shot, band, row, haze.clear);
    const int last = std::max(row - kMostSharing + 1, band.first);
    for (; row >= last && depth_of(shot, band, row) <= depth + kSameDepth; --row) {
      const std::vector<int>& edges = edges_[row - band.first];
      RowPair pair(shot, kernels, sky, band, row, haze.veil);
      const LitSpan* light = spans_.data();
      for (size_t i = 0; i < edges.size(); i += 2) {
        while (light->end <= edges[i]) ++light;
        pair.draw(edges[i], edges[i + 1], *light);
      }
    }
  }
}

}  // namespace gridfire::render
