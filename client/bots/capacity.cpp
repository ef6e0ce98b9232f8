#include "client/bots/capacity.h"

#include <algorithm>
#include <utility>

namespace gridfire::bots {
namespace {

using protocol::Reason;

constexpr int kResolution = 20;

bool is_by_setting(const Failure& failure) {
  return failure.reason == name_of(Reason::full) || failure.reason == name_of(Reason::limited);
}

}  // namespace

std::optional<Obstacle> obstacle_in(const Trial& trial, const Verdict& verdict) {
  if (trial.interrupted) return {{Limit::interruption, "The search was interrupted."}};
  if (verdict.passed()) return std::nullopt;
  const Attendance& attendance = trial.measured.tally.attendance;
  for (const auto& [failure, seen] : attendance.failures) {
    if (failure.fate == Fate::unstarted) return {{Limit::tester, seen.message}};
    if (is_by_setting(failure)) return {{Limit::setting, seen.message}};
    if (failure.fate == Fate::refused || failure.reason == name_of(Reason::shutdown) ||
        !attendance.venues.contains(failure.server))
      return {{Limit::fault, seen.message}};
  }
  if (attendance.failures.empty() &&
      !std::ranges::all_of(verdict.checks, [](const Check& check) { return check.value.has_value(); }))
    return {{Limit::fault, verdict.problems[0]}};
  if (verdict.bottleneck) return {{Limit::tester, *verdict.bottleneck}};
  return {{Limit::server, verdict.problems[0]}};
}

Capacity find_capacity(int first, int most, Obstacle ceiling, const std::function<Level(int)>& try_level) {
  Capacity capacity{.obstacle = std::move(ceiling)};
  std::optional<int> broken;
  for (int count = std::min(first, most); count > capacity.count;) {
    const Level& level = capacity.levels.emplace_back(try_level(count));
    if (level.obstacle) {
      capacity.obstacle = *level.obstacle;
      broken = count;
    } else {
      capacity.count = count;
    }
    if (level.obstacle && level.obstacle->limit >= Limit::interruption) break;
    if (level.obstacle && level.obstacle->limit == Limit::setting) {
      // The server has shown how many it lets in.
      count = std::min(static_cast<int>(*level.figures["connected"]), count - 1);
      broken = count + 1;
    } else if (!broken) {
      count = std::min(2 * count, most);
    } else if (*broken - capacity.count > capacity.count / kResolution) {
      count = (capacity.count + *broken) / 2;
    } else {
      break;
    }
  }
  return capacity;
}

}  // namespace gridfire::bots
