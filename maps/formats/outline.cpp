#include "maps/formats/outline.h"

#include <algorithm>
#include <array>
#include <vector>

namespace gridfire::maps {
namespace {

constexpr int kSmoothingPasses = 24;
constexpr double kMostMoved = 0.45;

/// Clockwise from +x. Going way `i` from a pixel's top left corner, the pixel on the right is kAround[i] from that one.
constexpr auto kWays = std::to_array<CellPos>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}});
constexpr auto kAround = std::to_array<CellPos>({{0, 0}, {-1, 0}, {-1, -1}, {0, -1}});

/// A straight stretch between dark and light pixels.
struct Run {
  CellPos start;
  int way = 0;
  int length = 0;
};

bool is_dark(const Grid<Ink>& picture, CellPos at) { return !picture.contains(at) || picture[at] != Ink::light; }

/// Follows the edge that goes up the right side of a light pixel, round to there again. It turns left where it can,
/// so that dark pixels which touch at a corner make one wall. It marks each light pixel whose right side it passes.
std::vector<Run> follow(const Grid<Ink>& picture, CellPos pixel, std::vector<bool>& passed) {
  constexpr int kUp = 3;
  const CellPos first = pixel + CellPos{1, 1};
  std::vector<Run> runs;
  CellPos corner = first;
  int way = kUp;
  do {
    if (runs.empty() || runs.back().way != way) runs.push_back({corner, way});
    ++runs.back().length;
    if (way == kUp) passed[picture.index(corner + CellPos{-1, -1})] = true;
    corner = corner + kWays[way];
    if (is_dark(picture, corner + kAround[(way + 3) % 4]))
      way = (way + 3) % 4;
    else if (!is_dark(picture, corner + kAround[way]))
      way = (way + 1) % 4;
  } while (corner != first || way != kUp);
  if (runs.back().way == kUp) {
    runs.back().length += runs.front().length;
    runs.erase(runs.begin());
  }
  return runs;
}

/// Whether the corner at the start of a run was drawn as one, and is not a step in a slanted line.
bool is_sharp(const std::vector<Run>& runs, size_t index) {
  const auto run = [&](size_t i) { return runs[i % runs.size()]; };
  const auto ends_stroke = [&](size_t i) {
    return run(i - 1).way != run(i + 1).way && std::min(run(i - 1).length, run(i + 1).length) >= 2;
  };
  index += runs.size();
  return runs.size() == 4 || std::min(run(index - 1).length, run(index).length) >= 3 || ends_stroke(index - 1) ||
         ends_stroke(index);
}

/// A point of an outline, and how far it may move.
struct Anchor {
  Point point;
  double slack = 0;
};

std::vector<Anchor> anchors_of(const std::vector<Run>& runs) {
  std::vector<Anchor> anchors;
  for (size_t i = 0; i < runs.size(); ++i) {
    const Point start = point_of(corner_of(runs[i].start));
    const Point step = point_of(corner_of(kWays[runs[i].way]));
    const bool sharp = is_sharp(runs, i);
    if (sharp) anchors.push_back({start});
    if (sharp && is_sharp(runs, i + 1)) continue;
    for (int pixel = 0; pixel < runs[i].length; ++pixel) anchors.push_back({start + step * (pixel + 0.5), kMostMoved});
  }
  // Starting at a corner, if there is one, saves a joint in the middle of a straight wall.
  std::ranges::rotate(anchors, std::ranges::find(anchors, 0.0, &Anchor::slack));
  return anchors;
}

/// Pulls each point toward its neighbours, like a string held loosely at every pixel.
Polyline relaxed(const std::vector<Anchor>& anchors) {
  Polyline line(anchors.size());
  std::ranges::transform(anchors, line.begin(), &Anchor::point);
  Polyline next = line;
  for (int pass = 0; pass < kSmoothingPasses; ++pass) {
    for (size_t i = 0; i < line.size(); ++i) {
      const Point sum = line[i > 0 ? i - 1 : line.size() - 1] + line[i] + line[i + 1 < line.size() ? i + 1 : 0];
      const auto [home, slack] = anchors[i];
      const Point pull = sum * (1.0 / 3) - home;
      next[i] = home + Point{std::clamp(pull.x, -slack, slack), std::clamp(pull.y, -slack, slack)};
    }
    line.swap(next);
  }
  line.push_back(line.front());
  return line;
}

}  // namespace

void trace_outlines(const Grid<Ink>& picture, const std::function<void(const Polyline&)>& visit) {
  std::vector<bool> passed(picture.values().size());
  picture.for_each_position([&](CellPos at) {
    if (picture[at] == Ink::light && is_dark(picture, at + CellPos{1, 0}) && !passed[picture.index(at)])
      visit(relaxed(anchors_of(follow(picture, at, passed))));
  });
}

}  // namespace gridfire::maps
