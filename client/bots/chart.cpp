#include "client/bots/chart.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "client/bots/tables.h"

namespace gridfire::bots {
namespace {

constexpr double kWidth = 520;
constexpr double kHeight = 210;
constexpr double kLeft = 52;
constexpr double kRight = kWidth - 22;
constexpr double kTop = 26;
constexpr double kBottom = kHeight - 24;

/// Longer charts are lines alone.
constexpr size_t kMostDots = 40;

/// The least of 1, 2 and 5 times a power of ten that covers `range` in at most `steps`.
double round_step(double range, int steps) {
  const double power = std::pow(10, std::floor(std::log10(range / steps)));
  for (const double factor : {1, 2, 5})
    if (factor * power * steps >= range) return factor * power;
  return 10 * power;
}

class Plot {
 public:
  explicit Plot(const Chart& chart) : chart_(chart), x_range_(chart.xs.back()) {
    double highest = 0;
    for (const Chart::Line& line : chart.lines) highest = std::max(highest, **std::ranges::max_element(line.values));
    y_step_ = highest > 0 ? round_step(std::max(highest, 0.05), 5) : 1;
    y_steps_ = std::max(static_cast<int>(std::ceil(highest / y_step_)), 1);
  }

  std::string ramp() const {
    if (chart_.ramp_until <= 0) return "";
    const double width = x(chart_.ramp_until) - kLeft;
    return fmt::format(R"(<rect class="ramp" x="{}" y="{}" width="{:.1f}" height="{}"/>)", kLeft, kTop, width,
                       kBottom - kTop);
  }

  std::string axes() const {
    std::string svg;
    for (int step = 0; step <= y_steps_; ++step) {
      const double value = step * y_step_;
      svg +=
          fmt::format(R"(<path class="grid" d="M{0} {1:.1f}H{2}"/><text class="y" x="{3}" y="{1:.1f}">{4}</text>)",
                      kLeft, y(value), kRight, kLeft - 8,
                      value > 0 && y_step_ >= 1000 ? fmt::format("{:g}k", value / 1000) : fmt::format("{:g}", value));
    }
    const double x_step = round_step(x_range_, 7);
    for (int step = 0; step * x_step <= x_range_; ++step)
      svg += fmt::format(R"(<text class="x" x="{:.1f}" y="{}">{:.10g}{}</text>)", x(step * x_step), kHeight - 6,
                         step * x_step, step == 0 ? "" : " " + chart_.x_unit);
    return svg;
  }

  /// A stroke of no length with round ends is a dot.
  std::string line(size_t number) const {
    const std::vector<Value>& values = chart_.lines[number].values;
    std::string stroke;
    std::string dots;
    for (size_t i = 0; i < values.size(); ++i) {
      if (!values[i]) continue;
      const std::string point = fmt::format("{:.1f} {:.1f}", x(chart_.xs[i]), y(*values[i]));
      stroke += i > 0 && values[i - 1] ? "L" + point : "M" + point + "h0";
      if (values.size() <= kMostDots) dots += "M" + point + "h0";
    }
    return fmt::format(R"(<path class="line s{0}" d="{1}"/><path class="dots s{0}" d="{2}"/>)", number, stroke, dots);
  }

  /// The strip of the chart that is nearest to one point, which shows its values when the pointer is over it.
  std::string readout(size_t i) const {
    const std::vector<double>& xs = chart_.xs;
    const double from = i == 0 ? kLeft : x((xs[i - 1] + xs[i]) / 2);
    const double to = i + 1 == xs.size() ? kWidth : x((xs[i] + xs[i + 1]) / 2);
    std::string text = fmt::format("{:.0f} {}", xs[i], chart_.x_unit);
    for (const Chart::Line& line : chart_.lines)
      text += fmt::format(" · {} {}", line.label, format_value(line.values[i]));
    return fmt::format(
        R"(<g><rect x="{:.1f}" width="{:.1f}" height="{}"/><path d="M{:.1f} {}V{}"/><text x="{}" y="14">{}</text></g>)",
        from, to - from, kHeight, x(xs[i]), kTop, kBottom, kLeft, text);
  }

 private:
  double x(double value) const { return kLeft + (kRight - kLeft) * value / x_range_; }
  double y(double value) const { return kBottom - (kBottom - kTop) * value / (y_steps_ * y_step_); }

  const Chart& chart_;
  double x_range_;
  double y_step_ = 1;
  int y_steps_ = 1;
};

}  // namespace

std::string to_html(Chart chart) {
  std::erase_if(chart.lines,
                [](const Chart::Line& line) { return std::ranges::none_of(line.values, &Value::has_value); });
  if (chart.lines.empty()) return "";
  const Plot plot(chart);
  std::string legend;
  std::string svg = plot.ramp() + plot.axes();
  for (size_t i = 0; i < chart.lines.size(); ++i) {
    legend += fmt::format(R"(<span class="key s{}">{}</span>)", i, chart.lines[i].label);
    svg += plot.line(chart.lines.size() - 1 - i);
  }
  for (size_t i = 0; i < chart.xs.size(); ++i) svg += plot.readout(i);
  return fmt::format(R"(<figure><figcaption><b>{0} <small>{1}</small></b>{2}</figcaption>)"
                     R"(<svg viewBox="0 0 {3} {4}" role="img" aria-label="{0}">{5}</svg></figure>)"
                     "\n",
                     chart.title, chart.unit, legend, kWidth, kHeight, svg);
}

}  // namespace gridfire::bots
