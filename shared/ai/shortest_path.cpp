#include "shared/ai/shortest_path.h"

#include <limits>
#include <queue>

namespace gridfire::ai {
namespace {

constexpr PathLength kUnreached = std::numeric_limits<PathLength>::max() / 2;

struct Candidate {
  PathLength estimate = 0;
  PathLength walked = 0;
  CellPos cell;

  /// Among equals, the one that has come furthest goes first, which crosses open ground in a line.
  friend bool operator<(const Candidate& a, const Candidate& b) {
    return a.estimate != b.estimate ? a.estimate > b.estimate : a.walked < b.walked;
  }
};

/// A*, which leaves the exact distance from `start` in every cell of a shortest path to `end`.
Grid<PathLength> distances(const CellGraph& graph, CellPos start, CellPos end) {
  Grid<PathLength> walked(graph.width(), graph.height(), kUnreached);
  std::priority_queue<Candidate> open;
  walked[start] = 0;
  for (open.push({0, 0, start}); open.top().cell != end;) {
    const Candidate best = open.top();
    open.pop();
    if (best.walked > walked[best.cell]) continue;
    graph.for_each_neighbour(best.cell, [&](CellPos next) {
      const PathLength length = best.walked + open_distance(best.cell, next);
      if (length >= walked[next]) return;
      walked[next] = length;
      open.push({length + open_distance(next, end), length, next});
    });
  }
  return walked;
}

}  // namespace

std::optional<Path> shortest_path(const Navigation& navigation, CellPos from, CellPos to) {
  if (!navigation.region(from) || navigation.region(from) != navigation.region(to)) return std::nullopt;
  const Grid<PathLength> left = distances(navigation.cells(), to, from);
  Path path{{from}, left[from]};
  while (path.cells.back() != to) {
    const CellPos at = path.cells.back();
    CellPos onward;
    navigation.cells().for_each_neighbour(at, [&](CellPos next) {
      if (left[next] + open_distance(at, next) == left[at]) onward = next;
    });
    path.cells.push_back(onward);
  }
  return path;
}

}  // namespace gridfire::ai
