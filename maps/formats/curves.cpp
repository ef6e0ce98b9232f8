#include "maps/formats/curves.h"

#include <algorithm>
#include <numbers>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "shared/text/bad_input.h"

namespace gridfire::maps {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

/// How far a piece may stray from its curve, in cells: under a pixel from two cells away at 1080p.
constexpr double kCurveTolerance = 0.002;

/// The most that a curve turns at one joint. Shading would show a larger step.
constexpr double kMaxTurnDegrees = 5;

constexpr int kSamplesPerSpan = 48;

/// Points that are simplified together. A bound keeps the time linear for any line.
constexpr size_t kSimplifiedRun = 512;

Point mix(Point a, Point b, double t) { return a + (b - a) * t; }

/// The centripetal Catmull-Rom curve between the middle two of four points, as a Hermite cubic.
void append_span(std::span<const Point, 4> p, Polyline& line) {
  const double before = std::sqrt(length(p[1] - p[0]));
  const double during = std::sqrt(length(p[2] - p[1]));
  const double after = std::sqrt(length(p[3] - p[2]));
  const Point chord = p[2] - p[1];
  const Point start = chord + ((p[1] - p[0]) * (1 / before) - (p[2] - p[0]) * (1 / (before + during))) * during;
  const Point end = chord + ((p[3] - p[2]) * (1 / after) - (p[3] - p[1]) * (1 / (during + after))) * during;
  Polyline samples;
  for (int i = 0; i < kSamplesPerSpan; ++i) {
    const double t = static_cast<double>(i) / kSamplesPerSpan;
    const double s = 1 - t;
    samples.push_back(p[1] + chord * (t * t * (3 - 2 * t)) + start * (t * s * s) - end * (t * t * s));
  }
  samples.push_back(p[2]);
  samples = simplified(samples, kCurveTolerance);
  line.insert(line.end(), samples.begin() + 1, samples.end());
}

/// The part of a segment that lies between the origin and `size`, by Liang and Barsky's method.
std::optional<std::pair<Point, Point>> clipped(Point from, Point to, Point size) {
  double enter = 0;
  double leave = 1;
  for (const auto axis : {&Point::x, &Point::y}) {
    const double step = to.*axis - from.*axis;
    if (step == 0 && (from.*axis < 0 || from.*axis > size.*axis)) return std::nullopt;
    if (step == 0) continue;
    const double low = -(from.*axis) / step;
    const double high = (size.*axis - from.*axis) / step;
    enter = std::max(enter, std::min(low, high));
    leave = std::min(leave, std::max(low, high));
  }
  if (enter >= leave) return std::nullopt;
  const auto at = [&](double t) {
    const Point point = t == 1 ? to : mix(from, to, t);
    return Point{std::clamp(point.x, 0.0, size.x), std::clamp(point.y, 0.0, size.y)};
  };
  return std::pair(at(enter), at(leave));
}

}  // namespace

Point rotated(Point point, double degrees) {
  const double cosine = std::cos(degrees * kRadiansPerDegree);
  const double sine = std::sin(degrees * kRadiansPerDegree);
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

double distance_to_segment(Point point, Point from, Point to) {
  const Point span = to - from;
  const double squared_length = dot(span, span);
  const double along = squared_length > 0 ? std::clamp(dot(point - from, span) / squared_length, 0.0, 1.0) : 0;
  return length(point - mix(from, to, along));
}

Polyline arc(Point centre, Point radii, double from_degrees, double to_degrees) {
  const double radius = std::clamp<double>(std::max(radii.x, radii.y), kCurveTolerance, kMaxMapSide);
  const double step = std::min(kMaxTurnDegrees, std::sqrt(8 * kCurveTolerance / radius) / kRadiansPerDegree);
  const double sweep = std::clamp(to_degrees - from_degrees, -360.0, 360.0);
  const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / step)));
  Polyline line;
  for (int i = 0; i <= pieces; ++i) {
    const Point way = rotated({1, 0}, from_degrees + sweep * i / pieces);
    line.push_back(centre + Point{way.x * radii.x, way.y * radii.y});
  }
  if (std::abs(sweep) == 360) line.back() = line.front();
  return line;
}

Polyline spline(Polyline through, bool closed) {
  through.erase(std::ranges::unique(through).begin(), through.end());
  if (through.size() > 1 && through.front() == through.back()) {
    closed = true;
    through.pop_back();
  }
  if (through.size() < 3) return through;

  // Each span needs a point before it and one after it. An open curve runs straight on at its ends.
  if (closed) through.push_back(through.front());
  const Point before = closed ? through[through.size() - 2] : mix(through[1], through[0], 2);
  const Point after = closed ? through[1] : mix(through[through.size() - 2], through.back(), 2);
  through.insert(through.begin(), before);
  through.push_back(after);

  Polyline line{through[1]};
  for (size_t i = 0; i + 4 <= through.size() && line.size() <= kMaxWallPoints; ++i)
    append_span(std::span(through).subspan(i).first<4>(), line);
  return line;
}

// Douglas and Peucker's method, with a stack of the ends that are still to be reached.
Polyline simplified(std::span<const Point> line, double tolerance) {
  Polyline kept{line.front()};
  std::vector<size_t> ends;
  for (size_t start = 0; start + 1 < line.size();) {
    if (ends.empty()) ends.push_back(std::min(start + kSimplifiedRun, line.size() - 1));
    size_t farthest = start;
    double most = tolerance;
    for (size_t i = start + 1; i < ends.back(); ++i) {
      if (const double distance = distance_to_segment(line[i], line[start], line[ends.back()]); distance > most) {
        most = distance;
        farthest = i;
      }
    }
    if (farthest != start) {
      ends.push_back(farthest);
    } else {
      start = ends.back();
      ends.pop_back();
      kept.push_back(line[start]);
    }
  }
  return kept;
}

bool WallBuilder::add(std::span<const Point> line, Material material) {
  std::vector<Wall>& walls = layout_.walls;
  const size_t earlier_walls = walls.size();
  const Point size = point_of(corner_of({layout_.cells.width(), layout_.cells.height()}));
  for (size_t i = 1; i < line.size(); ++i) {
    const auto part = clipped(line[i - 1], line[i], size);
    if (!part) continue;
    if (walls.size() == earlier_walls || walls.back().points.back() != vec2_of(part->first)) {
      walls.push_back({{vec2_of(part->first)}, material});
      ++points_;
    }
    walls.back().points.push_back(vec2_of(part->second));
    if (++points_ > kMaxWallPoints)
      throw BadInput(fmt::format("the map's walls have too many points: the limit is {}", kMaxWallPoints));
  }
  return walls.size() > earlier_walls;
}

}  // namespace gridfire::maps
