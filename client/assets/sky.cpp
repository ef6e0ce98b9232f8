// Dusk on another world: a low sun, banks of cloud, a ringed planet and far mesas.
#include <array>
#include <vector>

#include "client/assets/field.h"
#include "client/assets/materials.h"
#include "client/assets/vector.h"

namespace gridfire::assets {
namespace {

constexpr int kWidth = 2048;
constexpr int kHeight = kWidth / 4;

/// Clouds are drawn only this many rows up from the horizon. Nobody can look up, so little more is ever seen.
constexpr int kWeatherRows = 224;

constexpr Float2 kSun{300, kHeight - 66};
constexpr Float2 kPlanet{1130, kHeight - 100};
constexpr float kPlanetRadius = 46;

/// 1 towards the sun and 0 opposite it, for each column.
std::vector<float> sunwardness() {
  std::vector<float> columns(kWidth);
  for (int x = 0; x < kWidth; ++x) columns[x] = square(0.5F + 0.5F * on_circle((real(x) - kSun.x) / kWidth).x);
  return columns;
}

/// Five colours at equal steps of the square root of the altitude, which crowds them near the horizon.
Colour gradient(const std::array<int, 5>& stops, int row) {
  const float position = std::sqrt(real(kHeight - 1 - row) / kHeight) * 4;
  const int stop = static_cast<int>(position);
  return mix(hex(stops[stop]), hex(stops[stop + 1]), position - real(stop));
}

void tint(render::Pixel& pixel, Colour colour, float share) {
  if (share > 0) pixel = to_pixel(mix(hex(static_cast<int>(pixel & 0xffffff)), colour, share));
}

void add_stars(render::Image& image) {
  Random random(3);
  for (int star = 0; star < 900; ++star) {
    const CellPos at{random.below(kWidth), random.below(kHeight)};
    tint(image[at], kWhite, ease(kHeight - 90, kHeight - 260, real(at.y)) * square(between(random, 0.2F, 0.9F)));
  }
}

/// Calls `paint(pixel, offset)` above the horizon and within `reach` of `centre`.
void paint_near(render::Image& image, Float2 centre, Float2 reach, auto&& paint) {
  for_each_cell(pixel_at(centre - reach), pixel_at(centre + reach), [&](CellPos at) {
    if (image.contains(at)) paint(image[at], middle_of(at) - centre);
  });
}

void add_sun(render::Image& image) {
  paint_near(image, kSun, {200, 200}, [](render::Pixel& pixel, Float2 offset) {
    const float distance = length(offset);
    tint(pixel, hex(0xffe2a8), square(square(saturate(1 - distance / 200))) * 0.9F);
    tint(pixel, hex(0xfffbe8), ease(18, 14, distance));
  });
}

void add_planet(render::Image& image) {
  const Float2 equator = on_circle(-0.045F);
  paint_near(image, kPlanet, Float2{2.2F, 1.1F} * kPlanetRadius, [&](render::Pixel& pixel, Float2 offset) {
    const Float2 at = Float2{dot(offset, equator), cross(equator, offset)} * (1 / kPlanetRadius);
    const float body = ease(0, 2.2F, (1 - length(at)) * kPlanetRadius);
    if (body > 0) {
      const float bulge = std::sqrt(1 - dot(at, at));
      const float latitude = at.y - bulge * 0.2F;
      const float band = 0.5F + 0.3F * std::sin(latitude * 11) + 0.2F * std::sin(latitude * 27);
      const float day = ease(-0.25F, 0.8F, bulge * 0.4F - at.x * 0.85F - at.y * 0.2F);
      tint(pixel, mix(hex(0x3c4a82), mix(hex(0xd9a596), hex(0xf6dfc4), band), day), body * 0.88F);
    }
    const float orbit = length(Float2{at.x, at.y * 5});
    const float ring =
        ease(1.25F, 1.5F, orbit) * ease(2.2F, 1.95F, orbit) * ease(-0.08F, 0.14F, std::abs(orbit - 1.8F));
    tint(pixel, hex(0xecd9cd), ring * (at.y > 0 ? 0.62F : 0.62F * (1 - body)));
  });
}

void add_clouds(render::Image& image, const std::vector<float>& sunward) {
  const Field density = noise(kWidth, kWeatherRows, {.across = 9, .down = 6, .octaves = 5, .seed = 8, .falloff = 0.5F});
  for (int row = 0; row < kWeatherRows - 4; ++row) {
    const float clearness = 0.08F + 1.2F * square(1 - real(row) / kWeatherRows);
    const float presence = ease(0, 40, real(row)) * 0.85F;
    for (int x = 0; x < kWidth; ++x) {
      const float thickness = density[{x, row}] - clearness;
      if (thickness <= 0) continue;
      // The sun is low, so it lights a cloud where the cloud thins out downwards.
      const float lit = saturate(0.45F + (density[{x, row}] - density[{x, row + 4}]) * 1.8F - thickness * 0.4F);
      const Colour colour =
          mix(mix(hex(0x505b8e), hex(0x94698a), sunward[x]), mix(hex(0xe3a9ac), hex(0xffd9a0), sunward[x]), lit);
      tint(image[{x, kHeight - kWeatherRows + row}], colour, ease(0, 0.3F, thickness) * presence);
    }
  }
}

void add_mesas(render::Image& image, float tallest, float solidity, uint64_t seed) {
  const Field land = noise(kWidth, 1, {.across = 14, .down = 1, .octaves = 5, .seed = seed, .falloff = 0.5F});
  const auto skyline = [&](int x) {
    const float lie = land[{x % kWidth, 0}];
    return kHeight - tallest * (0.35F + lie * 0.15F + ease(0.1F, 0.3F, lie) * 0.45F);
  };
  for (int x = 0; x < kWidth; ++x) {
    const auto [top, shoulder] = std::minmax({skyline(x), skyline(x + 1)});
    for (int y = static_cast<int>(top); y < kHeight; ++y)
      tint(image[{x, y}], hex(0x3d3c63), ease(top - 1, shoulder + 1.5F, real(y)) * solidity);
  }
}

}  // namespace

render::Image sky() {
  const std::vector<float> sunward = sunwardness();
  render::Image image(kWidth, kHeight);
  for (int y = 0; y < kHeight; ++y) {
    const Colour cold = gradient({0xd9a5a0, 0x9a8fb5, 0x3f5c9c, 0x1f2f63, 0x141c42}, y);
    const Colour warm = gradient({0xffd08a, 0xfaa874, 0x7f7fb0, 0x2b4079, 0x141c42}, y);
    // The gradient is so gentle that one colour does for a run of pixels.
    for (int x = 0; x < kWidth; x += 4) std::fill_n(&image[{x, y}], 4, to_pixel(mix(cold, warm, sunward[x])));
  }
  add_stars(image);
  add_sun(image);
  add_planet(image);
  add_clouds(image, sunward);
  add_mesas(image, 58, 0.3F, 5);
  add_mesas(image, 38, 0.45F, 9);
  return image;
}

}  // namespace gridfire::assets
