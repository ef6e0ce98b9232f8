#include "client/ui/match/inspector.h"

#include <fmt/core.h>

#include "client/ui/match/hud.h"
#include "client/ui/match/plan.h"

namespace gridfire::ui {
namespace {

constexpr float kLeastFieldOfView = 20;
constexpr float kMostFieldOfView = 160;
constexpr int kLeastRays = 6;
constexpr int kMaxDrawnRays = 60;
constexpr double kShortening = 0.8;
constexpr float kMaxPlanReach = 13;
constexpr float kLegendHeight = 236;

constexpr Colour kVertical = kShield;
constexpr Colour kHorizontal = 0xffff7ad9;

void draw_all_round(const Plan& plan, const Instant& instant) {
  constexpr int kRays = 1024;
  std::vector<Point> outline(kRays);
  for (int number = 0; number < kRays; ++number) {
    const Ray ray{instant.eye(), direction(Angle::from_raw(number * Angle::kTurn / kRays)), instant.view_distance()};
    const std::optional<Hit> hit = cast(instant.map, instant.doors, ray);
    outline[number] = plan.place(hit ? hit->point : ray.at(ray.range));
  }
  plan.canvas().polygon(outline, faded(0xffffe9b8, 0.34F));
}

void draw_fan(const Plan& plan, const Instant& instant, float opacity) {
  const render::Projection& projection = instant.renderer.projection();
  const int rays = std::min(projection.camera().rays, kMaxDrawnRays);
  for (int ray = 0; ray < rays; ++ray) {
    const Point end = plan.place(plan.end_of_column((2 * ray + 1) * projection.width() / (2 * rays)));
    plan.canvas().taper(plan.place(instant.eye()), end, 0.3F, 1.1F, faded(kAccent, opacity));
  }
}

/// One column's walk through the grid, step by step.
void draw_walk(const Plan& plan, const Instant& instant, int column) {
  const Canvas& canvas = plan.canvas();
  const Vec2 end = plan.end_of_column(column);
  const Ray ray{instant.eye(), unit(end - instant.eye()), length(end - instant.eye())};
  if (ray.direction == Direction{}) return;
  canvas.line(plan.place(ray.origin), plan.place(end), 1.6F, kWhite);
  walk(ray, [&](const Crossing& crossing) {
    if (crossing.line == Crossing::none) return true;
    const bool vertical = crossing.line == Crossing::vertical;
    const Point at = plan.place(ray.at(crossing.distance(ray)));
    const Point half = vertical ? Point{0, 6} : Point{6, 0};
    canvas.line(at - half, at + half, 3, vertical ? kVertical : kHorizontal);
    return true;
  });
  if (ray.range + 0.01_fx >= instant.view_distance()) return;
  canvas.arc(plan.place(end), 6, 2.5F, 0, 2 * kPi, kDanger);
  canvas.text(plan.place(ray.at(ray.range + 0.9_fx)), fmt::format("{:.1f}", ray.range.to_float()),
              {.size = 14, .align = Align::centre, .shadow = true});
}

std::array<std::string, 3> lens_figures(const Instant& instant) {
  const render::Camera& camera = instant.renderer.projection().camera();
  return {fmt::format("Field of view {:.0f}°", camera.field_of_view), fmt::format("{} rays", camera.rays),
          fmt::format("View distance {:.3g}", camera.view_distance.to_float())};
}

}  // namespace

void Inspector::act(Action action) {
  const auto toggle = [&](bool& part) {
    part = !part || !open_;
    open_ = true;
  };
  switch (action) {
    case Action::split_view:
      if (std::exchange(open_, true)) *this = {};
      break;
    case Action::crossings: toggle(crossings_); break;
    case Action::all_round: toggle(all_round_); break;
    case Action::depth_view: toggle(depth_); break;
    case Action::narrower: widening_ -= 5; break;
    case Action::wider: widening_ += 5; break;
    case Action::fewer_rays: ++halvings_; break;
    case Action::more_rays: halvings_ = std::max(halvings_ - 1, 0); break;
    case Action::nearer: ++shortenings_; break;
    case Action::farther: shortenings_ = std::max(shortenings_ - 1, 0); break;
    default: break;
  }
}

Box Inspector::picture_box(const Canvas& canvas) const {
  const Box all = canvas.bounds();
  return open_ ? Box{0, 0, all.width / 2, std::min(all.width * 3 / 8, all.height - kLegendHeight)} : all;
}

void Inspector::adjust(render::Camera& camera, const Map& map, int columns) {
  widening_ = std::clamp(widening_, kLeastFieldOfView - camera.field_of_view, kMostFieldOfView - camera.field_of_view);
  camera.field_of_view += widening_;
  while (halvings_ > 0 && columns >> std::min(halvings_, 16) < kLeastRays) --halvings_;
  camera.rays = columns >> halvings_;
  const auto distance = [&] {
    return map.layout().view_distance * Fixed::from_double(std::pow(kShortening, shortenings_));
  };
  while (shortenings_ > 0 && distance() < kMinViewDistance) --shortenings_;
  camera.view_distance = distance();
}

void Inspector::draw(const Canvas& canvas, const Instant& instant) const {
  const Box all = canvas.bounds();
  const Box picture = picture_box(canvas);
  if (open_) {
    draw_plan(canvas.part({picture.right(), 0, all.width - picture.width, all.height}), instant);
    draw_legend(canvas.part({0, picture.bottom(), picture.width, all.height - picture.height}), instant);
  } else if (widening_ != 0 || halvings_ != 0 || shortenings_ != 0) {
    const auto [view, rays, distance] = lens_figures(instant);
    canvas.text({all.centre().x, all.height - 12}, fmt::format("{} · {} · {}", view, rays, distance),
                over_world({14, kWhite, Align::centre}));
  }
}

void Inspector::draw_plan(const Canvas& canvas, const Instant& instant) const {
  const float reach = std::min(instant.map.layout().view_distance.to_float(), kMaxPlanReach);
  const Plan plan(canvas, instant, crossings_ ? reach * 0.7F : reach);
  canvas.fill(canvas.bounds(), 0xff07080d);
  plan.draw_floor(all_round_ ? 0xff0f121b : 0xff1a1f2d);
  if (all_round_) draw_all_round(plan, instant);
  plan.draw_grid_lines(faded(kWhite, crossings_ ? 0.11F : 0.05F));
  plan.draw_field_of_view(320, faded(kAccent, 0.16F));
  draw_fan(plan, instant, crossings_ ? 0.25F : 0.7F);
  plan.draw_walls(0xff5d6980);
  if (crossings_)
    for (const int sixths : {1, 3, 5}) draw_walk(plan, instant, instant.renderer.projection().width() * sixths / 6);
  plan.draw_occupants();
}

void Inspector::draw_legend(const Canvas& canvas, const Instant& instant) const {
  const Box all = canvas.bounds();
  canvas.fill(all, 0xff11141e);
  // Each column's depth, under that column of the picture.
  const std::span<const float> depths = instant.renderer.depths();
  const Box chart{0, 0, all.width, all.height - 170};
  const float farthest = std::min(instant.view_distance().to_float(), 2 * kMaxPlanReach);
  for (size_t column = 0; column < depths.size(); ++column) {
    const float height = chart.height * std::sqrt(saturated(depths[column] / farthest));
    canvas.fill({real(column) / canvas.scale(), chart.bottom() - height, 1 / canvas.scale(), height}, 0xff7a5020);
  }
  canvas.text({kMargin, 15}, "DEPTH OF EACH COLUMN", label_pen());

  const auto row = [&](int column, int line, const std::string& keys, std::string_view words, Colour colour) {
    const Point at{kMargin + real(column) * (all.width / 2 - 16), chart.bottom() + 26 + real(line) * 29};
    const float cap = draw_key_cap(canvas, at, keys);
    canvas.text(at + Point{std::max(cap, 32.0F) + 10, 0}, words, {16, colour});
  };
  const auto pair = [&](Action less, Action more) { return instant.key_for(less) + "  " + instant.key_for(more); };
  const auto [view, rays, distance] = lens_figures(instant);
  row(0, 0, instant.key_for(Action::crossings), "Grid crossings", crossings_ ? kAccent : kMuted);
  row(0, 1, instant.key_for(Action::all_round), "All in sight", all_round_ ? kAccent : kMuted);
  row(0, 2, instant.key_for(Action::depth_view), "Depth view", depth_ ? kAccent : kMuted);
  row(0, 3, instant.key_for(Action::split_view), "Close", kMuted);
  row(1, 0, pair(Action::narrower, Action::wider), view, kWhite);
  row(1, 1, pair(Action::fewer_rays, Action::more_rays), rays, kWhite);
  row(1, 2, pair(Action::nearer, Action::farther), distance, kWhite);
  if (!crossings_) return;
  Point at{kMargin, all.height - 24};
  for (const auto& [words, colour] : {std::pair("▮ Vertical grid line", kVertical),
                                      std::pair("▬ Horizontal grid line", kHorizontal), std::pair("○ Hit", kDanger)})
    at.x += canvas.text(at, words, {14, colour}) + 22;
}

void draw_depths(const render::Frame& frame, const render::Renderer& renderer, const render::Scene& scene) {
  const Grid<float> depths = renderer.pixel_depths(scene);
  const float farthest = renderer.projection().camera().view_distance.to_float();
  depths.for_each_position([&](CellPos at) {
    const float nearness = 1 - std::sqrt(saturated(depths[at] / farthest));
    frame.row(at.y)[at.x] = static_cast<render::Pixel>(static_cast<int>(255 * nearness * nearness)) * 0x010101;
  });
}

}  // namespace gridfire::ui
