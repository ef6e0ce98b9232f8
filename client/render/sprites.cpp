#include "client/render/sprites.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "shared/world/cast.h"

namespace gridfire::render {
namespace {

/// The pixels whose centres lie within a sprite, along one axis, and the texels that they show, in 16.16.
struct Cover {
  int first;
  int end;
  int32_t start;
  int32_t step;
};

Cover cover(float from, float to, int pixels, int texels) {
  const auto pixel_after = [&](float edge) {
    return static_cast<int>(std::ceil(std::clamp(edge, 0.0F, static_cast<float>(pixels)) - 0.5F));
  };
  const int first = pixel_after(from);
  const int end = pixel_after(to);
  const double per_pixel = texels * 65536.0 / std::max(to - from, 1.0F);
  const auto step = static_cast<int32_t>(per_pixel);
  const double latest = texels * 65536.0 - 1 - static_cast<double>(step) * (end - first - 1);
  return {first, end, static_cast<int32_t>(std::max(std::min((first + 0.5 - from) * per_pixel, latest), 0.0)), step};
}

/// Fog goes by depth, but players are only told of what is within a circle. So a sprite also fades as it nears that.
float opacity_of(const Sprite& sprite, const Camera& camera) {
  constexpr float kFadingShare = 0.15F;
  const float distance = std::sqrt(static_cast<float>(squared(sprite.position - camera.position))) / Fixed::kOne;
  const float left = (1 - distance / camera.view_distance.to_float()) / kFadingShare;
  return std::clamp(left, 0.0F, 1.0F) * std::clamp(sprite.opacity, 0.0F, 1.0F);
}

/// A billboard is flat, so it pokes into a wall that it stands beside. Such a wall, which has the sprite's position on
/// the same side as the eye, does not hide it, unless another wall hides that position.
bool is_beside(const Shot& shot, const Walls& walls, int x, Vec2 position, float depth) {
  constexpr float kBeside = 1.5F;
  if (depth > walls.depths[x] + kBeside) return false;
  const Vec2 wall = shot.projection.ray_of(x).at(Fixed::from_double(walls.depths[x]));
  return dot(walls.normals[x], position - wall) > 0;
}

void shade(const Shot& shot, const Sprite& sprite, Patch& patch) {
  const float opacity = opacity_of(sprite, shot.projection.camera());
  const Haze haze = shot.fog.at(patch.depth);
  const Gain light = sprite.full_bright ? Gain{} : shot.scenery.light().at(sprite.position, shot.doors);
  patch.gain = packed(light.scaled(haze.clear * opacity));
  patch.veil = dimmed(haze.veil, opacity);
  patch.behind = static_cast<int>((1 - opacity) * Gain::kOne);
}

void add_patches(const Shot& shot, const Sprite& sprite, const Walls& walls, std::vector<Patch>& patches) {
  const Projection& projection = shot.projection;
  const std::optional<ScreenPoint> foot = projection.project(sprite.position, sprite.lift);
  if (!foot) return;
  const Billboard::Extent extent = sprite.billboard->extent();
  const float scale = foot->scale * sprite.scale;
  const Sheet& sheet =
      sprite.billboard->sheet_within((extent.right - extent.left) * scale, (extent.top - extent.bottom) * scale);
  const Cover across =
      cover(foot->x + extent.left * scale, foot->x + extent.right * scale, projection.width(), sheet.width());
  const Cover down =
      cover(foot->y - extent.top * scale, foot->y - extent.bottom * scale, projection.height(), sheet.height());
  if (down.first >= down.end) return;

  std::optional<bool> seen;
  const auto shows = [&](int x) {
    if (x >= across.end) return false;
    if (foot->depth < walls.depths[x]) return true;
    if (!is_beside(shot, walls, x, sprite.position, foot->depth)) return false;
    if (!seen) seen = in_sight(shot.scenery.map(), shot.doors, projection.camera().position, sprite.position);
    return *seen;
  };
  for (int x = across.first; x < across.end; ++x) {
    const int first = x;
    while (shows(x)) ++x;
    if (x == first) continue;
    patches.push_back({.sheet = &sheet,
                       .first = first,
                       .end = x,
                       .top = down.first,
                       .bottom = down.end,
                       .u = across.start + (first - across.first) * across.step,
                       .v = down.start,
                       .du = across.step,
                       .dv = down.step,
                       .depth = foot->depth,
                       .order = static_cast<int>(patches.size())});
    shade(shot, sprite, patches.back());
  }
}

}  // namespace

void plan_sprites(const Shot& shot, std::span<const Sprite> sprites, const Walls& walls, std::vector<Patch>& patches) {
  const Camera& camera = shot.projection.camera();
  patches.clear();
  for (const Sprite& sprite : sprites)
    if (squared(sprite.position - camera.position) < squared(camera.view_distance))
      add_patches(shot, sprite, walls, patches);
  std::ranges::sort(patches, {}, [](const Patch& patch) { return std::tuple(-patch.depth, patch.order); });
}

}  // namespace gridfire::render
