#include "client/assets/studio.h"

#include <array>
#include <span>
#include <utility>

#include "client/assets/field.h"
#include "client/assets/palette.h"

namespace gridfire::assets {
namespace {

constexpr Float3 kKeyLight{-0.46F, 0.70F, 0.55F};
constexpr Float3 kRimLight{0.86F, 0.36F, -0.36F};
constexpr Colour kSunlit{1.14F, 1.08F, 1.F};
constexpr Colour kShaded{0.47F, 0.47F, 0.6F};
constexpr Colour kRim{0.42F, 0.56F, 0.7F};

constexpr float kInkStrength = 0.72F;

/// How far, in the model's units, one surface must stand before another to be outlined, and to shade it fully.
constexpr float kOutlineDepth = 1.4F;
constexpr float kShadowDepth = 3;

/// How far a shadow falls, in the same units.
constexpr float kShadowReach = 0.5F;

/// A surface's colour is its own times `diffuse`, plus `shine`.
struct Lighting {
  Colour diffuse;
  Colour shine;
};

Lighting light(const Finish& finish, Float3 bent_normal, Float3 to_eye, float shadow) {
  const float size = length(bent_normal) + 1e-6F;
  const Float3 normal = bent_normal * (1 / size);
  const float facing = saturate(dot(normal, to_eye));
  const Float3 mirrored = normal * (2 * facing) - to_eye;
  const float open = 1 - shadow;

  const float sun = ease(-0.25F, 0.95F, dot(normal, kKeyLight));
  const float worn_edge = saturate((0.95F - size) * 5) * (0.25F + sun);
  const float glint = square(square(square(saturate(dot(mirrored, kKeyLight)))));
  const float sky = ease(0, 0.6F, mirrored.y) * (0.05F + 0.2F * square(1 - facing));
  const float rim = ease(0.15F, 0.85F, dot(normal, kRimLight)) * (1 - facing);

  const Lighting lit{mix(kShaded, kSunlit, sun * open) * (1 - shadow * 0.45F + worn_edge * 0.14F),
                     (kWhite * ((glint * 0.55F + sky + worn_edge * 0.18F) * finish.gloss) + kRim * rim) * open};
  if (finish.glow == 0) return lit;
  const float core = square(square(saturate(dot(normal, unit(to_eye + kKeyLight)))));
  return {mix(lit.diffuse, kWhite, finish.glow), mix(lit.shine, kWhite * (square(core) * finish.gloss), finish.glow)};
}

/// The mean nearness of the model around each block of pixels. What lies behind that is in a hollow.
class Surroundings {
 public:
  Surroundings(const Raster& raster, int reach) : reach_(reach) {
    Field nearness(raster.samples.width() / kSamples, raster.samples.height() / kSamples);
    Field weight = nearness;
    nearness.for_each_position([&](CellPos at) {
      nearness[at] = raster.samples[{at.x * kSamples, at.y * kSamples}].nearness;
      weight[at] = nearness[at] > 0 ? 1 : 0;
    });
    nearness_ = blurred(std::move(nearness), reach);
    weight_ = blurred(std::move(weight), reach);
  }

  /// How much nearer than `nearness` they are. Looking a little towards the key light makes parts cast shadows.
  float rise(CellPos at, float nearness) const {
    const CellPos towards_light = at + CellPos{-reach_ / 4, -reach_ / 2};
    return nearness_[towards_light] - nearness * weight_[towards_light];
  }

 private:
  int reach_;
  Field nearness_;
  Field weight_;
};

class Photographer {
 public:
  Photographer(const Model& model, const Camera& camera)
      : model_(model),
        camera_(camera),
        line_(static_cast<int>(std::lround(camera.line * kSamples))),
        margin_(static_cast<int>(std::ceil(camera.scale * kShadowReach + camera.line + 1))),
        raster_(rasterise(model, camera, margin_)),
        surroundings_(raster_, margin_) {}

  Exposure expose() const {
    const CellPos trim{margin_ - 1, margin_ - 1};
    Exposure exposure{
        .spots = {raster_.samples.width() / kSamples - 2 * trim.x, raster_.samples.height() / kSamples - 2 * trim.y},
        .corner = raster_.corner + trim};
    exposure.spots.for_each_position([&](CellPos spot) { expose_spot(exposure, spot, spot + trim); });
    return exposure;
  }

 private:
  /// The change of nearness for one unit of the model's depth.
  float per_unit(float nearness) const { return square(nearness) / camera_.eye.z; }

  /// Whether the surface drops away beside the sample. A mere slope cancels out between the two sides.
  bool on_outline(const Sample& sample) const {
    const ptrdiff_t down = ptrdiff_t{line_} * raster_.samples.width();
    const Sample* const here = &sample;
    const float beside =
        std::min(here[-line_].nearness + here[line_].nearness, here[-down].nearness + here[down].nearness);
    return 2 * sample.nearness - beside > kOutlineDepth * per_unit(sample.nearness);
  }

  /// A pixel's samples of one part are lit together, which is most of the cost.
  void expose_spot(Exposure& exposure, CellPos spot, CellPos pixel) const {
    struct Patch {
      int finish;
      CellPos first_sample;
      int samples;
      int inked;
    };
    std::array<Patch, kSamples * kSamples> patches;
    Patch* end = patches.data();
    const CellPos first{pixel.x * kSamples, pixel.y * kSamples};
    for_each_cell(first, first + CellPos{kSamples - 1, kSamples - 1}, [&](CellPos at) {
      const Sample& sample = raster_.samples[at];
      if (sample.facet < 0) return;
      const int finish = raster_.facets[sample.facet].finish;
      if (end == patches.data() || end[-1].finish != finish) *end++ = {finish, at, 0, 0};
      ++end[-1].samples;
      end[-1].inked += on_outline(sample) ? 1 : 0;
    });

    constexpr float kShare = 1.F / (kSamples * kSamples);
    Exposure::Spot& sum = exposure.spots[spot];
    for (const Patch& patch : std::span(patches.data(), end)) {
      const Finish& finish = model_.finishes()[patch.finish];
      const Lighting lighting = light_at(patch.first_sample, finish);
      const float coverage = real(patch.samples) * kShare;
      const float ink = finish.glow < 1 ? real(patch.inked) * kShare * kInkStrength : 0;
      const Colour diffuse = finish.colour * lighting.diffuse * (coverage - ink);
      if (finish.dye == Dye::none)
        sum.colour += diffuse;
      else
        exposure.dyed.push_back({spot, finish.dye, diffuse});
      sum.colour += lighting.shine * (coverage - ink) + kInk * ink;
      sum.coverage += coverage;
    }
  }

  Lighting light_at(CellPos at, const Finish& finish) const {
    const auto [nearness, facet] = raster_.samples[at];
    const CellPos pixel{at.x / kSamples, at.y / kSamples};
    const float shadow = surroundings_.rise(pixel, nearness) / (kShadowDepth * per_unit(nearness));
    return light(finish, raster_.facets[facet].normal_at(middle_of(at), nearness), to_eye(pixel), saturate(shadow));
  }

  Float3 to_eye(CellPos pixel) const {
    const Float2 on_plane = middle_of(pixel + raster_.corner) * (1 / camera_.scale);
    return unit(camera_.eye - Float3{on_plane.x, -on_plane.y, 0});
  }

  const Model& model_;
  Camera camera_;
  int line_;    ///< In samples.
  int margin_;  ///< In pixels: as far as shadows reach.
  Raster raster_;
  Surroundings surroundings_;
};

}  // namespace

Exposure photograph(const Model& model, const Camera& camera) { return Photographer(model, camera).expose(); }

Exposure photograph_standing(const Model& model) {
  // From a player's eye, at the range of a fight.
  return photograph(model, {.eye = {0, 50, 320}, .scale = kSpriteScale / 100});
}

Sprite sprite_of(const Model& model, bool glows) {
  Sprite sprite = sprite_of(photograph_standing(model));
  sprite.glows = glows;
  return sprite;
}

}  // namespace gridfire::assets
