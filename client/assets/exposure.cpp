#include "client/assets/exposure.h"

namespace gridfire::assets {

render::Image developed(const Exposure& exposure, const Dyes& dyes) {
  render::Image image(exposure.spots.width(), exposure.spots.height());
  auto dyed = exposure.dyed.begin();
  image.for_each_position([&](CellPos at) {
    auto [colour, coverage] = exposure.spots[at];
    if (coverage == 0) return;
    for (; dyed != exposure.dyed.end() && dyed->at == at; ++dyed)
      colour += dyed->light * dyes[static_cast<size_t>(dyed->dye)];
    image[at] = to_pixel(colour * (1 / coverage), coverage);
  });
  return image;
}

Sprite sprite_of(const Exposure& exposure, const Dyes& dyes) {
  const render::Image soft = developed(exposure, dyes);
  const int reach = std::max(-exposure.corner.x, exposure.corner.x + soft.width());
  render::Image image(2 * reach, soft.height());
  soft.for_each_position([&](CellPos at) {
    if (render::alpha_of(soft[at]) > 100)
      image[at + CellPos{reach + exposure.corner.x, 0}] = render::pixel(render::colour_of(soft[at]));
  });
  return {.image = std::move(image),
          .width = real(2 * reach) / kSpriteScale,
          .height = real(soft.height()) / kSpriteScale,
          .elevation = real(-exposure.corner.y - soft.height()) / kSpriteScale};
}

}  // namespace gridfire::assets
