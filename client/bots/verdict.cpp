#include "client/bots/verdict.h"

#include <fmt/core.h>

namespace gridfire::bots {
namespace {

/// A bot keeps at least a tick of commands waiting on the server. Any later, and it starves its own queue.
constexpr double kMostLateMs = to_milliseconds(kTickDuration);
constexpr double kMostCpuPercent = 90;

std::string bots(int count) { return fmt::format("{} {}", count, count == 1 ? "bot" : "bots"); }

std::string describe(const Failure& failure, const Occurrences& seen, const Plan& plan) {
  constexpr auto kVerbs = std::to_array<std::string_view>({"refused", "not let in", "dropped", "not started"});
  const std::string server = plan.servers[failure.server]->label();
  return fmt::format("{} {}{}: {}", bots(seen.count), kVerbs[static_cast<size_t>(failure.fate)],
                     seen.message.find(server) == std::string::npos ? " at " + server : "", seen.message);
}

std::string describe(const Check& check) {
  const std::string& key = check.requirement.key;
  if (check.value) return fmt::format("{} is unmet: it was {:.6g}.", check.requirement.text(), *check.value);
  return fmt::format("{} has no samples{}.", check.requirement.text(),
                     key.starts_with("server_") ? ": they come from the server's --ops address" : "");
}

}  // namespace

std::optional<std::string> own_bottleneck(const Figures& figures, int threads) {
  const double late = figures["tester_late_ms_p99"].value_or(0);
  const double cpu = figures["tester_cpu_percent"].value_or(0) / threads;
  if (cpu > kMostCpuPercent)
    return fmt::format(
        "The tester is the bottleneck: each of its threads used {:.0f}% of a core. Raise --threads, or spread the bots "
        "over more machines.",
        cpu);
  if (late > kMostLateMs)
    return fmt::format(
        "The tester is the bottleneck: 1% of its bots' turns came over {:.0f} ms late, though each of its threads used "
        "only {:.0f}% of a core. Give it cores that nothing else is using.",
        late, cpu);
  return std::nullopt;
}

Verdict judge(const Trial& trial, const Plan& plan, std::span<const Requirement> requirements) {
  Verdict verdict{.bottleneck = own_bottleneck(trial.figures, plan.threads)};
  for (const auto& [failure, seen] : trial.measured.tally.attendance.failures)
    verdict.problems.push_back(describe(failure, seen, plan));
  if (trial.last_census.silent > 0)
    verdict.problems.push_back(
        fmt::format("At the end, {} had had no snapshot for over 2 s. The server may have hung or died.",
                    bots(trial.last_census.silent)));
  if (trial.interrupted && !trial.hold_began)
    verdict.problems.emplace_back("It was interrupted during the ramp, so nothing was measured.");
  for (const Requirement& requirement : requirements) {
    const Check& check = verdict.checks.emplace_back(Check{requirement, trial.figures[requirement.key]});
    if (!check.met() && trial.hold_began) verdict.problems.push_back(describe(check));
  }

  if (verdict.bottleneck) verdict.warnings.push_back(*verdict.bottleneck);
  for (const ServerLoad& load : trial.measured.servers)
    if (load.span < trial.measured.span * 3 / 4)
      verdict.warnings.push_back(fmt::format("An --ops address gave figures for only {:.0f} of the {:.0f} s.",
                                             to_seconds(load.span), to_seconds(trial.measured.span)));
  return verdict;
}

}  // namespace gridfire::bots
