#include "client/ui/draw/canvas.h"

#include <array>

#include "client/ui/draw/blend.h"
#include "shared/text/words.h"

namespace gridfire::ui {
namespace {

constexpr float kLean = 0.2F;
constexpr int kLeastTextPixels = 6;

/// Smooth at both ends, so that a fade has no visible edge.
constexpr float eased(float share) { return share * share * (3 - 2 * share); }

}  // namespace

Canvas::Canvas(const render::Frame& frame, Easel& easel)
    : frame_(frame),
      easel_(&easel),
      scale_(std::max(std::min(real(frame.width) / 960, real(frame.height) / 720), 0.001F)) {}

int Canvas::pixels(float units) const { return static_cast<int>(std::lrint(std::clamp(units * scale_, -1e6F, 1e6F))); }
int Canvas::pixels_of(const Pen& pen) const { return std::max(pixels(pen.size), kLeastTextPixels); }

Canvas::Clipped Canvas::clipped(CellPos corner, int width, int height) const {
  const int left = std::max(corner.x, 0);
  const int top = std::max(corner.y, 0);
  const int right = std::min(corner.x + width, frame_.width);
  const int bottom = std::min(corner.y + height, frame_.height);
  if (left >= right || top >= bottom) return {};
  return {frame_.part(left, top, right - left, bottom - top), {left - corner.x, top - corner.y}};
}

Canvas::Clipped Canvas::clipped(Box box) const {
  const CellPos corner{pixels(box.x), pixels(box.y)};
  return clipped(corner, pixels(box.right()) - corner.x, pixels(box.bottom()) - corner.y);
}

Canvas Canvas::part(Box box) const {
  Canvas part = *this;
  part.frame_ = clipped(box).area;
  return part;
}

void Canvas::fill(Box box, Colour colour) const {
  if (render::alpha_of(colour) != 0) blend_colour(clipped(box).area, colour);
}

void Canvas::fade(Box box, Colour colour, Edge full) const {
  const auto [area, skipped] = clipped(box);
  if (render::alpha_of(colour) == 0 || area.width == 0) return;
  const bool sideways = full == Edge::left || full == Edge::right;
  const auto strength = [&](int place) {
    const float share = saturated(real(place) / ((sideways ? box.width : box.height) * scale_));
    return eased(full == Edge::left || full == Edge::top ? 1 - share : share);
  };
  if (!sideways) {
    for (int y = 0; y < area.height; ++y)
      blend_colour(area.part(0, y, area.width, 1), faded(colour, strength(skipped.y + y)));
    return;
  }
  easel_->ramp.resize(area.width);
  for (int x = 0; x < area.width; ++x) easel_->ramp[x] = static_cast<uint8_t>(255 * strength(skipped.x + x));
  blend_stencil(area, {easel_->ramp.data()}, colour);
}

void Canvas::plate(Box box, Colour colour) const {
  const float lean = box.height * kLean / 2;
  const float top = real(pixels(box.y)) / scale_;
  const float bottom = real(pixels(box.bottom())) / scale_;
  polygon(std::to_array<Point>(
              {{box.x + lean, top}, {box.right() + lean, top}, {box.right() - lean, bottom}, {box.x - lean, bottom}}),
          colour);
}

void Canvas::bar(Box box, float share, Colour colour) const {
  plate(box, faded(kTrack, real(render::alpha_of(colour)) / 255));
  if (share > 0) plate(box.left_part(saturated(share)), colour);
}

void Canvas::fill_corners(Colour colour) const {
  for (Point& corner : easel_->corners) corner = corner * scale_;
  if (render::alpha_of(colour) != 0) easel_->filler.fill(frame_, easel_->corners, colour);
  easel_->corners.clear();
}

void Canvas::polygon(std::span<const Point> corners, Colour colour) const {
  easel_->corners.assign(corners.begin(), corners.end());
  fill_corners(colour);
}

void Canvas::taper(Point from, Point to, float from_width, float to_width, Colour colour) const {
  const Point along = to - from;
  const Point side = Point{-along.y, along.x} * (0.5F / std::max(length(along), 0.001F));
  polygon(std::array{from + side * from_width, to + side * to_width, to - side * to_width, from - side * from_width},
          colour);
}

void Canvas::add_arc(Point centre, float radius, float from, float to) const {
  // Enough sides that none is a fifth of a pixel from the curve.
  const int sides = 2 + static_cast<int>(std::abs(to - from) * std::sqrt(std::max(radius, 0.0F) * scale_) * 0.8F);
  for (int side = 0; side <= sides; ++side)
    easel_->corners.push_back(centre + toward(from + (to - from) * real(side) / real(sides)) * radius);
}

void Canvas::disc(Point centre, float radius, Colour colour) const {
  add_arc(centre, radius, 0, 2 * kPi);
  fill_corners(colour);
}

void Canvas::arc(Point centre, float radius, float width, float from, float to, Colour colour) const {
  add_arc(centre, radius + width / 2, from, to);
  add_arc(centre, radius - width / 2, to, from);
  fill_corners(colour);
}

void Canvas::image(Point corner, const render::Image& image, Colour tint) const {
  const auto [area, skipped] = clipped({pixels(corner.x), pixels(corner.y)}, image.width(), image.height());
  if (area.width > 0) blend_image(area, {&image[skipped], image.width()}, tint);
}

float Canvas::width_of(std::string_view text, const Pen& pen) const {
  return easel_->typeface.width(text, pixels_of(pen), pen.cut) / scale_;
}

float Canvas::text(Point at, std::string_view text, const Pen& pen) const {
  std::string shortened;
  for (std::string_view start = text; width_of(text, pen) > pen.room && !start.empty(); text = shortened) {
    start = without_last(start);
    shortened = std::string(start) + "…";
  }
  const Lettering& line = easel_->typeface.set(text, pixels_of(pen), pen.cut);
  const float width = line.width / scale_;
  const CellPos corner{pixels(at.x - width * real(pen.align) / 2) - line.origin.x, pixels(at.y) - line.origin.y};
  const auto stamp = [&](int offset, Colour colour) {
    const auto [area, skipped] =
        clipped(corner + CellPos{offset, offset}, line.coverage.width(), line.coverage.height());
    if (area.width > 0) blend_stencil(area, {&line.coverage[skipped], line.coverage.width()}, colour);
  };
  if (pen.shadow)
    stamp(std::max(pixels(pen.size / 22), 1), faded(kInk, real(render::alpha_of(pen.colour)) / 255 * 0.75F));
  stamp(0, pen.colour);
  return width;
}

std::vector<std::string_view> Canvas::wrapped(std::string_view text, const Pen& pen, float indent) const {
  std::vector<std::string_view> lines;
  for (float room = pen.room - indent; !text.empty(); room = pen.room) {
    std::string_view line = text.substr(0, text.find('\n'));
    while (width_of(line, pen) > room && !without_last(line).empty()) {
      const size_t space = line.rfind(' ');
      line = space != std::string_view::npos && space > 0 ? line.substr(0, space) : without_last(line);
    }
    lines.push_back(line);
    text.remove_prefix(line.size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::string_view without_last(std::string_view text) {
  while (!text.empty() && continues_character(text.back())) text.remove_suffix(1);
  return text.substr(0, text.empty() ? 0 : text.size() - 1);
}

}  // namespace gridfire::ui
