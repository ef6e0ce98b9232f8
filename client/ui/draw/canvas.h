// Shapes, text and images on a frame, in units that make a layout the same at every size.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/draw/polygon.h"
#include "client/ui/draw/typeface.h"

namespace gridfire::ui {

enum class Align : uint8_t { left, centre, right };

struct Pen {
  float size = 17;
  Colour colour = kWhite;
  Align align = Align::left;
  Cut cut = Cut::plain;
  bool shadow = false;  ///< For text that has the world behind it.
  float room = 1e6F;    ///< Wider text is cut short.
};

/// A small label in capitals.
constexpr Pen label_pen(Align align = Align::left, Colour colour = kMuted) { return {13, colour, align, Cut::spaced}; }

/// A heading, or a large number.
constexpr Pen display_pen(float size, Colour colour = kWhite, Align align = Align::centre) {
  return {size, colour, align, Cut::slanted, true};
}

/// With a shadow, and `opacity` times as opaque.
constexpr Pen over_world(Pen pen, float opacity = 1) {
  pen.shadow = true;
  pen.colour = faded(pen.colour, opacity);
  return pen;
}

/// What canvases keep from frame to frame.
struct Easel {
  Typeface typeface;
  PolygonFiller filler;
  std::vector<Point> corners;
  std::vector<uint8_t> ramp;
};

enum class Edge : uint8_t { left, right, top, bottom };

/// Anything may be drawn partly or wholly outside it.
class Canvas {
 public:
  /// It is at least 960 by 720 units.
  Canvas(const render::Frame& frame, Easel& easel);

  const render::Frame& frame() const { return frame_; }

  /// Pixels to a unit.
  float scale() const { return scale_; }
  Box bounds() const { return {0, 0, real(frame_.width) / scale_, real(frame_.height) / scale_}; }

  /// With the same units, from the box's corner. It draws nothing outside the box, so an empty one only measures.
  Canvas part(Box box) const;

  /// The same pixels, laid out as a whole screen would be.
  Canvas as_screen() const { return {frame_, *easel_}; }

  void fill(Box box, Colour colour) const;

  /// Full at one edge, and fading to nothing at the other.
  void fade(Box box, Colour colour, Edge full) const;

  /// A box that leans as slanted text does.
  void plate(Box box, Colour colour) const;

  /// A plate that is filled to `share` from the left.
  void bar(Box box, float share, Colour colour) const;

  void polygon(std::span<const Point> corners, Colour colour) const;
  void line(Point from, Point to, float width, Colour colour) const { taper(from, to, width, width, colour); }
  void taper(Point from, Point to, float from_width, float to_width, Colour colour) const;
  void disc(Point centre, float radius, Colour colour) const;

  /// Angles are as for `toward`.
  void arc(Point centre, float radius, float width, float from, float to, Colour colour) const;

  /// Pixel for pixel.
  void image(Point corner, const render::Image& image, Colour tint = kWhite) const;

  /// `at` is at half the height of the capitals. Returns the width.
  float text(Point at, std::string_view text, const Pen& pen) const;
  float width_of(std::string_view text, const Pen& pen) const;

  /// Breaks text into lines that fit the pen's room, the first of them after `indent`.
  std::vector<std::string_view> wrapped(std::string_view text, const Pen& pen, float indent = 0) const;

 private:
  /// The part of a rectangle of pixels that is within the frame, and where in the rectangle that starts.
  struct Clipped {
    render::Frame area;
    CellPos skipped;
  };

  Clipped clipped(CellPos corner, int width, int height) const;
  Clipped clipped(Box box) const;
  int pixels(float units) const;
  int pixels_of(const Pen& pen) const;
  void add_arc(Point centre, float radius, float from, float to) const;
  void fill_corners(Colour colour) const;

  render::Frame frame_;
  Easel* easel_;
  float scale_;
};

/// `text` without its last code point.
[[nodiscard]] std::string_view without_last(std::string_view text);

}  // namespace gridfire::ui
