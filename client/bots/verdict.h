// Whether a trial passed, and whether its figures can be believed.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/bots/requirement.h"
#include "client/bots/trial.h"

namespace gridfire::bots {

struct Check {
  Requirement requirement;
  Value value;

  bool met() const { return requirement.met_by(value); }
};

/// Each text is a sentence.
struct Verdict {
  std::vector<Check> checks;
  std::vector<std::string> problems;  ///< Why it failed.
  std::vector<std::string> warnings;
  std::optional<std::string> bottleneck;  ///< How the tester fell short, if it did. It is among the warnings too.

  bool passed() const { return problems.empty(); }
};

/// How the tester fell short of the load that it was asked for, if it did.
[[nodiscard]] std::optional<std::string> own_bottleneck(const Figures& figures, int threads);

[[nodiscard]] Verdict judge(const Trial& trial, const Plan& plan, std::span<const Requirement> requirements);

}  // namespace gridfire::bots
