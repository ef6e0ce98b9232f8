// Lines of UTF-8 text as stencils, made from the font's outlines at the size at which they are shown.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "shared/world/grid.h"

namespace gridfire::ui {

enum class Cut : uint8_t {
  plain,
  spaced,   ///< Letters stand apart, for labels in capitals.
  slanted,  ///< For headings and large numbers.
};

struct Lettering {
  float width = 0;         ///< In pixels.
  Grid<uint8_t> coverage;  ///< Empty until it has been drawn.
  CellPos origin;          ///< The line's start in `coverage`, at half the height of its capitals.
};

/// It keeps the lines that it has set lately, because most are shown again in the next frame.
class Typeface {
 public:
  Typeface();
  ~Typeface();

  float width(std::string_view text, int pixels, Cut cut) { return measured(text, pixels, cut).width; }

  /// Valid until the next call.
  const Lettering& set(std::string_view text, int pixels, Cut cut);

 private:
  struct Font;

  Lettering& measured(std::string_view text, int pixels, Cut cut);

  std::unique_ptr<Font> font_;
  std::unordered_map<std::string, Lettering> recent_;
  std::unordered_map<std::string, Lettering> older_;
  size_t recent_bytes_ = 0;
  std::string key_;
};

}  // namespace gridfire::ui
