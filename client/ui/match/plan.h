// The world from above, round the player. It shows nothing past the view distance, and nothing that moves unless it
// is in sight.
#pragma once

#include "client/ui/match/instant.h"

namespace gridfire::ui {

class Plan {
 public:
  /// It fills `canvas`, with `reach` cells from the player to the nearest edge.
  Plan(const Canvas& canvas, const Instant& instant, float reach);

  const Canvas& canvas() const { return canvas_; }
  Point place(Vec2 point) const { return centre_ + point_of(point - instant_.eye()) * zoom_; }

  /// Where the ray of one of the picture's columns ended, or where it reached the view distance.
  Vec2 end_of_column(int column) const;

  void draw_floor(Colour colour) const;
  void draw_grid_lines(Colour colour) const;

  /// All that the picture shows, from so many of its columns.
  void draw_field_of_view(int samples, Colour colour) const;

  void draw_walls(Colour colour) const;

  /// Pickups, flags, the others and the player.
  void draw_occupants() const;

 private:
  void draw_cells(bool solid, Colour colour) const;
  void draw_player(Vec2 position, Angle facing, Colour colour) const;

  Canvas canvas_;
  const Instant& instant_;
  Point centre_;
  float zoom_;  ///< Units to a cell.
  CellPos first_;
  CellPos last_;
};

void draw_minimap(const Canvas& canvas, const Instant& instant, Box box);

}  // namespace gridfire::ui
