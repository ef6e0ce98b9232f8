// Photographs a model. Every model gets the same lights and the same ink outline, so that they belong together.
#pragma once

#include "client/assets/exposure.h"
#include "client/assets/raster.h"

namespace gridfire::assets {

/// The picture is as large as the model, with a transparent border.
[[nodiscard]] Exposure photograph(const Model& model, const Camera& camera);

/// For a sprite: the model stands on y = 0, and is measured in hundredths of a cell.
[[nodiscard]] Exposure photograph_standing(const Model& model);
[[nodiscard]] Sprite sprite_of(const Model& model, bool glows);

}  // namespace gridfire::assets
