// A map prepared for drawing: its textures, its sky and its baked light.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "client/render/light_grid.h"
#include "client/render/sky.h"
#include "client/render/texture.h"

namespace gridfire::render {

/// The pictures that all maps share. Only those that a map uses are asked for.
struct Artwork {
  std::function<const Texture&(Material)> material;  ///< The texture must outlive the scenery.
  std::function<Image()> sky;                        ///< A panorama of a full turn, from the zenith to the horizon.
};

/// It never changes, so one thread can make the next map's while others draw this one's.
class Scenery {
 public:
  Scenery(std::shared_ptr<const Map> map, const Artwork& artwork);

  const Map& map() const { return *map_; }
  const LightGrid& light() const { return light_; }

  /// Of any material in the map but the sky.
  const Texture& texture(Material material) const { return *textures_[static_cast<size_t>(material)]; }

  /// Nothing if the whole map has a roof.
  const std::optional<Sky>& sky() const { return sky_; }

 private:
  std::shared_ptr<const Map> map_;
  LightGrid light_;
  std::vector<std::unique_ptr<Texture>> own_textures_;
  std::array<const Texture*, 256> textures_{};
  std::optional<Sky> sky_;
};

}  // namespace gridfire::render
