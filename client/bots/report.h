// All that a run found, and the three forms in which it is told.
#pragma once

#include <string>

#include "client/bots/capacity.h"
#include "client/bots/settings.h"

namespace gridfire::bots {

struct Report {
  std::string version;
  std::string started;  ///< In UTC, as ISO 8601.
  Record settings;
  Plan plan;
  Trial trial;  ///< Of a search, the highest level that held, or else the last.
  Verdict verdict;
  std::optional<Capacity> capacity;

  enum class Outcome : uint8_t { passed, failed, inconclusive };
  Outcome outcome() const;
  std::string_view outcome_name() const;

  /// One sentence.
  std::string headline() const;

  /// What each server said about itself, and the sums of its bots.
  struct ServerShare {
    std::string address;
    Venue venue;
    int bots = 0;
    Counts counts;
  };
  std::vector<ServerShare> servers() const;
};

[[nodiscard]] std::string to_text(const Report& report);
[[nodiscard]] std::string to_json(const Report& report);

/// One page that needs no other file and runs no script.
[[nodiscard]] std::string to_html(const Report& report);

}  // namespace gridfire::bots
