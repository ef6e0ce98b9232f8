#include "client/render/sky.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace gridfire::render {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr float kHeight = 3;  ///< Of the wall, in radii. Its top row goes on for ever.

/// The panorama on a cylinder, with square texels and the horizon first.
Image on_cylinder(const Image& panorama, const Fog& fog) {
  const auto width = static_cast<int>(std::bit_ceil(static_cast<unsigned>(panorama.width())));
  Image wall(width, static_cast<int>(std::ceil(static_cast<float>(width) * kHeight / kTurn)));
  for (int v = 0; v < wall.height(); ++v) {
    const float slope = kHeight * (static_cast<float>(v) + 0.5F) / static_cast<float>(wall.height());
    const auto row = static_cast<int>((1 - std::atan(slope) * 4 / kTurn) * static_cast<float>(panorama.height()));
    const Haze haze = fog.at(kEyeHeight / slope);
    for (int u = 0; u < width; ++u) {
      const Pixel texel = panorama[{u * panorama.width() / width, row}];
      wall[{u, v}] = pixel(colour_of(dimmed(texel, haze.clear) + haze.veil));
    }
  }
  return wall;
}

}  // namespace

Sky::Sky(const Image& panorama, const Fog& fog) {
  Image wall = on_cylinder(panorama, fog);
  sheets_.emplace_back(wall);
  while (wall.width() > 1) sheets_.emplace_back(wall = halved(wall));
}

void Sky::plan(const Projection& projection, int lanes, SkyColumns& columns) const {
  const auto focal = static_cast<float>(projection.focal());
  // Texels that are wider than pixels keep a vector's within one load.
  const Sheet& sheet = *std::find_if(sheets_.begin(), sheets_.end() - 1, [&](const Sheet& candidate) {
    return static_cast<float>(candidate.width()) <= 0.9F * kTurn * focal;
  });
  const float per_radian = static_cast<float>(sheet.width()) / kTurn;
  const Direction facing = projection.camera().facing;
  const float ahead = std::atan2(static_cast<float>(facing.y), static_cast<float>(facing.x)) + kTurn;
  const int width = projection.width();
  const auto aside = [&](int x) { return static_cast<float>(2 * x + 1 - width) / 2; };
  const auto u_at = [&](int x) { return (ahead + std::atan(aside(x) / focal)) * per_radian; };
  const auto step_at = [&](int x) {
    return step_of(static_cast<float>(sheet.height()) / kHeight / std::sqrt(focal * focal + aside(x) * aside(x)));
  };

  // Both change slowly, so they are worked out only for every few columns.
  columns.sheet = &sheet;
  columns.most_place = 0;
  columns.step_spread = 0;
  float u = u_at(0);
  int step = step_at(0);
  for (int first = 0; first < width; first += kMaxLanes) {
    SkyColumns::Block& block = columns.blocks[first / kMaxLanes];
    const float next_u = u_at(first + kMaxLanes);
    const int next_step = step_at(first + kMaxLanes);
    const auto texel = [&](int i) { return static_cast<int>(u + (next_u - u) / kMaxLanes * static_cast<float>(i)); };
    for (int i = 0; i < kMaxLanes; ++i) {
      block.place[i] = texel(i) - texel(i & -lanes);
      block.step[i] = step + (next_step - step) * i / kMaxLanes;
    }
    for (int i = 0; i < kMaxLanes; i += lanes) {
      const auto [least, most] = std::minmax(block.step[i], block.step[i + lanes - 1]);
      columns.loads[(first + i) / lanes] = {texel(i) & (sheet.width() - 1), least};
      columns.most_place = std::max(columns.most_place, block.place[i + lanes - 1]);
      columns.step_spread = std::max(columns.step_spread, most - least);
    }
    u = next_u;
    step = next_step;
  }
}

}  // namespace gridfire::render
