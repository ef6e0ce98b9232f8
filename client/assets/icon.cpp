#include "client/assets/icon.h"

#include "client/assets/livery.h"
#include "client/assets/palette.h"
#include "client/assets/studio.h"
#include "client/assets/trooper.h"

namespace gridfire::assets {

render::Image window_icon() {
  constexpr int kSize = 64;
  constexpr int kHalf = kSize / 2;
  constexpr float kRadius = 10;
  Model model(40);
  model.rod({}, {0, 0, -13}, {0, 0, -12}, kRadius, glowing(kBlue));
  model.rod({}, {0, 0, -12}, {0, 0, -11}, kRadius - 0.7F, {.colour = hex(0x161d33), .gloss = 0, .glow = 0.9F});
  add_helmet(model, Place{}.at({0.3F, -0.6F, 0}).pitched(8).yawed(-22));
  Dyes dyes = dyes_of(Livery::orange);
  dyes[static_cast<size_t>(Dye::visor)] = kPlasma;
  const Exposure exposure = photograph(model, {.eye = {0, 0, 1000}, .scale = (kHalf - 1) / kRadius});

  const render::Image badge = developed(exposure, dyes);
  render::Image icon(kSize, kSize);
  icon.for_each_position([&](CellPos at) {
    const CellPos source{at.x - kHalf - exposure.corner.x, at.y - kHalf - exposure.corner.y};
    if (badge.contains(source)) icon[at] = badge[source];
  });
  return icon;
}

}  // namespace gridfire::assets
