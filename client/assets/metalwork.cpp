#include "client/assets/metalwork.h"

#include "client/assets/palette.h"

namespace gridfire::assets::metalwork {
namespace {

constexpr Colour kGap = hex(0x2e343f);
constexpr Colour kFrame = hex(0x5b6575);
constexpr Colour kCladding = hex(0xb4bcc3);
constexpr Rect kWhole{0, 0, kTile, kTile};

/// A bolt in each corner of the rectangle.
void bolt(Relief& wall, Rect corners, float height) {
  for (const float y : {corners.top, corners.bottom})
    for (const float x : {corners.left, corners.right}) {
      wall.disc({x, y}, 2.3F, {kFrame * 0.85F, height - 0.6F});
      wall.disc({x, y}, 1.5F, {kSteel * 1.15F, height + 1, 1.6F});
    }
}

void vent(Relief& wall, Rect area, int slats, Colour colour) {
  wall.plate(area, {kGap, 0});
  const float pitch = (area.bottom - area.top - 1) / real(slats);
  for (int slat = 0; slat < slats; ++slat) {
    const float top = area.top + 1.5F + real(slat) * pitch;
    wall.plate({area.left + 1, top, area.right - 1, top + pitch - 2}, {colour, 1.6F});
  }
}

void light_strip(Relief& wall, Rect area, Colour colour) {
  wall.plate(area.inset(-1.5F), {kGap, 1});
  wall.plate(area, {colour, 1.5F, 1, 1});
  wall.plate(area.inset(1), {mix(colour, kWhite, 0.65F), 1.5F, 1, 1});
}

/// Paints diagonal warning stripes. `period` must divide the tile.
void stripe(Relief& wall, Rect area, int period) {
  wall.edit(area, [&](Texel& texel, Float2, CellPos place) {
    const float from_middle = std::abs(real((place.x + place.y) % period - period / 2));
    texel.colour = mix(hex(0x3b3e46), kCaution * 0.9F, saturate((from_middle - real(period) / 4) * 0.7F + 0.5F));
  });
}

/// Scuffs and dirties the metal, and chips the paint from whatever stands higher than `exposed`.
Relief weathered(Relief wall, float exposed, uint64_t seed) {
  const Field wear = tile_noise({.across = 5, .down = 5, .octaves = 4, .seed = seed, .falloff = 0.75F});
  const Field streaks = tile_noise({.across = 24, .down = 2, .seed = seed});
  wall.edit([&](Texel& texel, Float2, CellPos place) {
    if (texel.glow > 0) return;
    const float chip = texel.height > exposed ? ease(1, 1.2F, wear[place]) : 0;
    texel.colour = mix(texel.colour * (1 + wear[place] * 0.03F + streaks[place] * 0.025F), kSteel, chip * 0.55F);
    texel.height -= chip * 0.3F;
  });
  return wall;
}

/// The rails along the top and bottom of a clad wall, which run on from one cell to the next.
Relief railed_wall() {
  Relief wall(kGap);
  wall.plate({0.5F, 0, 127.5F, 11}, {kFrame, 3.5F, 2});
  wall.plate({0.5F, 106, 127.5F, kTile}, {kFrame, 3.5F, 2});
  for (const float left : {12.F, 76.F}) vent(wall, {left, 111, left + 40, 123, 1}, 3, kFrame);
  return wall;
}

Relief team_wall(Colour paint, Colour light) {
  Relief wall = railed_wall();
  light_strip(wall, {24, 4, 104, 7}, light);
  for (const float left : {-11.F, 0.5F}) wall.plate({left, 12, left + 10.5F, 105}, {kCladding * 0.9F, 3, 2});
  wall.plate({12, 12, 116, 105, 7}, {paint * 0.82F, 2.6F, 2});
  wall.plate({20, 20, 108, 97, 8}, {paint, 1.4F, 2});
  bolt(wall, {5.5F, 19, 122.5F, 98}, 3);
  return wall;
}

/// `depth` says how far inside the emblem a point is, given from the middle of a team's wall.
void emblazon(Relief& wall, Colour colour, float (*depth)(Float2)) {
  const Rect emblem{40, 25, 88, 93};
  wall.edit(emblem, [&](Texel& texel, Float2 point, CellPos) {
    texel.cover({colour, 2}, std::min(depth(point - Float2{64, 59}) * 0.8F, emblem.depth(point)));
  });
}

}  // namespace

Relief crate() {
  const Colour olive = hex(0x7f8a62);
  Relief box(kGap);
  box.plate(kWhole.inset(0.6F), {olive * 0.9F, 4, 2.5F});
  box.plate(Rect{0, 0, kTile, kTile, 18}.inset(13), {olive * 0.85F, 0.5F, 2.5F});
  for (int rib = 0; rib < 5; ++rib) {
    const float left = 21 + real(rib) * 18;
    box.plate({left, 20, left + 14, 108, 3}, {olive * 1.05F, 2.6F, 3});
  }
  box.plate({36, 50, 92, 78, 4}, {kFrame, 4, 2});
  stripe(box, {41, 55, 87, 63}, 16);
  box.plate({41, 67, 70, 73}, {kCladding, 4});
  light_strip(box, {78, 68, 86, 72}, hex(0x8cff7a));
  for (const float y : {0.F, 104.F})
    for (const float x : {0.F, 104.F}) box.plate(Rect{x, y, x + 24, y + 24, 4}.inset(0.6F), {kFrame, 5.5F, 2});
  bolt(box, kWhole.inset(12), 5.5F);
  return weathered(std::move(box), 2, 1);
}

Relief steel() {
  Relief wall(kGap * 1.5F);
  float tone = 0.98F;
  for (const Rect sheet : {Rect{0, 0, 80, 64, 3}, {80, 0, 128, 64, 3}, {-16, 64, 32, 128, 3}, {32, 64, 112, 128, 3}}) {
    wall.plate(sheet.inset(0.5F), {kSteel * tone, 2, 2});
    bolt(wall, sheet.inset(7), 2);
    tone -= 0.028F;
  }
  wall.plate({50, 82, 94, 110, 5}, {kSteel * 0.85F, 1, 1.5F});
  wall.stain(tile_noise({.across = 5, .down = 3, .octaves = 3, .seed = 6}), 0.35F, hex(0x7d6d5f), 0.25F);
  return weathered(std::move(wall), 1, 2);
}

Relief panel() {
  Relief wall = railed_wall();
  light_strip(wall, {44, 4, 84, 7}, kPlasma);
  for (const float left : {0.F, 64.F}) {
    wall.plate(Rect{left, 11.5F, left + 64, 78, 4}.inset(0.6F), {kCladding, 3, 2});
    wall.plate(Rect{left, 78, left + 64, 105.5F, 4}.inset(0.6F), {kSteel, 2.6F, 2});
    wall.plate({left + 1, 83, left + 63, 86}, {hex(0x55869a), 2.6F});
  }
  wall.plate({10, 21, 54, 68, 7}, {kCladding * 0.94F, 1.8F, 1.5F});
  vent(wall, {76, 22, 116, 39, 2}, 4, kSteel);
  wall.plate({76, 62, 94, 68}, {kFrame, 3});
  wall.plate({97, 62, 103, 68}, {kCaution * 0.9F, 3});
  return weathered(std::move(wall), 2, 3);
}

Relief circuit() {
  const Colour board = hex(0x2f4658);
  Relief wall(kGap);
  wall.plate(kWhole, {kFrame, 3.5F, 2});
  wall.plate(Rect{0, 0, kTile, kTile, 14}.inset(7), {board, 0, 2});
  // One quarter's tracks, mirrored to make the other three.
  for (const Float2 mirror : {Float2{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
    const auto at = [&](float x, float y) { return Float2{64 + mirror.x * x, 64 + mirror.y * y}; };
    const Layer live{kPlasma, 0.5F, 1, 1};
    const Layer idle{hex(0x4a7a8e), 0.8F};
    wall.line({at(18, 4), at(34, 4), at(42, 12), at(56, 12)}, 0.9F, live);
    wall.line({at(5, 18), at(5, 32), at(13, 40), at(13, 56)}, 0.9F, live);
    wall.line({at(15, 15), at(32, 32), at(32, 42)}, 0.8F, live);
    wall.disc(at(32, 44), 2.4F, live);
    wall.line({at(18, 10), at(28, 10), at(39, 21), at(48, 21)}, 0.9F, idle);
    wall.line({at(11, 18), at(11, 26), at(22, 37), at(22, 49)}, 0.9F, idle);
    for (const Float2 pad : {at(48, 21), at(22, 49), at(0, 48), at(50, 0)}) wall.disc(pad, 2.2F, idle);
    for (const float y : {31.F, 36.F, 41.F}) wall.line({at(41, y), at(49, y)}, 1.4F, {kFrame, 2, 1.5F});
  }
  const Rect core{45, 45, 83, 83, 9};
  wall.plate(core, {kFrame, 4, 2.5F});
  wall.plate(core.inset(6), {kPlasma, 2, 1, 1});
  wall.plate(core.inset(8), {board * 0.8F, 3});
  wall.plate({57, 57, 71, 71, 7}, {mix(kPlasma, kWhite, 0.7F), 3, 1, 1});
  bolt(wall, kWhole.inset(6), 3.5F);
  return weathered(std::move(wall), 2, 4);
}

Relief hazard() {
  Relief wall(kGap);
  wall.plate({0, 14, kTile, 114}, {kFrame, 2});
  stripe(wall, {0, 14, kTile, 114}, 64);
  for (const float top : {0.F, 113.F}) wall.plate({0.4F, top, 127.6F, top + 15}, {kFrame * 1.1F, 4, 2});
  for (const float side : {16.F, 48.F}) bolt(wall, {side, 7.5F, kTile - side, 120.5F}, 4);
  wall.stain(tile_noise({.across = 4, .down = 4, .octaves = 3, .seed = 9}), 0, hex(0x6b6557), 0.25F);
  return weathered(std::move(wall), 1, 5);
}

Relief grate() {
  const Colour iron = hex(0x7a8491);
  Relief floor(kGap * 1.4F);
  for_each_cell({0, 0}, {1, 1}, [&](CellPos quarter) {
    const Float2 corner{real(quarter.x) * 64, real(quarter.y) * 64};
    const Rect sheet{corner.x, corner.y, corner.x + 64, corner.y + 64, 3};
    floor.plate(sheet.inset(0.5F), {iron, 2.2F, 2});
    floor.plate(sheet.inset(7), {iron * 0.9F, 1.5F});
    for_each_cell({0, 0}, {2, 5}, [&](CellPos slot) {
      const Float2 at = corner + Float2{10 + real(slot.x) * 15.5F, 10 + real(slot.y) * 8};
      floor.plate({at.x, at.y, at.x + 13, at.y + 4, 1.5F}, {hex(0x48505d), 0.3F});
    });
    bolt(floor, sheet.inset(4.5F), 2);
  });
  return weathered(std::move(floor), 1, 6);
}

Relief lamp() {
  Relief ceiling(kGap);
  ceiling.plate(kWhole.inset(0.6F), {kSteel, 3, 2});
  ceiling.plate(Rect{0, 0, kTile, kTile, 18}.inset(13), {kFrame, 1, 2});
  for (const float left : {20.F, 50.F, 80.F}) {
    const Rect diffuser{left, 20, left + 28, 108, 5};
    ceiling.plate(diffuser, {hex(0xffe9bd), 2, 1, 1});
    ceiling.plate(diffuser.inset(3), {hex(0xfff6e0), 2, 1, 1});
    ceiling.plate(diffuser.inset(7), {kWhite, 2, 1, 1});
  }
  bolt(ceiling, kWhole.inset(8), 3);
  return weathered(std::move(ceiling), 2, 7);
}

Relief door() {
  Relief leaf(kGap);
  leaf.plate(kWhole, {kFrame, 2, 2});
  leaf.plate({0, 0, 17, kTile}, {kFrame, 4, 2});
  stripe(leaf, {2, 2, 15, 126}, 32);
  for (const float top : {5.F, 80.F}) {
    const Rect armour{22, top, 123, top + 43, 8};
    leaf.plate(armour, {kCladding, 4.5F, 2.5F});
    leaf.plate({36, top + 11, 109, top + 32, 6}, {kSteel, 3, 2});
    bolt(leaf, armour.inset(8), 4.5F);
  }
  leaf.plate({22, 52, 123, 76, 4}, {kGap, 0.5F, 2});
  // The arrows point the way that the door slides.
  for (const float x : {54.F, 68.F, 82.F}) leaf.line({{x, 57}, {x + 7, 64}, {x, 71}}, 1.9F, {hex(0x7dffb0), 1, 1, 1});
  leaf.plate({27, 55, 35, 73, 2}, {kSteel, 4, 2});
  vent(leaf, {100, 55, 119, 73}, 4, kFrame);
  return weathered(std::move(leaf), 2, 8);
}

// The teams' walls are duller than their armour, so that a player stands out against their own side.

Relief orange() {
  Relief wall = team_wall(hex(0xcf8538), kEmber);
  emblazon(wall, hex(0x463c3c), [](Float2 point) {
    const float drop = point.y - std::abs(point.x) * 0.8F + 10;
    return 6 - std::abs(std::abs(drop) - 11);
  });
  return weathered(std::move(wall), 1, 9);
}

Relief blue() {
  Relief wall = team_wall(hex(0x4169ab), hex(0x6fb4ff));
  emblazon(wall, kCeramic * 0.92F, [](Float2 point) {
    const float drop = std::abs(point.y + point.x * 0.5F);
    return 4.6F - std::min(drop, std::abs(drop - 16));
  });
  return weathered(std::move(wall), 1, 10);
}

}  // namespace gridfire::assets::metalwork
