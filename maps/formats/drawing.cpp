#include "maps/formats/drawing.h"

#include <algorithm>
#include <numeric>

#include "maps/formats/defaults.h"
#include "maps/formats/flood.h"
#include "maps/formats/outline.h"
#include "maps/formats/png.h"

namespace gridfire::maps {
namespace {

constexpr int kUsualSide = 64;         ///< In cells, of a drawing whose passages are wide enough for it.
constexpr int kLeastContrast = 32;     ///< A picture with less is of one shade.
constexpr int kNarrowestTraced = 4;    ///< In pixels. With narrower passages, each pixel was meant as a cell.
constexpr double kTolerance = 0.2;     ///< In pixels.
constexpr double kLongestColumn = 12;  ///< In cells, round the outline of something that stands alone.
constexpr Material kWall = Material::stone;
constexpr Material kColumn = Material::marble;

/// Dark is nearer to the picture's darkest shade than to its lightest.
Grid<Ink> ink_of(const Grid<uint8_t>& grey) {
  const auto [darkest, lightest] = std::ranges::minmax(grey.values());
  const int threshold = lightest - darkest < kLeastContrast ? 128 : (darkest + lightest + 1) / 2;
  Grid<Ink> picture(grey.width(), grey.height());
  std::ranges::transform(grey.values(), picture.values().begin(),
                         [&](int shade) { return shade < threshold ? Ink::dark : Ink::light; });
  return picture;
}

/// Blank paper right round a drawing is not where the game is, unless the drawing encloses next to nothing.
void close_margin(Grid<Ink>& picture) {
  bool framed = true;
  for_each_on_edge(picture, [&](CellPos at) { framed = framed && picture[at] == Ink::light; });
  if (!framed) return;
  const size_t margin = flood_from_edge(picture, Ink::light, Ink::margin);
  const size_t enclosed = std::ranges::count(picture.values(), Ink::light);
  std::ranges::replace(picture.values(), Ink::margin, enclosed * 4 >= margin ? Ink::dark : Ink::light);
}

/// The length that a quarter of the light runs, across and down, do not exceed.
int narrow_passage(const Grid<Ink>& picture) {
  std::vector<size_t> runs(kMaxPictureSide + 1);
  std::vector<int> down(picture.width() + 1);
  int across = 0;
  for_each_cell({0, 0}, {picture.width(), picture.height()}, [&](CellPos at) {
    const bool light = picture.contains(at) && picture[at] == Ink::light;
    for (int* length : {&across, &down[at.x]}) {
      if (!light && *length > 0) ++runs[*length];
      *length = light ? *length + 1 : 0;
    }
  });
  std::partial_sum(runs.begin(), runs.end(), runs.begin());
  return static_cast<int>(std::ranges::lower_bound(runs, (runs.back() + 3) / 4) - runs.begin());
}

/// A cell is solid if all its pixels are dark.
Grid<Cell> cells_of(const Grid<Ink>& picture, int scale) {
  const int width = (picture.width() + scale - 1) / scale;
  const int height = (picture.height() + scale - 1) / scale;
  check_map_size(width, height);
  Grid<Cell> cells(width, height, {CellKind::solid});
  picture.for_each_position([&](CellPos at) {
    if (picture[at] == Ink::light) cells[{at.x / scale, at.y / scale}].kind = CellKind::open;
  });
  return cells;
}

/// Opens the solid cells whose corners would poke through a smoothed outline.
void open_cells_under(const Polyline& outline, Grid<Cell>& cells) {
  constexpr double kGraze = 0.01;
  const auto well_inside = [](double value) { return std::abs(value - std::round(value)) > kGraze; };
  for (const Point point : outline)
    if (const CellPos cell = cell_of(vec2_of(point));
        cells.contains(cell) && well_inside(point.x) && well_inside(point.y))
      cells[cell].kind = CellKind::open;
}

/// Whether a piece of outline only repeats the faces of the solid cells on its right.
bool lies_on_faces(Point from, Point to, const Grid<Cell>& cells) {
  const Vec2 start = vec2_of(from);
  const Vec2 span = vec2_of(to) - start;
  const bool on_line = (span.x == 0_fx && start.x.fraction() == 0_fx) || (span.y == 0_fx && start.y.fraction() == 0_fx);
  if (!on_line) return false;
  const Vec2 behind = to_the_right(unit(span)) * 0.5_fx;
  const Vec2 inset = unit(span) * Fixed::from_raw(1);
  const CellPos a = cell_of(start + inset + behind);
  const CellPos b = cell_of(start + span - inset + behind);
  bool solid = true;
  for_each_cell({std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)},
                [&](CellPos cell) { solid = solid && (!cells.contains(cell) || cells[cell].kind == CellKind::solid); });
  return solid;
}

double perimeter(const Polyline& line) {
  double total = 0;
  for (size_t i = 1; i < line.size(); ++i) total += length(line[i] - line[i - 1]);
  return total;
}

void add_outlines(const Grid<Ink>& picture, int scale, Layout& layout) {
  std::vector<Polyline> outlines;
  size_t points = 0;
  trace_outlines(picture, [&](Polyline outline) {
    for (Point& point : outline) point = point * (1.0 / scale);
    if (perimeter(outline) < 1) return;  // A speck of dust on a scan.
    open_cells_under(outline, layout.cells);
    outlines.push_back(simplified(outline, kTolerance / scale));
    points += outlines.back().size();
    if (points > kMaxWallPoints) throw BadInput("the picture has too much fine detail to trace");
  });
  WallBuilder walls(layout);
  for (const Polyline& outline : outlines) {
    const Material material = perimeter(outline) < kLongestColumn ? kColumn : kWall;
    size_t start = 0;
    for (size_t end = 1; end <= outline.size(); ++end) {
      if (end < outline.size() && !lies_on_faces(outline[end - 1], outline[end], layout.cells)) continue;
      walls.add(std::span(outline).subspan(start, end - start), material);
      start = end;
    }
  }
}

/// The open cells in which a body might stand on the dark side of an outline.
std::vector<CellPos> buried_cells(const Grid<Ink>& picture, int scale, const Grid<Cell>& cells) {
  std::vector<CellPos> buried;
  cells.for_each_position([&](CellPos at) {
    const CellPos middle{at.x * scale + scale / 2, at.y * scale + scale / 2};
    if (cells[at].kind == CellKind::open && (!picture.contains(middle) || picture[middle] != Ink::light))
      buried.push_back(at);
  });
  return buried;
}

}  // namespace

Reading read_drawing(const Source& source) {
  Grid<Ink> picture = ink_of(decode_grey_png(source.bytes));
  close_margin(picture);
  const int passage = narrow_passage(picture);
  const int fitting = std::max(1, std::min(std::max(picture.width(), picture.height()) / kUsualSide, passage / 2));
  const int scale = source.pixels_per_cell > 0 ? std::min(source.pixels_per_cell, kMaxPictureSide) : fitting;

  Reading reading;
  Layout& layout = reading.layout;
  layout.cells = cells_of(picture, scale);
  if (scale > 1 || (passage >= kNarrowestTraced && source.pixels_per_cell == 0)) add_outlines(picture, scale, layout);
  reading.buried = buried_cells(picture, scale, layout.cells);
  if (layout.walls.empty())
    vary_walls(layout.cells);
  else
    std::ranges::replace(layout.cells.values(), Cell{CellKind::solid}, Cell{CellKind::solid, kWall});
  return reading;
}

}  // namespace gridfire::maps
