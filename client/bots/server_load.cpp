#include "client/bots/server_load.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>
#include <string>

namespace gridfire::bots {

std::optional<Duration> ServerLoad::tick_quantile(double share) const {
  if (ticks() <= 0) return std::nullopt;
  const double rank = share * ticks();
  double seconds = 0;
  double below = 0;
  for (const auto& [bound, within] : ticks_within) {
    if (std::isinf(bound)) break;
    if (within >= rank) {
      seconds += (bound - seconds) * (rank - below) / (within - below);
      break;
    }
    seconds = bound;
    below = within;
  }
  return scaled(std::chrono::seconds(1), seconds);
}

ServerLoad& ServerLoad::operator+=(const ServerLoad& other) {
  span += other.span;
  for (const auto& [bound, within] : other.ticks_within) ticks_within[bound] += within;
  tick_seconds += other.tick_seconds;
  cpu_seconds += other.cpu_seconds;
  resident_bytes = std::max(resident_bytes, other.resident_bytes);
  return *this;
}

std::optional<ServerLoad> parse_metrics(std::string_view page) {
  constexpr std::string_view kBucket = "gridfire_tick_seconds_bucket{le=\"";
  ServerLoad load;
  std::istringstream lines{std::string(page)};
  for (std::string line; std::getline(lines, line);) {
    std::string name;
    double value = 0;
    if (!(std::istringstream(line) >> name >> value)) continue;
    if (name == "gridfire_tick_seconds_sum") load.tick_seconds = value;
    if (name == "process_cpu_seconds_total") load.cpu_seconds = value;
    if (name == "process_resident_memory_bytes") load.resident_bytes = value;
    if (!name.starts_with(kBucket)) continue;
    if (const double bound = std::strtod(&name[kBucket.size()], nullptr); bound > 0) load.ticks_within[bound] = value;
  }
  return load.ticks_within.empty() ? std::nullopt : std::optional(load);
}

ServerLoad load_between(const ServerLoad& earlier, ServerLoad later, Duration span) {
  if (later.ticks() < earlier.ticks() || later.cpu_seconds < earlier.cpu_seconds) return {};
  later.span = span;
  for (const auto& [bound, within] : earlier.ticks_within) later.ticks_within[bound] -= within;
  later.tick_seconds -= earlier.tick_seconds;
  later.cpu_seconds -= earlier.cpu_seconds;
  return later;
}

}  // namespace gridfire::bots
