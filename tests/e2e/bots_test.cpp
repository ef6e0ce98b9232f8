// gridfire-bots and the example bot, as real programs against the real server.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.h"

namespace gridfire::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string plain_grid() {
  std::string grid;
  for (int y = 0; y < 32; ++y) {
    for (int x = 0; x < 32; ++x) grid += x % 6 == 5 && y % 6 == 5 ? '#' : '.';
    grid += '\n';
  }
  return grid;
}

struct Host {
  explicit Host(const Words& options = {})
      : server(Words{"gridfire-server", "--bind=127.0.0.1", "--port=0", "--ops-port=0", "--state-dir", folder.path(),
                     "--map", folder.write("yard.txt", plain_grid())} +
               options) {}

  Words bots(const Words& options) const {
    return Words{"gridfire-bots", address, "--json", folder.path("report.json")} + options;
  }
  json report() const { return json::parse(read_file(folder.path("report.json"))); }

  ScratchFolder folder;
  Process server;
  std::string address = server.await(R"(listening address=(\S+)/udp)");
  std::string ops = server.await(R"(url=(http://\S+))");
};

TEST(LoadTester, LoadTwoServersAndReport) {
  const Host host({"--name=First", "--password=sesame"});
  const Host other({"--name=Second"});
  const Finished run = test::run(host.bots(
      {other.address, "--count=6", "--threads=2", "--duration=700ms", "--profile=fight,roam", "--latency=40ms",
       "--seed=9", "--password-file", host.folder.write("password", "sesame\n"), "--ops", host.ops, "--html",
       host.folder.path("report.html"), "--require=round_trip_ms_p50>=35", "--require=server_memory_mib>1"}));
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("passed: 6 of 6 bots joined"));
  const json report = host.report();
  EXPECT_EQ(report["connected"], 6);
  EXPECT_EQ(report["seed"], 9);
  EXPECT_EQ(report["settings"]["latency"], "40ms");
  EXPECT_EQ(report["servers"][1]["name"], "Second");
  EXPECT_EQ(report["servers"][1]["connected"], 3);
  for (const char* key : {"requested", "refused", "dropped", "snapshots_per_client_s", "down_bytes_per_client_s",
                          "visible_players_mean", "corrections", "shots_per_client_s", "kills", "server_tick_ms_p99"})
    EXPECT_TRUE(report.at(key).is_number()) << key;
  EXPECT_THAT(report.dump() + run.out + run.err, Not(HasSubstr("sesame")));
  EXPECT_THAT(read_file(host.folder.path("report.html")), HasSubstr("Server tick"));
}

TEST(LoadTester, FailWithTheServersReason) {
  const Host host({"--password=sesame"});
  const Finished run = test::run(host.bots({"--count=3", "--password=wrong"}));
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("3 bots refused at " + host.address + "/udp: The password is wrong."));
  EXPECT_EQ(host.report()["refused"], 3);
}

TEST(LoadTester, ExitWithTwoOnBadUsageBeforeAnyoneJoins) {
  const Host host;
  for (const Words& bad : {Words{"--require=speed>1"}, Words{"--html", host.folder.path("no/such/folder.html")}}) {
    const Finished run = test::run(host.bots(bad));
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(std::ranges::count(run.err, '\n'), 1) << run.err;
  }
  EXPECT_THAT(host.server.err(), Not(HasSubstr(" join ")));
}

TEST(LoadTester, SumUpAndSayGoodbyeOnCtrlC) {
  const Host host;
  Process bots(host.bots({"--count=2", "--duration=0"}));
  bots.await("(hold) .* 2/2 bots");
  const Finished run = bots.stop(SIGINT);
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr("until interrupted"));
  EXPECT_EQ(host.report()["interrupted"], true);
  EXPECT_EQ(host.server.await("leave.*bot-2.*reason=(\\w+)"), "quit");
}

TEST(LoadTester, ASearchThatASettingStopsIsInconclusive) {
  const Host host({"--max-players=3"});
  const Finished run =
      test::run(host.bots({"--find-capacity", "--count=4", "--duration=100ms", "--require=dropped==0"}));
  EXPECT_EQ(run.status, 3) << run.err;
  const json capacity = host.report()["capacity"];
  EXPECT_EQ(capacity["count"], 3);
  EXPECT_EQ(capacity["limited_by"], "setting");
  EXPECT_THAT(capacity["reason"].get<std::string>(), HasSubstr("max-players"));
}

TEST(LoadTester, RaiseTheLimitOnOpenFilesOrExplain) {
  const Host host;
  const auto limited = [&](const std::string& limit) {
    return run({"sh", "-c", "ulimit " + limit + " 40 && exec \"$@\"", "sh", GRIDFIRE_BOTS, host.address, "--count=48",
                "--duration=50ms", "--profile=idle"});
  };
  EXPECT_EQ(limited("-Sn").status, 0);
  const Finished refused = limited("-n");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("open files allows only 8 bots"));
}

TEST(ExampleBot, JoinsARealServer) {
  const Host host;
  EXPECT_EQ(run({EXAMPLE_BOT, host.address, "--name=Mine", "--duration=100ms", "--wait=30s"}).status, 0);
  EXPECT_THAT(host.server.err(), HasSubstr("Mine-1"));
}

TEST(ExampleBot, SparsTheSameRoundFromTheSameSeed) {
  const auto scores = [](const char* seed) { return run({EXAMPLE_BOT, "spar", "--duration=1m", seed}).out; };
  const std::string first = scores("--seed=3");
  EXPECT_THAT(first, testing::ContainsRegex("example-bot +[1-9]"));
  EXPECT_EQ(scores("--seed=3"), first);
  EXPECT_NE(scores("--seed=4"), first);
}

TEST(SlowLoadTester, PlaySmoothlyOnABadLink) {
  const Host host;
  const Finished run =
      test::run(host.bots({"--count=32", "--duration=20s", "--latency=150ms", "--jitter=20ms", "--loss=5%",
                           "--require=corrections==0", "--require=steady_ticks_percent>=99.5"}));
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_NEAR(host.report()["snapshot_loss_percent"].get<double>(), 5, 0.5);
  EXPECT_GT(host.report()["kills"], 0);
}

TEST(SlowLoadTester, NameAServerThatDoesNotAnswerHoweverLongTheRamp) {
  const Host host;
  const Finished run = test::run(host.bots({"--loss=100%", "--ramp=10m"}));
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, testing::AllOf(HasSubstr("No answer from " + host.address), HasSubstr("UDP")));
  EXPECT_LT(host.report()["timeline"].back()["at_s"], 5);
}

}  // namespace
}  // namespace gridfire::test
