#include "client/assets/stonework.h"

#include <array>
#include <vector>

namespace gridfire::assets::stonework {
namespace {

/// A row of blocks. Their widths add up to the tile's.
struct Course {
  float height = 0;
  float shift = 0;
  std::vector<float> widths;
};

struct Masonry {
  Colour first;  ///< Each block's colour lies between these two.
  Colour second;
  float joint = 1;  ///< Half the gap between blocks.
  float bevel = 3;
  float wear = 1;  ///< How far edges are chipped back.
  uint64_t seed = 0;
};

void lay(Relief& wall, const Masonry& style, const std::vector<Course>& courses) {
  Random random(style.seed);
  const Field chips = tile_noise({.across = 9, .down = 9, .octaves = 2, .seed = style.seed});
  float top = 0;
  for (const Course& course : courses) {
    float left = course.shift;
    for (const float width : course.widths) {
      const Rect block =
          Rect{left, top, left + width, top + course.height, 1 + style.wear * between(random, 1, 3)}.inset(style.joint);
      const Colour colour = mix(style.first, style.second, between(random, 0, 1)) * between(random, 0.95F, 1.05F);
      const float height = between(random, 2, 3);
      wall.edit(block, [&](Texel& texel, Float2 point, CellPos place) {
        const float tone = mix(1.05F, 0.94F, (point.y - top) / course.height);
        texel.cover({colour * tone, height, style.bevel}, block.depth(point) - square(chips[place]) * style.wear);
      });
      left += width;
    }
    top += course.height;
  }
}

/// Flakes the face into shallow terraces, and gives it a fine grain.
void erode(Relief& wall, float depth, uint64_t seed) {
  const Field flakes = tile_noise({.across = 4, .down = 5, .octaves = 4, .seed = seed, .falloff = 0.6F});
  wall.edit([&](Texel& texel, Float2, CellPos place) {
    const float flake = flakes[place];
    texel.height += (ease(-0.55F, -0.4F, flake) + ease(0.3F, 0.45F, flake) - 1) * depth;
    texel.colour = texel.colour * (1 + flake * 0.045F);
  });
  wall.mottle(tile_noise({.across = 48, .down = 48, .seed = seed}), 0.025F, 0.12F);
}

void crack(Relief& wall, Float2 from, int steps, Colour colour, uint64_t seed) {
  Random random(seed);
  for (int step = 0; step < steps; ++step) {
    const Float2 to = from + Float2{between(random, -3.5F, 3.5F), between(random, 2, 4)};
    wall.line({from, to}, mix(0.65F, 0.1F, real(step) / real(steps)), {colour, 1});
    from = to;
  }
}

Relief ashlar(Colour first, Colour second) {
  Relief wall(first * 0.62F);
  lay(wall, {.first = first, .second = second, .joint = 0.6F, .bevel = 3.2F, .wear = 1.5F, .seed = 5},
      {{28, 10, {50, 34, 44}},
       {22, 34, {40, 54, 34}},
       {30, -8, {58, 30, 40}},
       {22, 22, {44, 46, 38}},
       {26, 44, {36, 40, 52}}});
  erode(wall, 0.5F, 6);
  crack(wall, {28, 51}, 7, first * 0.6F, 3);
  crack(wall, {96, 103}, 5, first * 0.6F, 8);
  return wall;
}

}  // namespace

Relief concrete() {
  const Colour grey = hex(0x9a9b99);
  Relief wall(grey * 0.72F);
  lay(wall, {.first = grey, .second = hex(0x93979b), .joint = 0.4F, .bevel = 1.8F, .wear = 0.5F, .seed = 2},
      {{64, 0, {128}}, {64, 0, {128}}});
  for (const float y : {14.F, 50.F, 78.F, 114.F})
    for (const float x : {21.F, 64.F, 107.F}) wall.disc({x, y}, 2, {grey * 0.8F, 0.6F, 1.6F});
  erode(wall, 0.18F, 11);
  wall.stain(tile_noise({.across = 12, .down = 2, .octaves = 2, .seed = 4}), 0.1F, hex(0x74746e), 0.2F);
  return wall;
}

Relief brick() {
  Relief wall(hex(0x8c7c6c));
  std::vector<Course> courses(10, {kTile / 10, 0, {32, 32, 32, 32}});
  for (int row = 0; row < 10; ++row) courses[row].shift = real(row % 2 * 16 + row % 3 + 5);
  lay(wall, {.first = hex(0xad6a50), .second = hex(0x8b5548), .joint = 0.7F, .bevel = 1.8F, .wear = 0.8F, .seed = 3},
      courses);
  erode(wall, 0.35F, 12);
  wall.stain(tile_noise({.across = 3, .down = 3, .octaves = 3, .seed = 5}), 0.25F, hex(0xb9a087), 0.25F);
  return wall;
}

Relief stone() { return ashlar(hex(0x878b91), hex(0xa09a8d)); }

Relief sandstone() {
  const Colour buff = hex(0xcdb083);
  Relief wall(buff * 0.68F);
  lay(wall, {.first = buff, .second = hex(0xc29e72), .joint = 0.4F, .bevel = 2.6F, .wear = 1.3F, .seed = 9},
      {{32, 12, {70, 58}}, {32, 48, {60, 68}}, {32, 4, {64, 64}}, {32, 34, {72, 56}}});
  wall.mottle(tile_noise({.across = 2, .down = 18, .octaves = 2, .seed = 7}), 0.035F, 0.2F);
  erode(wall, 0.35F, 21);
  crack(wall, {88, 33}, 6, buff * 0.66F, 5);
  return wall;
}

Relief rock() {
  // Each crag is a low pyramid with a tilt. The highest at a point is the surface, and where two meet is a crevice.
  Random random(12);
  const Field warp = tile_noise({.across = 6, .down = 6, .octaves = 2, .seed = 3});
  Field runner_up(kMaterialSize, kMaterialSize, -99);
  Relief wall({});
  wall.edit([](Texel& texel, Float2, CellPos) { texel.height = -99; });
  for_each_cell({0, 0}, {2, 4}, [&](CellPos cell) {
    const Float2 peak{(real(cell.x) + real(cell.y) * 0.4F + between(random, 0, 0.7F)) * kTile / 3,
                      (real(cell.y) + between(random, 0, 0.7F)) * kTile / 5};
    const Colour colour = mix(hex(0x77736f), hex(0x93846f), between(random, 0, 1));
    const Float2 grain = on_circle(between(random, -0.05F, 0.03F));
    wall.edit({peak.x - 44, peak.y - 32, peak.x + 44, peak.y + 32}, [&](Texel& texel, Float2 point, CellPos place) {
      const float along = std::abs(dot(point - peak, grain)) * 0.22F;
      const float across = std::abs(cross(point - peak, grain)) * 0.36F;
      const float height = warp[place] * 0.5F - std::max({along, across, (along + across) * 0.72F, 2.F});
      runner_up[place] = std::max(runner_up[place], std::min(height, texel.height));
      if (height > texel.height) texel = {colour, height};
    });
  });
  wall.edit([&](Texel& texel, Float2, CellPos place) {
    const float crevice = ease(0.9F, 0, texel.height - runner_up[place]);
    texel.height = texel.height * 1.7F - crevice * 1.5F;
    texel.colour = texel.colour * (1 - crevice * 0.2F);
  });
  erode(wall, 0.55F, 31);
  return wall;
}

Relief moss() {
  Relief wall = ashlar(hex(0x7c857f), hex(0x949682));
  const Field patches = tile_noise({.across = 3, .down = 3, .octaves = 3, .seed = 14});
  const Field tufts = tile_noise({.across = 36, .down = 36, .seed = 15});
  wall.edit([&](Texel& texel, Float2, CellPos place) {
    const float growth = patches[place] + tufts[place] * 0.3F + (1.7F - texel.height) * 0.25F;
    const Colour green = mix(hex(0x506b3c), hex(0x75904a), saturate(growth * 0.7F + tufts[place] * 0.3F));
    texel.cover({green, 2.2F + texel.height * 0.4F + tufts[place] * 0.5F, 2}, growth * 4 - 0.4F);
  });
  return wall;
}

Relief wood() {
  Random random(4);
  const Field grain = tile_noise({.across = 20, .down = 2, .octaves = 2, .seed = 8});
  Relief wall(hex(0x4d3828));
  constexpr float kWidth = kTile / 6;
  for (int i = 0; i < 6; ++i) {
    const float butt = real(i * 53 % kMaterialSize);
    const Rect plank = Rect{real(i) * kWidth, butt, real(i + 1) * kWidth, butt + kTile, 2}.inset(0.5F);
    const Colour colour = mix(hex(0xa57c52), hex(0x876243), between(random, 0, 1));
    wall.edit(plank, [&](Texel& texel, Float2 point, CellPos place) {
      const float figure = grain[{place.x, (place.y + i * 37) % kMaterialSize}];
      const float ring = ease(0.2F, 0, std::abs(figure));
      texel.cover({colour * (1 + figure * 0.08F - ring * 0.08F), 2 - ring * 0.3F, 1.8F}, plank.depth(point));
    });
    for (const float y : {butt - 5, butt + 5})
      for (const float x : {plank.left + 5, plank.right - 5}) wall.disc({x, y}, 1.1F, {hex(0x55504c), 2.6F});
  }
  return wall;
}

Relief marble() {
  const Colour cream = hex(0xcbc7bd);
  Relief floor(cream * 0.74F);
  lay(floor, {.first = cream, .second = cream, .joint = 0.2F, .bevel = 3, .wear = 0, .seed = 1}, {{128, 0, {128}}});
  const Rect border = Rect{0, 0, kTile, kTile, 26}.inset(7);
  const Field veins = tile_noise({.across = 2, .down = 3, .octaves = 5, .seed = 23, .falloff = 0.5F});
  floor.edit([&](Texel& texel, Float2 point, CellPos place) {
    const float vein = std::abs(veins[place]);
    const float depth = border.depth(point);
    texel.cover({hex(0x9ba3a3), texel.height}, -depth);
    texel.colour = mix(texel.colour, hex(0x83868f), ease(0.07F, 0, vein) * 0.22F + ease(0.6F, 0, vein) * 0.14F);
    texel.cover({hex(0xb79c62), 1.8F}, 1 - std::abs(depth));
  });
  return floor;
}

Relief tile() {
  Relief floor(hex(0x66716f));
  lay(floor, {.first = hex(0x7d9a9a), .second = hex(0x92a7a2), .joint = 0.5F, .bevel = 2.6F, .wear = 0.4F, .seed = 7},
      std::vector<Course>(4, {32, 0, {32, 32, 32, 32}}));
  for (const float y : {32.F, 96.F})
    for (const float x : {32.F, 96.F}) {
      const Rect diamond{x - 8, y - 8, x + 8, y + 8, 8};
      floor.plate(diamond, {hex(0x66716f), 0.5F});
      floor.plate(diamond.inset(1), {hex(0xb8b19b), 2.4F, 2});
    }
  erode(floor, 0.12F, 17);
  return floor;
}

Relief sand() {
  const Field drift = tile_noise({.across = 3, .down = 3, .octaves = 2, .seed = 19});
  const Field strength = tile_noise({.across = 3, .down = 3, .seed = 20});
  Relief ground(hex(0xc4a878));
  ground.edit([&](Texel& texel, Float2 point, CellPos place) {
    const float phase = (point.y * 7 + point.x * 2) / kTile + drift[place] * 0.55F + 8;
    const float ripple = std::abs(phase - real(static_cast<int>(phase)) - 0.5F) * 2;
    texel.height = ease(0, 1, ripple) * (1.1F + strength[place] * 0.8F);
  });
  ground.mottle(tile_noise({.across = 56, .down = 56, .seed = 2}), 0.03F, 0.1F);
  Random random(6);
  for (int pebble = 0; pebble < 14; ++pebble)
    ground.disc({between(random, 0, kTile), between(random, 0, kTile)}, between(random, 0.5F, 1.4F),
                {hex(0xb39b78), 2, 2});
  return ground;
}

Relief grass() {
  const Field lushness = tile_noise({.across = 4, .down = 4, .octaves = 2, .seed = 25});
  Relief ground(hex(0x587240));
  Random random(9);
  for (int blade = 0; blade < 900; ++blade) {
    const Float2 root{between(random, 0, kTile), between(random, 0, kTile)};
    const float lush = lushness[pixel_at(root)];
    const Colour green = mix(hex(0x587a44), hex(0x778f4e), saturate(between(random, 0.1F, 0.7F) + lush * 0.3F));
    const Float2 tip = root + on_circle(between(random, 0.6F, 0.9F) + lush * 0.2F) * between(random, 3, 6);
    ground.line({root, tip}, 0.7F, {green, between(random, 0.3F, 0.8F)});
  }
  return ground;
}

}  // namespace gridfire::assets::stonework
