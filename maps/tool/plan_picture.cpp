#include "maps/tool/plan_picture.h"

#include <array>
#include <map>

#include "client/assets/materials.h"
#include "client/assets/props.h"
#include "client/render/light_grid.h"
#include "client/render/texture.h"
#include "maps/formats/flood.h"
#include "maps/tool/canvas.h"

namespace gridfire::maps {
namespace {

constexpr Rgb kInk{14, 16, 22};
constexpr Rgb kWhite{255, 255, 255};
constexpr Rgb kDoorColour{255, 204, 64};
constexpr Rgb kPickupColour{96, 232, 128};
constexpr auto kTeamColours = std::to_array<Rgb>({{240, 240, 240}, {255, 154, 36}, {72, 132, 255}});

// In cells.
constexpr double kWallRadius = 0.07;
constexpr double kRimWidth = 0.14;

// The least pixels along a cell at which each can be made out.
constexpr int kScaleForEdges = 6;
constexpr int kScaleForPictures = 14;

/// Each material that a plan uses, shrunk to about a cell's pixels, and its mean colour.
class Swatches {
 public:
  Swatches(const Layout& layout, int scale) : layout_(layout), scale_(scale) {}

  Rgb mean(Material material) { return swatch(material).mean; }

  Rgb at(Material material, CellPos pixel) {
    const render::Image& image = swatch(material).image;
    const auto texel = [&](int along) { return (2 * (along % scale_) + 1) * image.width() / (2 * scale_); };
    return render::colour_of(image[{texel(pixel.x), texel(pixel.y)}]);
  }

 private:
  struct Swatch {
    render::Image image;
    Rgb mean;
  };

  const Swatch& swatch(Material material) {
    Swatch& found = swatches_[static_cast<size_t>(material)];
    if (found.image.width() > 0) return found;
    const int custom = static_cast<int>(material) - kFirstCustomMaterial;
    found.image = custom < 0 ? assets::material(material) : render::image_of(layout_.textures[custom]);
    while (found.image.width() >= 2 * scale_) found.image = render::halved(found.image);
    render::Image smallest = found.image;
    while (smallest.width() > 1) smallest = render::halved(smallest);
    found.mean = render::colour_of(smallest[{0, 0}]);
    return found;
  }

  const Layout& layout_;
  int scale_;
  std::array<Swatch, 256> swatches_;
};

enum class Ground : uint8_t { wall, unreached, cut_off, reached };

/// Which pixels can be reached from a spawn. Where thin walls would be drawn too wide to tell, all floor counts.
Grid<Ground> ground_of(const Map& map, Canvas& canvas) {
  const int scale = canvas.scale();
  const bool can_tell = scale >= kScaleForEdges || map.segments().empty();
  Grid<Ground> ground(canvas.picture().width(), canvas.picture().height(),
                      can_tell ? Ground::unreached : Ground::reached);
  ground.for_each_position([&](CellPos pixel) {
    if (map.is_solid({pixel.x / scale, pixel.y / scale})) ground[pixel] = Ground::wall;
  });
  if (!can_tell) return ground;
  for (const Segment& segment : map.segments())
    canvas.cover(point_of(segment.from), point_of(segment.to), 0, [&](CellPos pixel, double share) {
      if (share > 0.4) ground[pixel] = Ground::wall;
    });
  flood(ground, Ground::unreached, Ground::reached, [&](auto&& start) {
    for (const Spawn& spawn : map.layout().spawns) start(canvas.pixel_at(point_of(spawn.position)));
  });
  // What is then left are slivers, such as those between an outline and the solid cells behind it.
  flood(ground, Ground::unreached, Ground::cut_off, [&](auto&& start) {
    map.layout().cells.for_each_position([&](CellPos at) {
      if (map.contents(at) == empty_cell) start(canvas.pixel_at(point_of(centre_of(at))));
    });
  });
  return ground;
}

/// A little of the unlit colour is kept, so that the darkest corner can still be read.
Rgb lit(Rgb colour, render::Gain gain) {
  const auto channel = [](uint8_t value, int factor) {
    return static_cast<uint8_t>(std::min(255.0, value * (0.12 + 0.72 * factor / render::Gain::kOne)));
  };
  return {channel(colour.r, gain.r), channel(colour.g, gain.g), channel(colour.b, gain.b)};
}

Rgb edge_colour(Rgb material) { return blended(material, kWhite, 0.45); }

/// Whether a pixel of a solid cell is near a side or a corner that faces floor.
bool is_on_rim(const Map& map, const Grid<Ground>& ground, CellPos pixel, int scale) {
  const int width = std::max(1, static_cast<int>(kRimWidth * scale));
  bool found = false;
  for_each_cell({-1, -1}, {1, 1}, [&](CellPos way) {
    const CellPos near = pixel + CellPos{way.x * width, way.y * width};
    found = found || (ground.contains(near) && ground[near] >= Ground::cut_off);
  });
  return found && map.is_solid({pixel.x / scale, pixel.y / scale});
}

void draw_cells(const Map& map, Swatches& swatches, Canvas& canvas) {
  const int scale = canvas.scale();
  const Grid<Ground> ground = ground_of(map, canvas);
  const render::LightGrid light(map);
  const Doors doors;
  ground.for_each_position([&](CellPos pixel) {
    const Cell cell = map.cell({pixel.x / scale, pixel.y / scale});
    Rgb& colour = canvas.picture()[pixel];
    if (ground[pixel] == Ground::reached)
      colour = lit(swatches.at(cell.floor, pixel), light.at(vec2_of(canvas.middle_of(pixel)), doors));
    else if (ground[pixel] == Ground::cut_off)
      colour = blended(kInk, swatches.at(cell.floor, pixel), 0.35);
    else if (scale >= kScaleForEdges && is_on_rim(map, ground, pixel, scale))
      colour = edge_colour(swatches.mean(cell.wall));
    else
      colour = blended(kInk, swatches.mean(cell.kind == CellKind::solid ? cell.wall : cell.floor), 0.1);
  });
}

void draw_shapes(const Map& map, Swatches& swatches, Canvas& canvas) {
  const bool has_edges = canvas.scale() >= kScaleForEdges;
  const auto draw_walls = [&](double radius, auto&& colour) {
    for (const Segment& segment : map.segments())
      canvas.line(point_of(segment.from), point_of(segment.to), radius, colour(segment.material));
  };
  draw_walls(kWallRadius + (has_edges ? 1.0 / canvas.scale() : 0), [](Material /*material*/) { return kInk; });
  if (has_edges) draw_walls(kWallRadius, [&](Material material) { return edge_colour(swatches.mean(material)); });
  for (const Pillar& pillar : map.layout().pillars) {
    const double radius = pillar.radius.to_double();
    const Rgb colour = swatches.mean(pillar.material);
    if (has_edges) canvas.disc(point_of(pillar.centre), radius, edge_colour(colour));
    canvas.disc(point_of(pillar.centre), radius - (has_edges ? kRimWidth : 0), blended(kInk, colour, 0.1));
  }
  map.layout().cells.for_each_position([&](CellPos at) {
    if (!is_door(map.cell(at).kind)) return;
    const Segment panel = *Doors().panel(map, at);
    const Point inset = point_of(panel.to - panel.from) * kWallRadius;
    canvas.line(point_of(panel.from) + inset, point_of(panel.to) - inset, kWallRadius, kDoorColour);
  });
}

void draw_spawn(Spawn spawn, Canvas& canvas) {
  const Point centre = point_of(spawn.position);
  const Point nose = centre + point_of(direction(spawn.facing) * 0.42_fx);
  const Rgb colour = kTeamColours[static_cast<size_t>(spawn.team)];
  canvas.line(centre, nose, 0.1, kInk);
  canvas.disc(centre, 0.29, kInk);
  canvas.line(centre, nose, 0.055, colour);
  canvas.disc(centre, 0.24, colour);
}

/// Draws each thing as the game does, on a disc of the colour that `backing` gives it, or as that disc alone.
void draw_things(const auto& things, auto kind, auto&& sprite, double size, auto&& backing, Canvas& canvas) {
  std::map<int, render::Image> images;
  for (const auto& thing : things) {
    const Point centre = point_of(thing.position);
    canvas.disc(centre, size * 0.55, backing(thing));
    if (canvas.scale() < kScaleForPictures) continue;
    canvas.disc(centre, size * 0.5, kInk, 0.85);
    render::Image& image = images[static_cast<int>(thing.*kind)];
    if (image.width() == 0) image = sprite(thing.*kind).image;
    canvas.stamp(image, centre, size * 0.85);
  }
}

}  // namespace

Picture plan_picture(const Map& map, int scale) {
  const Layout& layout = map.layout();
  Canvas canvas(map.width(), map.height(), scale);
  Swatches swatches(layout, scale);
  draw_cells(map, swatches, canvas);
  draw_shapes(map, swatches, canvas);
  for (const Light& light : layout.lights) {
    canvas.disc(point_of(light.position), 0.2, light.colour, 0.4);
    canvas.disc(point_of(light.position), 0.09, blended(light.colour, kWhite, 0.7));
  }
  const auto team_colour = [](Flag flag) { return kTeamColours[static_cast<size_t>(flag.team)]; };
  draw_things(
      layout.props, &Prop::kind, assets::prop, 0.6, [](Prop /*prop*/) { return kInk; }, canvas);
  draw_things(
      layout.pickups, &Pickup::kind, assets::pickup, 0.8, [](Pickup /*pickup*/) { return kPickupColour; }, canvas);
  draw_things(layout.flags, &Flag::team, assets::flag, 1.1, team_colour, canvas);
  for (const Spawn& spawn : layout.spawns) draw_spawn(spawn, canvas);
  return std::move(canvas.picture());
}

}  // namespace gridfire::maps
