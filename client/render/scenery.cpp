#include "client/render/scenery.h"

#include <algorithm>
#include <utility>

namespace gridfire::render {
namespace {

std::array<bool, 256> materials_in(const Layout& layout) {
  std::array<bool, 256> used{};
  const auto use = [&](Material material) { used[static_cast<size_t>(material)] = true; };
  const auto use_cell = [&](Cell cell) {
    use(cell.wall);
    use(cell.floor);
    use(cell.ceiling);
  };
  use_cell({});  // What lies outside the grid.
  for (const Cell cell : layout.cells.values()) use_cell(cell);
  for (const Wall& wall : layout.walls) use(wall.material);
  for (const Pillar& pillar : layout.pillars) use(pillar.material);
  return used;
}

}  // namespace

Scenery::Scenery(std::shared_ptr<const Map> map, const Artwork& artwork) : map_(std::move(map)), light_(*map_) {
  const Layout& layout = map_->layout();
  const std::array<bool, 256> used = materials_in(layout);
  for (size_t number = 0; number < used.size(); ++number) {
    if (!used[number]) continue;
    const auto material = static_cast<Material>(number);
    if (material == Material::sky) {
      sky_.emplace(artwork.sky(), Fog(layout.fog, layout.view_distance));
    } else if (number < kFirstCustomMaterial) {
      textures_[number] = &artwork.material(material);
    } else {
      own_textures_.push_back(std::make_unique<Texture>(image_of(layout.textures[number - kFirstCustomMaterial])));
      textures_[number] = own_textures_.back().get();
    }
  }
}

}  // namespace gridfire::render
