#include "client/bots/tester.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <thread>

#include <fmt/chrono.h>

#include "client/bots/machine.h"
#include "client/bots/progress.h"
#include "client/bots/report.h"
#include "shared/text/bad_input.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;

/// Standard streams, reports, Asio's own and the ops port.
constexpr int kOtherFiles = 32;

/// For the servers to free the seats of one level before the next.
constexpr Duration kBetweenLevels = 500ms;

constexpr std::array kExitStatus{0, 1, 3};

/// So that a long run is not lost to a misspelt folder. It leaves an earlier report as it is.
void check_writable(const std::string& path) {
  if (!path.empty() && path != "-" && !std::ofstream(path, std::ios::app))
    throw BadInput(fmt::format("cannot write {}: {}", path, std::strerror(errno)));
}

void write(const std::string& path, const std::string& text) {
  if (path == "-")
    std::cout << text;
  else if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
    throw std::runtime_error(fmt::format("cannot write {}: {}", path, std::strerror(errno)));
}

/// How many of `wanted` bots the limit on open files leaves room for, once it has been raised.
int bots_with_sockets(const Plan& plan, int wanted) {
  int files_each = 1;
  for (const auto& server : plan.servers) files_each = std::max(files_each, server->files_per_link());
  return std::max(allow_open_files(wanted * files_each + kOtherFiles) - kOtherFiles, 0) / files_each;
}

std::string too_few_files(int bots) {
  return fmt::format(
      "Each bot needs a socket, and the hard limit on open files allows only {} bots. Raise it: ulimit -Hn as root, "
      "LimitNOFILE in systemd, or --ulimit nofile in Docker.",
      bots);
}

class Tester {
 public:
  Tester(std::string program, Settings settings) : program_(std::move(program)), settings_(std::move(settings)) {}

  int run() {
    check_writable(settings_.json);
    check_writable(settings_.html);
    const Plan& plan = settings_.plan;
    const int needed = settings_.find_capacity ? 1 : plan.count;
    const int most = bots_with_sockets(plan, settings_.find_capacity ? settings_.max_count : plan.count);
    if (most < needed) throw std::runtime_error(too_few_files(most));
    if (settings_.wait > 0s) wait_for_servers();
    for (OpsPort& port : settings_.ops) port.open();

    Report report{.version = GRIDFIRE_VERSION,
                  .started = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
                  .settings = settings_.record,
                  .plan = plan};
    if (settings_.find_capacity)
      search(most, report);
    else
      std::tie(report.trial, report.verdict) = try_count(plan.count);
    publish(report);
    return kExitStatus[static_cast<size_t>(report.outcome())];
  }

 private:
  void tell(std::string_view text) const { fmt::print(stderr, "{}: {}\n", program_, text); }

  void wait_for_servers() const {
    const Time end = Clock::now() + settings_.wait;
    for (const auto& server : settings_.plan.servers) {
      for (bool first = true; !server->answers(); first = false) {
        if (first && !settings_.quiet) tell("waiting for " + server->label());
        if (interrupted_ || Clock::now() >= end)
          throw std::runtime_error(fmt::format("no answer from {} while waiting for it", server->label()));
        std::this_thread::sleep_for(50ms);
      }
    }
  }

  std::pair<Trial, Verdict> try_count(int count) {
    Plan plan = settings_.plan;
    plan.count = count;
    plan.threads = std::min(plan.threads, count);
    const auto read_servers = [this] {
      std::vector<ServerLoad> loads;
      loads.reserve(settings_.ops.size());
      for (OpsPort& port : settings_.ops) loads.push_back(port.read());
      return loads;
    };
    Progress progress;
    const auto show = [&](const Trial& trial, const Sample& sample) {
      if (!settings_.quiet) progress.show(progress_line(plan, trial, sample), sample.at);
    };
    Trial trial = run_trial(plan, {interrupted_, read_servers, show});
    Verdict verdict = judge(trial, plan, settings_.requirements);
    return {std::move(trial), std::move(verdict)};
  }

  void search(int most, Report& report) {
    const Obstacle ceiling = most < settings_.max_count
                                 ? Obstacle{Limit::tester, too_few_files(most)}
                                 : Obstacle{Limit::setting, fmt::format("--max-count is {}.", most)};
    bool any_held = false;
    report.capacity = find_capacity(settings_.plan.count, most, ceiling, [&](int count) {
      if (report.trial.requested > 0) std::this_thread::sleep_for(kBetweenLevels);
      auto [trial, verdict] = try_count(count);
      Level level{count, trial.figures, obstacle_in(trial, verdict)};
      if (!settings_.quiet)
        tell(fmt::format("{} bots {}", count, level.obstacle ? "did not hold: " + level.obstacle->reason : "held"));
      if (!level.obstacle || !any_held) {
        report.trial = std::move(trial);
        report.verdict = std::move(verdict);
      }
      any_held = any_held || !level.obstacle;
      return level;
    });
  }

  void publish(const Report& report) const {
    const bool piped = settings_.json == "-" || settings_.html == "-";
    if (report.trial.measured.tally.attendance.connected > 0)
      (piped ? std::cerr : std::cout) << to_text(report) << std::flush;
    if (report.capacity)
      tell(report.capacity->obstacle.reason);
    else
      for (const std::string& problem : report.verdict.problems) tell(problem);
    for (const std::string& warning : report.verdict.warnings) tell("warning: " + warning);
    if (!settings_.json.empty()) write(settings_.json, to_json(report));
    if (!settings_.html.empty()) write(settings_.html, to_html(report));
  }

  std::string program_;
  Settings settings_;
  const std::atomic<bool>& interrupted_ = catch_interruption();
};

}  // namespace

int run_tester(const std::string& program, const program::Texts& arguments, const MindMaker& own_mind) {
  std::optional<Settings> settings = read_settings(program, arguments, own_mind);
  return settings ? Tester(program, std::move(*settings)).run() : 0;
}

}  // namespace gridfire::bots
