// Line charts, as HTML with inline SVG. report.css colours them, and shows the values under the pointer.
#pragma once

#include <string>
#include <vector>

#include "client/bots/figures.h"

namespace gridfire::bots {

/// Its texts go into the page as they are, so they are the program's own.
struct Chart {
  struct Line {
    std::string label;
    std::vector<Value> values;  ///< One for each of `xs`, and none below zero. A missing one breaks the line.
  };

  std::string title;
  std::string unit;
  std::vector<double> xs;  ///< Rising, from above zero.
  std::string x_unit;
  double ramp_until = 0;  ///< It is shaded up to here.
  std::vector<Line> lines;
};

/// Empty if no line has a value.
[[nodiscard]] std::string to_html(Chart chart);

}  // namespace gridfire::bots
