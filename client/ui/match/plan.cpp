#include "client/ui/match/plan.h"

#include "client/ui/match/markers.h"

namespace gridfire::ui {
namespace {

constexpr float kMinimapReach = 10;

Colour colour_of(PickupKind kind) {
  if (kind == PickupKind::shotgun || kind == PickupKind::rail)
    return ui::colour_of(kind == PickupKind::rail ? Weapon::rail : Weapon::shotgun);
  return kind == PickupKind::health ? kHealing : kind == PickupKind::armour ? kShield : kMuted;
}

}  // namespace

Plan::Plan(const Canvas& canvas, const Instant& instant, float reach)
    : canvas_(canvas),
      instant_(instant),
      centre_(canvas.bounds().centre()),
      zoom_(std::min(centre_.x, centre_.y) / reach) {
  const auto cells = [&](float units) { return std::min(Fixed::from_double(units / zoom_), instant.view_distance()); };
  const Vec2 extent = zoom_ > 0 ? Vec2{cells(centre_.x), cells(centre_.y)} : Vec2{};
  first_ = cell_of(instant.eye() - extent);
  last_ = cell_of(instant.eye() + extent);
}

Vec2 Plan::end_of_column(int column) const {
  const Ray ray = instant_.renderer.projection().ray_of(column);
  return ray.origin +
         clamp_length(ray.direction * Fixed::from_double(instant_.renderer.depths()[column]), instant_.view_distance());
}

void Plan::draw_cells(bool solid, Colour colour) const {
  const Map& map = instant_.map;
  const auto shown = [&](CellPos cell) {
    const auto open = [&](int x, int y) { return !map.is_solid(cell + CellPos{x, y}); };
    // Of solid ground, only the faces.
    const bool wanted = solid ? !open(0, 0) && (open(1, 0) || open(-1, 0) || open(0, 1) || open(0, -1) || open(1, 1) ||
                                                open(-1, 1) || open(1, -1) || open(-1, -1))
                              : open(0, 0);
    return wanted && instant_.within_view_distance(centre_of(cell));
  };
  for (int y = first_.y; y <= last_.y; ++y) {
    for (int x = first_.x; x <= last_.x; ++x) {
      const int start = x;
      while (x <= last_.x && shown({x, y})) ++x;
      if (x == start) continue;
      const Point corner = place(corner_of({start, y}));
      const Point size = place(corner_of({x, y + 1})) - corner;
      canvas_.fill({corner.x, corner.y, size.x, size.y}, colour);
    }
  }
}

void Plan::draw_floor(Colour colour) const { draw_cells(false, colour); }

void Plan::draw_grid_lines(Colour colour) const {
  const Box all = canvas_.bounds();
  const float hair = std::max(1 / canvas_.scale(), 0.6F);
  for (int x = first_.x; x <= last_.x + 1; ++x) canvas_.fill({place(corner_of({x, 0})).x, 0, hair, all.height}, colour);
  for (int y = first_.y; y <= last_.y + 1; ++y) canvas_.fill({0, place(corner_of({0, y})).y, all.width, hair}, colour);
}

void Plan::draw_field_of_view(int samples, Colour colour) const {
  const int columns = static_cast<int>(instant_.renderer.depths().size());
  std::vector<Point> outline(samples + 1, centre_);
  for (int sample = 0; sample < samples; ++sample)
    outline[sample] = place(end_of_column(sample * (columns - 1) / (samples - 1)));
  canvas_.polygon(outline, colour);
}

void Plan::draw_walls(Colour colour) const {
  const Map& map = instant_.map;
  const float thickness = std::max(zoom_ * 0.12F, 1.6F);
  const auto draw_segment = [&](const Segment& segment, Colour ink) {
    if (instant_.within_view_distance(segment.from) && instant_.within_view_distance(segment.to))
      canvas_.line(place(segment.from), place(segment.to), thickness, ink);
  };
  draw_cells(true, colour);
  for_each_cell(first_, last_, [&](CellPos cell) {
    // A shape lies in many cells, and is drawn from the one that holds its middle, or that is nearest to it.
    const auto holds = [&](Vec2 middle) {
      const CellPos home = cell_of(middle);
      return cell == CellPos{std::clamp(home.x, first_.x, last_.x), std::clamp(home.y, first_.y, last_.y)};
    };
    map.for_each_shape(cell, [&]<class Shape>(const Shape& shape) {
      if constexpr (std::is_same_v<Shape, Segment>) {
        if (holds(lerp(shape.from, shape.to, 1, 2))) draw_segment(shape, colour);
      } else if (holds(shape.centre) && instant_.within_view_distance(shape.centre)) {
        canvas_.disc(place(shape.centre), shape.radius.to_float() * zoom_, colour);
      }
    });
    if ((map.contents(cell) & door_cell) == 0) return;
    // A door that opened out of sight would give away whoever opened it.
    const Vec2 before = centre_of(cell) + unit(instant_.eye() - centre_of(cell)) * 0.1_fx;
    if (const std::optional<Segment> panel = (instant_.sees(before) ? instant_.doors : Doors()).panel(map, cell))
      draw_segment(*panel, 0xffe9b735);
  });
}

void Plan::draw_player(Vec2 position, Angle facing, Colour colour) const {
  const float size = std::max(zoom_ * 0.42F, 5.5F);
  for (const auto& [grown, ink] : {std::pair(2.2F, faded(kInk, 0.8F)), std::pair(0.0F, colour)}) {
    const auto corner = [&, reach = size + grown](float turn, float share) {
      return place(position) + toward(radians(facing) + turn) * (reach * share);
    };
    canvas_.polygon(std::array{corner(0, 1.2F), corner(2.4F, 1), corner(kPi, 0.35F), corner(-2.4F, 1)}, ink);
  }
}

void Plan::draw_occupants() const {
  const View& view = instant_.view;
  const auto shows = [&](Vec2 point) {
    return canvas_.bounds().grown(10).contains(place(point)) && instant_.sees(point);
  };
  const std::vector<Pickup>& pickups = instant_.map.layout().pickups;
  for (uint32_t number = 0; number < pickups.size(); ++number)
    if (shows(pickups[number].position) && !std::ranges::binary_search(view.taken, number))
      canvas_.disc(place(pickups[number].position), std::max(zoom_ * 0.16F, 2.2F), colour_of(pickups[number].kind));
  for (const Team team : kTeams)
    if (const Side& side = view.round.side(team);
        view.round.mode == Mode::capture_the_flag && side.flag != FlagPlace::carried && shows(side.flag_position))
      draw_pennant(canvas_, place(side.flag_position), ui::colour_of(team));
  for (const SeenPlayer& player : view.others)
    if (player.condition != Condition::dead && shows(player.position))
      draw_player(player.position, player.facing, player.team == Team::none ? kDanger : ui::colour_of(player.team));
  draw_player(instant_.eye(), instant_.facing, kWhite);
}

void draw_minimap(const Canvas& canvas, const Instant& instant, Box box) {
  canvas.fill(box.grown(2), kPlate);
  const Plan plan(canvas.part(box), instant, kMinimapReach);
  plan.draw_floor(faded(kMuted, 0.16F));
  plan.draw_field_of_view(40, faded(kAccent, 0.3F));
  plan.draw_walls(0xff7c879c);
  plan.draw_occupants();
}

}  // namespace gridfire::ui
