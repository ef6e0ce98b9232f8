#include "client/bots/trial.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "client/bots/machine.h"
#include "client/bots/swarm.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;

constexpr Duration kSampleInterval = 1s;
constexpr Duration kGlanceInterval = 50ms;

/// Each time that the timeline grows by this many samples, those that follow cover twice as long.
constexpr size_t kSamplesPerDoubling = 300;

bool has_absent_server(const Attendance& attendance) {
  return std::ranges::any_of(attendance.failures, [&](const auto& entry) {
    return entry.first.fate == Fate::unanswered && !attendance.venues.contains(entry.first.server);
  });
}

class Conductor {
 public:
  Conductor(const Plan& plan, const Watchers& watchers) : plan_(plan), watchers_(watchers), swarm_(plan) {}

  Trial run() {
    trial_.requested = plan_.count;
    if (watch_until(Time::max(),
                    [&] { return trial_.last_census.awaited == 0 && Clock::now() >= start_ + plan_.ramp; })) {
      trial_.hold_began = sampled_ - start_;
      start_measuring();
      swarm_.start_churn();
      watch_until(plan_.hold > 0s ? sampled_ + plan_.hold : Time::max(), [] { return false; });
    } else {
      start_measuring();
    }
    trial_.figures = figures_of(trial_.measured, plan_.count);
    return std::move(trial_);
  }

 private:
  void start_measuring() {
    Measurement ramp = std::move(trial_.measured);
    ramp.tally.forget_play();
    trial_.measured = {.tally = std::move(ramp.tally), .tester_bytes = ramp.tester_bytes};
  }

  /// Samples each second, and at the end. False if the trial cannot go on.
  bool watch_until(Time end, const std::function<bool()>& done) {
    for (Time next_sample = sampled_ + kSampleInterval;;) {
      std::this_thread::sleep_until(std::min({Clock::now() + kGlanceInterval, next_sample, end}));
      const int failed_before = trial_.last_census.failed;
      trial_.last_census = swarm_.census();
      trial_.interrupted = watchers_.interrupted;
      const Time now = Clock::now();
      const bool over = trial_.interrupted || trial_.last_census.failed == plan_.count;
      const bool last = over || now >= end || done();
      const bool join_failed = !trial_.hold_began && trial_.last_census.failed > failed_before;
      if (!last && !join_failed && now < next_sample) continue;
      if (now >= next_sample) next_sample = std::max(next_sample + kSampleInterval, now + kSampleInterval / 2);
      if (last && trial_.hold_began) swarm_.count_silence();
      sample(last);
      if (over || has_absent_server(trial_.measured.tally.attendance)) return false;
      if (last) return true;
    }
  }

  void sample(bool ends_phase) {
    Measurement latest{.tally = swarm_.take_tally()};
    const Time now = Clock::now();
    const Usage usage = own_usage();
    latest.span = now - std::exchange(sampled_, now);
    latest.tester_cpu = usage.cpu - std::exchange(cpu_, usage.cpu);
    latest.tester_bytes = usage.most_bytes;
    latest.servers = watchers_.read_servers();
    trial_.measured += latest;
    watchers_.on_progress(trial_, {now - start_, trial_.last_census, figures_of(latest, plan_.count)});

    uncharted_ += latest;
    const Duration period = kSampleInterval * (1 << trial_.timeline.size() / kSamplesPerDoubling);
    if (ends_phase || uncharted_.span > period - kSampleInterval / 2)
      trial_.timeline.push_back(
          {now - start_, trial_.last_census, figures_of(std::exchange(uncharted_, {}), plan_.count)});
  }

  const Plan& plan_;
  const Watchers& watchers_;
  Trial trial_;
  Measurement uncharted_;
  Time start_ = Clock::now();
  Time sampled_ = start_;
  Duration cpu_ = own_usage().cpu;
  Swarm swarm_;
};

}  // namespace

Trial run_trial(const Plan& plan, const Watchers& watchers) {
  // What the servers did before is no part of this trial.
  watchers.read_servers();
  return Conductor(plan, watchers).run();
}

}  // namespace gridfire::bots
