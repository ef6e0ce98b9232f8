// The search for the most bots that hold: double the load until it breaks, then halve the difference.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/bots/verdict.h"

namespace gridfire::bots {

enum class Limit : uint8_t {
  server,   ///< The only one that shows what the server can do.
  setting,  ///< Of the server's, or of the search's.
  tester,
  interruption,
  fault,  ///< What fewer bots would not cure, such as a wrong password.
};
constexpr auto kLimitNames = std::to_array<std::string_view>({"server", "setting", "tester", "interruption", "fault"});

struct Obstacle {
  Limit limit{};
  std::string reason;  ///< A sentence.
};

struct Level {
  int count = 0;
  Figures figures;
  std::optional<Obstacle> obstacle;  ///< Nothing if it held.
};

struct Capacity {
  int count = 0;  ///< Of the highest level that held, or zero.
  Obstacle obstacle;
  std::vector<Level> levels;  ///< In the order in which they were tried.

  bool conclusive() const { return count > 0 && obstacle.limit == Limit::server; }
};

/// What kept a trial from holding, if anything.
[[nodiscard]] std::optional<Obstacle> obstacle_in(const Trial& trial, const Verdict& verdict);

/// Starts at `first` bots, and comes within 5% of the level that breaks. If `most` hold, the obstacle is `ceiling`.
[[nodiscard]] Capacity find_capacity(int first, int most, Obstacle ceiling, const std::function<Level(int)>& try_level);

}  // namespace gridfire::bots
