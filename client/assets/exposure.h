// A lit picture of a model before it becomes pixels, in which some colours are still to be chosen.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "client/assets/sprite.h"
#include "client/assets/vector.h"

namespace gridfire::assets {

enum class Dye : uint8_t { armour, gear, chevron, stripe, visor, none };

/// A colour for each Dye.
using Dyes = std::array<Colour, static_cast<size_t>(Dye::none)>;

struct Exposure {
  struct Spot {
    Colour colour;  ///< Already multiplied by `coverage`.
    float coverage = 0;
  };

  /// Light that is added to a spot once it has been multiplied by a dye.
  struct Dyed {
    CellPos at;
    Dye dye{};
    Colour light;
  };

  Grid<Spot> spots;
  std::vector<Dyed> dyed;  ///< In the order of their spots.
  CellPos corner;          ///< Of the top left spot, in the camera's picture.
};

/// The picture with soft edges, in straight alpha.
[[nodiscard]] render::Image developed(const Exposure& exposure, const Dyes& dyes = {});

/// Sprites are drawn at this many pixels to a cell.
constexpr float kSpriteScale = 216;

/// The picture with hard edges. The camera's picture must have its origin on the floor, under the sprite's middle.
[[nodiscard]] Sprite sprite_of(const Exposure& exposure, const Dyes& dyes = {});

}  // namespace gridfire::assets
