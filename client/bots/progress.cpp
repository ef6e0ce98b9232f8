#include "client/bots/progress.h"

#include <fmt/core.h>

#include "client/bots/machine.h"
#include "client/bots/verdict.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;

constexpr Duration kLogInterval = 5s;
constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

std::string progress_line(const Plan& plan, const Trial& trial, const Sample& sample) {
  const Duration length = trial.hold_began ? plan.hold : plan.ramp;
  std::string line =
      fmt::format("{} {:.0f}{}s  {}/{} bots", trial.hold_began ? "hold" : "ramp",
                  to_seconds(sample.at - trial.hold_began.value_or(0s)),
                  length > 0s ? fmt::format("/{:.0f}", to_seconds(length)) : "", sample.census.playing, plan.count);
  if (sample.census.failed > 0) line += fmt::format("  {} FAILED", sample.census.failed);
  if (trial.hold_began && own_bottleneck(sample.figures, plan.threads)) line += "  TESTER BEHIND";
  const auto add = [&](std::string_view key, fmt::format_string<double> form) {
    if (const Value value = sample.figures[key]) line += "  " + fmt::format(form, double{*value});
  };
  add("snapshots_per_client_s", "{:.1f} snap/s");
  add("round_trip_ms_p99", "rtt p99 {:.1f}ms");
  add("steady_ticks_percent", "steady {:.1f}%");
  add("server_tick_ms_p99", "tick p99 {:.1f}ms");
  add("server_cpu_percent", "server {:.0f}%");
  add("tester_cpu_percent", "tester {:.0f}%");
  return line;
}

Progress::~Progress() {
  if (on_screen_) std::fputs(kClearLine, stderr);
}

void Progress::show(const std::string& line, Duration at) {
  if (const int width = terminal_width(); width > 0) {
    fmt::print(stderr, "{}{:.{}}", kClearLine, line, width - 1);
    on_screen_ = true;
  } else if (at >= next_logged_) {
    fmt::print(stderr, "{}\n", line);
    next_logged_ = at + kLogInterval - 500ms;
  }
}

}  // namespace gridfire::bots
