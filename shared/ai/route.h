// A way from one cell to another, worked out a little at a time as it is walked.
#pragma once

#include <optional>
#include <vector>

#include "shared/ai/navigation.h"

namespace gridfire::ai {

/// It always arrives, by a way that is nearly the shortest. However large the map, no search in it looks at more than
/// a few hundred nodes, and it holds no more than those for each rank of zones.
class Route {
 public:
  /// The cells must be in one region.
  Route(const Navigation& navigation, CellPos from, CellPos to);

  /// The next cell, a neighbour of the one before. Nothing after the last.
  std::optional<CellPos> next();

 private:
  /// The route among the nodes of one rank.
  struct Leg {
    Node at{};
    Node goal{};
    std::vector<Node> ahead;  ///< As far as is known, with the next node last.
  };

  Node advance(size_t rank);
  void refine(size_t rank);

  const Navigation* navigation_;
  std::vector<Leg> legs_;  ///< Cells first. The last is known all the way to its goal.
};

}  // namespace gridfire::ai
