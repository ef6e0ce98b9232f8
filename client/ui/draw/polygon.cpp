#include "client/ui/draw/polygon.h"

#include "client/ui/draw/blend.h"

namespace gridfire::ui {

void PolygonFiller::fill(const render::Frame& frame, std::span<const Point> corners, Colour colour) {
  if (corners.size() < 3) return;
  changes_.resize(std::max<size_t>(changes_.size(), frame.width + 2));
  coverage_.resize(changes_.size());
  const auto [highest, lowest] = std::ranges::minmax(corners, {}, &Point::y);
  const auto within = [&](float y) { return static_cast<int>(std::clamp(y, 0.0F, real(frame.height))); };
  for (int y = within(highest.y), end = within(lowest.y + 1); y < end; ++y) {
    touched_.clear();
    Point from = corners.back();
    for (const Point to : corners) {
      const float enters = std::clamp(from.y, real(y), real(y + 1));
      const float leaves = std::clamp(to.y, real(y), real(y + 1));
      if (enters != leaves) {
        const float slope = (to.x - from.x) / (to.y - from.y);
        add_edge(from.x + (enters - from.y) * slope, from.x + (leaves - from.y) * slope, leaves - enters,
                 real(frame.width));
      }
      from = to;
    }
    if (!touched_.empty()) blend_row(frame.part(0, y, frame.width, 1), colour);
  }
}

void PolygonFiller::add_edge(float from, float to, float rise, float width) {
  if (from > to) std::swap(from, to);
  const float left = std::clamp(from, 0.0F, width);
  const float right = std::clamp(to, 0.0F, width);
  const int first = static_cast<int>(left);
  const int last = static_cast<int>(right);
  const auto add = [&](int x, float middle, float part) {
    changes_[x] += part * (real(x + 1) - middle);
    changes_[x + 1] += part * (middle - real(x));
  };
  touched_.emplace_back(first, last + 2);
  if (to - from < 0.001F || left == right) return add(first, left, rise);

  // What lies beyond a side of the frame counts as running along it.
  const float pace = rise / (to - from);
  add(first, left, pace * (left - from));
  add(last, right, pace * (to - right));
  for (int x = first; x <= last; ++x) {
    const float enters = std::max(left, real(x));
    const float leaves = std::min(right, real(x + 1));
    add(x, (enters + leaves) / 2, pace * (leaves - enters));
  }
}

void PolygonFiller::blend_row(const render::Frame& row, Colour colour) {
  std::ranges::sort(touched_);
  const int start = touched_.front().first;
  int x = start;
  float sum = 0;
  const auto byte = [&] { return static_cast<uint8_t>(std::min(std::abs(sum) * 256, 255.0F)); };
  for (const auto& [first, end] : touched_) {
    if (first > x) std::fill(&coverage_[x], &coverage_[first], byte());
    for (x = std::max(x, first); x < end; ++x) {
      sum += std::exchange(changes_[x], 0);
      coverage_[x] = byte();
    }
  }
  blend_stencil(row.part(start, 0, std::min(x, row.width) - start, 1), {&coverage_[start]}, colour);
}

}  // namespace gridfire::ui
