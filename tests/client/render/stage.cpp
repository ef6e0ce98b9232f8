#include "tests/client/render/stage.h"

#include <map>
#include <utility>

namespace gridfire::test {
namespace {

using render::Image;
using render::Texture;

Rgb any_colour(Random& random) { return render::colour_of(static_cast<render::Pixel>(random.next())); }

Image noise(Random random, int width, int height) {
  Image image(width, height);
  for (render::Pixel& texel : image.values()) texel = render::pixel(any_colour(random));
  return image;
}

template <Image (*Paint)(Material)>
const Texture& texture(Material material) {
  static std::map<Material, Texture> made;
  if (!made.contains(material)) made.emplace(material, Paint(material));
  return made.at(material);
}

Image noisy(Material material) { return noise(Random(static_cast<uint64_t>(material)), 128, 128); }
Image plain(Material material) { return {16, 16, render::pixel(plain_colour(material))}; }

Image half_white_sky() {
  Image sky(2048, 8, render::pixel({}));
  for_each_cell({0, 0}, {1023, 7}, [&](CellPos at) { sky[at] = render::pixel({255, 255, 255}); });
  return sky;
}

}  // namespace

Rgb plain_colour(Material material) {
  const auto number = static_cast<int>(material);
  return {static_cast<uint8_t>(40 + number % 3 * 40), static_cast<uint8_t>(40 + number / 3 % 3 * 40),
          static_cast<uint8_t>(40 + number / 9 * 40)};
}

render::Scenery noisy_scenery(Layout layout) {
  return {std::make_shared<Map>(std::move(layout)), {texture<noisy>, [] { return noise(Random(1), 500, 90); }}};
}

render::Scenery plain_scenery(Layout layout) {
  return {std::make_shared<Map>(std::move(layout)), {texture<plain>, half_white_sky}};
}

Layout patchwork(Random& random, int side, bool lit) {
  Layout layout = cluttered(random, side, true);
  layout.fog = any_colour(random);
  layout.ambient = any_colour(random);
  layout.view_distance = random.between(6_fx, 32_fx);
  for (const int texels : {16, 256}) {
    layout.textures.push_back({"own", texels});
    for (int i = 0; i < texels * texels; ++i) layout.textures.back().texels.push_back(any_colour(random));
  }
  const std::array materials{Material::brick, Material::sand, Material{kFirstCustomMaterial},
                             Material{kFirstCustomMaterial + 1}};
  for (Cell& cell : layout.cells.values()) {
    cell.wall = random.pick(materials);
    if (random.chance(0.3)) cell.floor = random.pick(materials);
    if (random.chance(0.5)) cell.ceiling = random.chance(0.5) ? Material::sky : random.pick(materials);
  }
  for (int i = 0; lit && i < side; ++i) {
    const Vec2 place{random.between(0_fx, Fixed::from_int(side)), random.between(0_fx, Fixed::from_int(side))};
    layout.lights.push_back({place, random.between(1_fx, 9_fx), any_colour(random)});
  }
  return layout;
}

render::Billboard noisy_billboard(Random& random) {
  const int width = random.between(1, 90);
  const int height = random.between(1, 130);
  Image image = noise(Random(random.next()), width, height);
  for (render::Pixel& texel : image.values())
    if (random.chance(0.3)) texel &= 0xffffff;
  return {image, 0.7F, 0.9F};
}

Image picture(const render::Scene& scene, int width, int height) {
  Image image(width, height);
  render::Renderer().draw(scene, render::frame_of(image));
  return image;
}

}  // namespace gridfire::test
