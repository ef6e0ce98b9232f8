#include "maps/generator/plots.h"

#include <array>
#include <optional>
#include <vector>

namespace gridfire::maps {
namespace {

constexpr std::array<CellPos, 4> kSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool& join_between(Grid<Joins>& joins, CellPos a, CellPos b) {
  Joins& earlier = joins[{std::min(a.x, b.x), std::min(a.y, b.y)}];
  return a.y == b.y ? earlier.right : earlier.down;
}

std::optional<CellPos> random_neighbour(const Grid<Joins>& joins, CellPos plot, Random& random, auto&& wanted) {
  std::array<CellPos, kSides.size()> choices;
  size_t count = 0;
  for (const CellPos side : kSides)
    if (joins.contains(plot + side) && wanted(plot + side)) choices[count++] = plot + side;
  return count == 0 ? std::nullopt : std::optional(choices[random.below(count)]);
}

}  // namespace

Grid<Area> divide_into_plots(int width, int height, int pitch) {
  Grid<Area> plots(std::max((width - 1) / pitch, 1), std::max((height - 1) / pitch, 1));
  const auto lines = [&](CellPos plot) {
    return CellPos{plot.x * (width - 1) / plots.width(), plot.y * (height - 1) / plots.height()};
  };
  plots.for_each_position([&](CellPos plot) { plots[plot] = Area{lines(plot), lines(plot + CellPos{1, 1})}.inset(1); });
  return plots;
}

Grid<Joins> braided_maze(int width, int height, int plots_per_loop, Random& random) {
  Grid<Joins> joins(width, height);
  Grid<uint8_t> ways_out(width, height);
  const auto join = [&](CellPos a, CellPos b) {
    join_between(joins, a, b) = true;
    ++ways_out[a];
    ++ways_out[b];
  };
  for (std::vector<CellPos> trail{{random.below(width), random.below(height)}}; !trail.empty();) {
    const CellPos plot = trail.back();
    if (const auto next = random_neighbour(joins, plot, random, [&](CellPos other) { return ways_out[other] == 0; })) {
      join(plot, *next);
      trail.push_back(*next);
    } else {
      trail.pop_back();
    }
  }
  joins.for_each_position([&](CellPos plot) {
    if (ways_out[plot] > 1 && random.below(plots_per_loop) != 0) return;
    const auto apart = [&](CellPos other) { return !join_between(joins, plot, other); };
    if (const std::optional<CellPos> next = random_neighbour(joins, plot, random, apart)) join(plot, *next);
  });
  return joins;
}

}  // namespace gridfire::maps
