#include "client/render/renderer.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "client/render/sprites.h"

namespace gridfire::render {
namespace {

constexpr size_t kUsualPatches = 4096;

constexpr int parts(int whole, int part) { return (whole + part - 1) / part; }

}  // namespace

Renderer::Renderer(int threads, Kernels kernels) : kernels_(std::move(kernels)), workers_(threads) {
  flats_.resize(workers_.threads());
  patches_.reserve(kUsualPatches);
}

void Renderer::resize(int width) {
  walls_.resize(width);
  sky_.resize(width);
  for (Flats& flats : flats_) flats.resize(width);
}

void Renderer::draw(const Scene& scene, const Frame& frame) {
  if (frame.width <= 0 || frame.height <= 0) return;
  if (std::cmp_not_equal(frame.width, walls_.depths.size())) resize(frame.width);
  const Layout& layout = scene.scenery.map().layout();
  Camera camera = scene.camera;
  camera.view_distance = std::min(camera.view_distance, layout.view_distance);
  projection_ = Projection(camera, frame.width, frame.height);
  const Shot shot{scene.scenery, scene.doors, projection_, {layout.fog, projection_.camera().view_distance}};

  const int slices = parts(frame.width, kSliceColumns);
  const std::optional<Sky>& sky = scene.scenery.sky();
  workers_.share(slices + (sky ? 1 : 0), [&](int job, int /*thread*/) {
    if (job < slices)
      plan_walls(shot, job, kernels_.lanes, walls_);
    else
      sky->plan(projection_, kernels_.lanes, sky_);
  });
  plan_sprites(shot, scene.sprites, walls_, patches_);
  const int rows = rows_from_horizon(frame.height);
  workers_.share(parts(rows, kBandRows), [&](int band, int thread) {
    draw_band(shot, {frame, band * kBandRows, std::min((band + 1) * kBandRows, rows)}, flats_[thread]);
  });
}

void Renderer::draw_band(const Shot& shot, const Band& band, Flats& flats) const {
  flats.draw(shot, kernels_, walls_, sky_, band);
  for (const std::vector<Run>& runs : walls_.runs) kernels_.draw_walls(walls_.columns, runs, band);

  for (const Patch& patch : patches_) {
    const auto draw_rows = [&](int top, int bottom) {
      if (top < patch.bottom && bottom > patch.top)
        kernels_.draw_patch(patch, band.frame, std::max(top, patch.top), std::min(bottom, patch.bottom));
    };
    draw_rows(band.y_above(band.end - 1), std::min(band.y_above(band.first) + 1, band.y_below(0)));
    draw_rows(band.y_below(band.first), band.y_below(band.end));
  }
}

bool Renderer::shows(const ScreenPoint& point) const {
  return point.x >= 0 && point.x < static_cast<float>(depths().size()) &&
         point.depth < depths()[static_cast<size_t>(point.x)];
}

Grid<float> Renderer::pixel_depths(const Scene& scene) const {
  Grid<float> result(projection_.width(), projection_.height());
  result.for_each_position([&](CellPos at) {
    const int half_pixels = 2 * at.y + 1 - result.height();
    result[at] = walls_.depths[at.x];
    if (std::abs(half_pixels) / 2 < walls_.columns.rows[at.x]) return;
    const double depth = projection_.focal() / std::abs(half_pixels);
    const Vec2 point = projection_.ray_through(at.x + 0.5).at(Fixed::from_double(depth));
    const bool is_sky = half_pixels < 0 && scene.scenery.map().cell(cell_of(point)).ceiling == Material::sky;
    result[at] = is_sky ? projection_.camera().view_distance.to_float() : static_cast<float>(depth);
  });
  for (const Patch& patch : patches_) {
    if (patch.behind > Gain::kOne / 2) continue;
    for_each_cell({patch.first, patch.top}, {patch.end - 1, patch.bottom - 1}, [&](CellPos at) {
      const CellPos texel = patch.texel_at(at.x, at.y);
      if (alpha_of(patch.sheet->row(texel.y)[texel.x]) != 0) result[at] = patch.depth;
    });
  }
  return result;
}

}  // namespace gridfire::render
