// Every instruction set, on any number of threads, against kernels that work out each pixel alone.
#include <algorithm>
#include <array>

#include <gtest/gtest.h>

#include "tests/client/render/stage.h"

namespace gridfire::render {
namespace {

Pixel shaded(Pixel texel, PackedGain gain, Pixel veil) {
  const auto [r, g, b] = colour_of(texel);
  const Rgb added = colour_of(veil);
  const auto sum = [](uint32_t lit, uint8_t more) { return static_cast<uint8_t>(std::min(lit + more, 255U)); };
  return pixel({sum(r * (gain.blue_red >> 16) >> 15, added.r), sum((g * 256 + b) * gain.green >> 23, added.g),
                sum(b * (gain.blue_red & 0xffff) >> 15, added.b)});
}

void plain_walls(const Columns& columns, std::span<const Run> runs, const Band& band) {
  for (int x = runs.front().first; x < runs.back().end; ++x) {
    const Sheet& sheet = *columns.sheet[x];
    const int middle = sheet.height() / 2;
    const auto draw = [&](int y, int v) {
      band.frame.row(y)[x] =
          shaded(sheet.row(v)[columns.u[x]], {columns.blue_red[x], columns.green[x]}, columns.veil[x]);
    };
    for (int row = band.first; row < std::min(band.end, columns.rows[x]); ++row) {
      const int outward = std::min(columns.step[x] * band.half_pixels(row) >> kStepBits, middle - 1);
      draw(band.y_above(row), middle - 1 - outward);
      draw(band.y_below(row), middle + outward);
    }
  }
}

void plain_sky(const SkyColumns& columns, const SkyRow& sky) {
  for (int x = sky.first; x < sky.end; ++x) {
    const int v = std::min(columns.blocks[x / kMaxLanes].step[x % kMaxLanes] * sky.half_pixels >> kStepBits,
                           columns.sheet->height() - 1);
    sky.row[x] = columns.sheet->row(v)[columns.loads[x].u];
  }
}

void plain_flat(const Flat& flat) {
  for (const auto [sheet, row] : flat.layers) {
    for (int x = flat.first; sheet != nullptr && x < flat.end; ++x) {
      const auto along = [&](uint32_t start, uint32_t step) { return start + x * step; };
      const Ramp ramp = *std::ranges::find_if(flat.ramps, [&](const Ramp& one) { return x < one.end; });
      const uint32_t u = (along(flat.u, flat.du) >> 16) % sheet->width();
      const uint32_t v = (along(flat.v, flat.dv) >> 16) % sheet->height();
      row[x] = shaded(sheet->row(static_cast<int>(v))[u],
                      {along(ramp.start.blue_red, ramp.slope.blue_red), along(ramp.start.green, ramp.slope.green)},
                      flat.veil);
    }
  }
}

void plain_patch(const Patch& patch, const Frame& frame, int top, int bottom) {
  for_each_cell({patch.first, top}, {patch.end - 1, bottom - 1}, [&](CellPos at) {
    const auto [u, v] = patch.texel_at(at.x, at.y);
    ASSERT_TRUE(u >= 0 && u < patch.sheet->width() && v >= 0 && v < patch.sheet->height());
    const Pixel texel = patch.sheet->row(v)[u];
    if (alpha_of(texel) == 0) return;
    Pixel& to = frame.row(at.y)[at.x];
    to = shaded(to, packed({patch.behind, patch.behind, patch.behind}), shaded(texel, patch.gain, patch.veil));
  });
}

Kernels plain_kernels() { return {"plain", 1, plain_walls, plain_sky, plain_flat, plain_patch}; }

struct Size {
  int width;
  int height;
  int padding = 0;  ///< At the start of each row, so that the last pixel is the last in memory.
};

/// The padding keeps `fill`.
Image drawn_by(Renderer& renderer, const Scene& scene, Size size, Pixel fill) {
  Image image(size.padding + size.width, size.height, fill);
  const Frame frame = frame_of(image).part(size.padding, 0, size.width, size.height);
  renderer.draw(scene, frame);
  image.for_each_position(
      [&](CellPos at) { image[at] = at.x < size.padding ? image[at] ^ fill : image[at] & 0xffffff; });
  return image;
}

Camera any_camera(const Map& map, Random& random) {
  Camera camera{test::free_spot(map, random), direction(random.angle())};
  if (random.chance(0.1)) camera.position = corner_of(cell_of(camera.position));
  if (random.chance(0.1)) camera.facing = direction(Angle::from_degrees(45 * random.below(8)));
  if (random.chance(0.5)) camera.field_of_view = random.pick(std::array{1.F, 30.F, 120.F, 150.F, 170.F});
  if (random.chance(0.15)) camera.rays = random.between(1, 60);
  if (random.chance(0.15)) camera.view_distance = random.between(0_fx, 5_fx);
  return camera;
}

std::vector<Sprite> crowd(const Map& map, const Billboard& billboard, Random& random) {
  std::vector<Sprite> sprites(40);
  for (Sprite& sprite : sprites)
    sprite = {&billboard,
              test::free_spot(map, random),
              random.between(-0.2_fx, 0.4_fx).to_float(),
              random.between(0.1_fx, 2_fx).to_float(),
              random.chance(0.3) ? 0.4F : 1.F,
              random.chance(0.3)};
  return sprites;
}

void expect_plain_pixels(uint64_t seed, bool lit, std::span<const Size> sizes) {
  Random random(seed);
  const Scenery scenery = test::noisy_scenery(test::patchwork(random, 16, lit));
  const Billboard billboard = test::noisy_billboard(random);
  const std::vector<Sprite> sprites = crowd(scenery.map(), billboard, random);
  DoorSchedule doors;
  for (const Sprite& sprite : sprites) doors.approach(scenery.map(), sprite.position, Tick{} + random.below(16));

  Renderer plain(1, plain_kernels());
  for (const Size size : sizes) {
    const Scene scene{scenery, any_camera(scenery.map(), random), doors.at(Tick{} + 16), sprites};
    const Image expected = drawn_by(plain, scene, size, 0x123456);
    for (const Kernels& kernels : available_kernels()) {
      Renderer renderer(random.between(1, 4), kernels);
      // With another fill, a pixel that neither sets is a difference too.
      const Image actual = drawn_by(renderer, scene, size, 0xabcdef);
      const auto wrong = std::ranges::mismatch(actual.values(), expected.values()).in1 - actual.values().begin();
      ASSERT_EQ(wrong, std::ssize(actual.values()))
          << kernels.name << " with seed " << seed << " at " << size.width << 'x' << size.height << ", pixel ("
          << wrong % actual.width() - size.padding << ", " << wrong / actual.width() << ')';
    }
  }
}

constexpr auto kOddSizes = std::to_array<Size>({{1, 1},
                                                {2, 37, 1},
                                                {15, 2},
                                                {17, 33, 3},
                                                {700, 5},
                                                {9, 400},
                                                {129, 64, 7},
                                                {320, 200},
                                                {333, 187, 2},
                                                {511, 300}});

TEST(Kernels, DrawThePlainPixelsInEvenLight) {
  for (uint64_t seed = 0; seed < 6; ++seed) expect_plain_pixels(seed, false, kOddSizes);
}

TEST(Kernels, DrawThePlainPixelsAmongLights) {
  for (uint64_t seed = 10; seed < 16; ++seed) expect_plain_pixels(seed, true, kOddSizes);
}

TEST(Kernels, DrawThePlainPixelsAtTheLargestSizes) {
  expect_plain_pixels(20, true, std::to_array<Size>({{1920, 1080}, {kMaxFrameSide, 9}, {19, kMaxFrameSide}}));
}

TEST(SlowKernels, DrawThePlainPixelsInManyWorlds) {
  for (uint64_t seed = 100; seed < 250; ++seed) expect_plain_pixels(seed, seed % 3 != 0, kOddSizes);
}

}  // namespace
}  // namespace gridfire::render
