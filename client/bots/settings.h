// The tester's command line.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/bots/ops_port.h"
#include "client/bots/plan.h"
#include "client/bots/requirement.h"
#include "program/option.h"

namespace gridfire::bots {

/// Each option's name and value, as a report may show them.
using Record = std::vector<std::pair<std::string, std::string>>;

struct Settings {
  Plan plan;
  std::vector<OpsPort> ops;
  std::vector<Requirement> requirements;
  Duration wait{};
  bool find_capacity = false;
  int max_count = 0;
  std::string json;
  std::string html;
  bool quiet = false;
  Record record;
};

/// Nothing if it has answered --help or --version. Throws BadInput. With `own_mind`, there are no profiles to choose.
[[nodiscard]] std::optional<Settings> read_settings(const std::string& program, const program::Texts& arguments,
                                                    const MindMaker& own_mind = {});

}  // namespace gridfire::bots
