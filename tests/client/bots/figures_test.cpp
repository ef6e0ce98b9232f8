// The tester's arithmetic: percentiles, mixes, thresholds, the server's metrics and the search for capacity.
#include <cmath>

#include <gmock/gmock.h>

#include "client/bots/capacity.h"
#include "client/bots/mix.h"
#include "shared/text/bad_input.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Histogram, PercentilesAgreeWithSortingAtEveryScale) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    std::vector<Duration> samples(random.between(1, 3000));
    std::array<Histogram, 2> halves;
    for (Duration& sample : samples) {
      sample = Duration(random.below(int64_t{1} << random.between(1, 41)));
      halves[random.below(2)].add(sample);
    }
    std::ranges::sort(samples);
    halves[0] += halves[1];
    for (const double share : {0.01, 0.5, 0.9, 0.99}) {
      const double exact =
          to_milliseconds(samples[std::lround(std::ceil(share * static_cast<double>(samples.size()))) - 1]);
      EXPECT_NEAR(to_milliseconds(*halves[0].quantile(share)), exact, 0.004 * exact + 0.001);
    }
    EXPECT_EQ(halves[0].quantile(1), samples.back());
  }
  EXPECT_EQ(Histogram().quantile(0.5), std::nullopt);
}

TEST(Figures, TheWorstClientStandsBesideTheMean) {
  Measurement measurement;
  Tally& tally = measurement.tally;
  tally.clients = {
      {.played = 10s, .snapshots = 600, .ticks = 600}, {.played = 10s, .snapshots = 300, .ticks = 600}, {}};
  tally.record(0, Timing::round_trip, 10ms);
  tally.record(0, Timing::round_trip, 20ms);
  tally.record(1, Timing::round_trip, 90ms);
  tally.record(1, Timing::join, 700ms);
  const Figures figures = figures_of(measurement, 3);
  EXPECT_EQ(figures["snapshots_per_client_s"], 45);
  EXPECT_EQ(figures["snapshots_per_client_s_worst"], 30);
  EXPECT_EQ(figures["snapshot_loss_percent"], 25);
  EXPECT_EQ(figures["snapshot_loss_percent_worst"], 50);
  EXPECT_EQ(figures["round_trip_ms_mean"], 40);
  EXPECT_EQ(figures["round_trip_ms_worst"], 90);

  tally.forget_play();
  EXPECT_EQ(figures_of(measurement, 3)["round_trip_ms_max"], std::nullopt);
  EXPECT_EQ(figures_of(measurement, 3)["join_ms_worst"], 700);
}

TEST(Mix, EveryStageOfARampKeepsToIt) {
  const Mix mix = parse_mix("Fight=70%, roam:20,idle=10");
  EXPECT_EQ(format_mix(mix), "fight=70,roam=20,idle=10");
  Mix dealt{};
  double count = 0;
  for (const ai::Profile profile : deal(mix, 500)) {
    ++dealt[static_cast<size_t>(profile)];
    ++count;
    for (size_t i = 0; i < mix.size(); ++i) ASSERT_NEAR(dealt[i], count * mix[i] / 100, 0.999);
  }
  for (const std::string_view name : ai::kProfileNames) EXPECT_EQ(format_mix(parse_mix(name)), name);
  for (const char* bad : {"", "dance", "fight=", "fight=-1", "fight=0", "fight=nan", "fight,,roam"})
    EXPECT_THROW((void)parse_mix(bad), BadInput) << bad;
}

TEST(Requirement, ComparesAsWritten) {
  for (const auto& [sign, results] : std::map<std::string, std::string>{
           {"<", "100"}, {"<=", "110"}, {"==", "010"}, {"=", "010"}, {"!=", "101"}, {">=", "011"}, {">", "001"}}) {
    const Requirement requirement = parse_requirement(" round_trip_ms_p99 " + sign + " 2.5 ms");
    for (int i = 0; i < 3; ++i) EXPECT_EQ(requirement.met_by(1.5 + i), results[i] == '1') << sign;
    EXPECT_FALSE(requirement.met_by(std::nullopt));
  }
  EXPECT_EQ(parse_requirement("steady_ticks_percent>=99.5%").text(), "steady_ticks_percent>=99.5");
}

TEST(Requirement, RefusesWhatItCannotJudge) {
  for (const char* bad : {"", "dropped", "dropped<", "<1", "dropped=>1", "dropped<nan", "dropped<1%", "join_ms_max<5s"})
    EXPECT_THROW((void)parse_requirement(bad), BadInput) << bad;
  EXPECT_THAT([] { (void)parse_requirement("corections==0"); }, ThrowsMessage<BadInput>(HasSubstr("'corrections'")));
}

TEST(ServerLoad, CoversOnlyTheTimeBetweenTwoReadings) {
  const auto page = [](int fast, int slow, double cpu) {
    const std::string bucket = "\ngridfire_tick_seconds_bucket{le=\"";
    const std::string all = std::to_string(fast + slow);
    return *parse_metrics("# TYPE gridfire_tick_seconds histogram" + bucket + "0.002\"} " + std::to_string(fast) +
                          bucket + "0.01\"} " + all + bucket + "+Inf\"} " + all + "\ngridfire_tick_seconds_sum " +
                          std::to_string(cpu / 2) + "\nprocess_cpu_seconds_total " + std::to_string(cpu) +
                          "\nprocess_resident_memory_bytes 2.097152e+07\n");
  };
  const ServerLoad load = load_between(page(9000, 0, 7), page(9080, 20, 8), 2s);
  const Figures figures = figures_of({.servers = {{}, load}}, 0);
  EXPECT_NEAR(*figures["server_tick_ms_p50"], 1.25, 1e-4);
  EXPECT_NEAR(*figures["server_tick_ms_p90"], 6, 1e-4);
  EXPECT_EQ(figures["server_tick_ms_mean"], 5);
  EXPECT_EQ(figures["server_cpu_percent"], 50);
  EXPECT_EQ(figures["server_memory_mib"], 20);
  EXPECT_EQ(load_between(page(9000, 0, 7), page(10, 0, 1), 2s).span, 0s);
  EXPECT_FALSE(parse_metrics("<html>Not found</html>"));
}

Capacity search(int first, int most, int holds, Limit limit) {
  return find_capacity(first, most, {Limit::setting, "ceiling"}, [&](int count) {
    return Level{count,
                 {{{"connected", limit == Limit::setting ? std::min(count, holds) : count}}},
                 count > holds ? std::optional(Obstacle{limit, "broke"}) : std::nullopt};
  });
}

TEST(Capacity, ComesWithinFivePercentInFewLevels) {
  for (int holds = 0; holds < 3000; holds += 1 + holds / 9) {
    for (const int first : {1, 16, 500}) {
      const Capacity capacity = search(first, 25'000, holds, Limit::server);
      EXPECT_LE(capacity.count, holds);
      EXPECT_GE(capacity.count * 1.05, holds);
      EXPECT_EQ(capacity.conclusive(), holds > 0);
      EXPECT_LE(capacity.levels.size(), 18U);
    }
  }
}

TEST(Capacity, IsInconclusiveWhenSomethingElseStopsIt) {
  const Capacity full = search(16, 25'000, 100, Limit::setting);
  EXPECT_EQ(full.count, 100);
  EXPECT_EQ(full.levels.size(), 5U);
  const Capacity capped = search(16, 50, 100, Limit::server);
  EXPECT_EQ(capped.count, 50);
  EXPECT_EQ(capped.obstacle.reason, "ceiling");
  const Capacity hopeless = search(16, 50, 0, Limit::fault);
  EXPECT_EQ(hopeless.levels.size(), 1U);
  for (const Capacity& capacity : {full, capped, hopeless, search(16, 25'000, 100, Limit::tester)})
    EXPECT_FALSE(capacity.conclusive());
}

}  // namespace
}  // namespace gridfire::bots
