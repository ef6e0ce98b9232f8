// Sceneries for tests, with pictures that are quick to make and easy to recognise.
#pragma once

#include "client/render/renderer.h"
#include "tests/support/worlds.h"

namespace gridfire::test {

/// Each material is noise, so that a texel out of place shows.
render::Scenery noisy_scenery(Layout layout);

/// Each material is one colour, and the sky is white on the half that is centred on +y and black on the other.
render::Scenery plain_scenery(Layout layout);

Rgb plain_colour(Material material);

/// `cluttered` with shapes, and with a patchwork of floors, ceilings, sky and textures of its own.
Layout patchwork(Random& random, int side, bool lit);

/// Noise with holes in it.
render::Billboard noisy_billboard(Random& random);

inline render::Camera camera_at(double x, double y, Angle facing, float field_of_view = 90) {
  return {point(x, y), direction(facing), field_of_view};
}

render::Image picture(const render::Scene& scene, int width, int height);

}  // namespace gridfire::test
