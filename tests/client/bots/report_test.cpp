// From the command line to the verdict and the reports, without a server.
#include "client/bots/report.h"

#include <gmock/gmock.h>

#include "client/bots/progress.h"
#include "client/bots/tables.h"
#include "shared/text/bad_input.h"
#include "tests/support/files.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Settings settings_of(program::Texts arguments) {
  arguments.insert(arguments.begin(), "127.0.0.1");
  return *read_settings("gridfire-bots", arguments);
}

/// Ten seconds of two bots, which had 60 and 30 snapshots a second.
Report report_of(const program::Texts& arguments, const std::function<void(Measurement&)>& alter = {}) {
  const Settings settings = settings_of(arguments);
  Report report{.settings = settings.record, .plan = settings.plan, .trial = {.requested = 2, .hold_began = 1s}};
  Measurement& measured = report.trial.measured;
  measured.span = 10s;
  measured.tally.clients = {{.played = 10s, .snapshots = 600}, {.played = 10s, .snapshots = 300}};
  measured.tally.attendance = {.connected = 2, .venues = {{0, {"Home", {"Yard"}, "deathmatch"}}}};
  if (alter) alter(measured);
  report.trial.figures = figures_of(measured, 2);
  report.trial.timeline = {{1s, {}, figures_of({}, 2)}, {11s, {.playing = 2}, report.trial.figures}};
  report.verdict = judge(report.trial, report.plan, settings.requirements);
  return report;
}

auto failing(Fate fate, const std::string& reason) {
  return [=](Measurement& measured) { measured.tally.attendance.failures[{fate, reason}] = {3, "It said no."}; };
}

TEST(Settings, LatencyIsTheRoundTrip) {
  const protocol::LinkConditions wanted{75ms, 20ms, 0.05, 4, 0.01, 0.02, 300ms, 6s};
  EXPECT_EQ(settings_of({"--latency=150ms", "--jitter=20ms", "--loss=5%", "--burst=4", "--duplicate=1%", "--reorder=2%",
                         "--stall=300ms", "--stall-every=6s"})
                .plan.conditions,
            wanted);
}

TEST(Settings, APasswordFileMayBeSavedByAnyEditor) {
  const test::ScratchFolder folder;
  for (const char* text : {"open sesame", "open sesame\n", "\xEF\xBB\xBFopen sesame\r\n\r\n"})
    EXPECT_EQ(settings_of({"--password-file", folder.write("p", text)}).plan.password, "open sesame");
  for (const std::string& path : {folder.write("empty", "\n"), folder.write("long", std::string(999, 'x')),
                                  folder.path("missing"), folder.path()})
    EXPECT_THROW(settings_of({"--password-file", path}), BadInput) << path;
}

TEST(Settings, RefusesWhatMakesNoSense) {
  for (const program::Texts& bad : std::vector<program::Texts>{{"--count=0"},
                                                               {"--burst=3"},
                                                               {"--stall=5s"},
                                                               {"--find-capacity", "--duration=0"},
                                                               {"--password=a", "--password-file=b"},
                                                               {"--json=a", "--html=a"},
                                                               {"--ops=127.0.0.1:0"},
                                                               {"--require=speed>1"}})
    EXPECT_THROW(settings_of(bad), BadInput) << bad[0];
  EXPECT_THROW((void)read_settings("gridfire-bots", {}), BadInput);
}

TEST(Verdict, AFailureOrAnUnmetRequirementFailsTheRun) {
  EXPECT_EQ(report_of({"--require=snapshots_per_client_s>=45"}).outcome(), Report::Outcome::passed);
  EXPECT_THAT(report_of({"--require=snapshots_per_client_s_worst>=45"}).verdict.problems,
              ElementsAre(HasSubstr("it was 30")));
  EXPECT_THAT(report_of({"--require=server_cpu_percent<50"}).verdict.problems, ElementsAre(HasSubstr("no samples")));
  EXPECT_THAT(report_of({}, failing(Fate::dropped, "kicked")).verdict.problems,
              ElementsAre("3 bots dropped at 127.0.0.1:27700/udp: It said no."));
}

TEST(Verdict, AServerThatHasFallenSilentFailsTheRun) {
  Report report = report_of({});
  report.trial.last_census.silent = 2;
  EXPECT_THAT(judge(report.trial, report.plan, {}).problems, ElementsAre(HasSubstr("may have hung or died")));
}

TEST(Verdict, TheTesterOwnsUpToBeingTheBottleneck) {
  const auto busy = [](Measurement& measured) { measured.tester_cpu = 9500ms; };
  EXPECT_THAT(report_of({}, busy).verdict.warnings, ElementsAre(HasSubstr("--threads")));
  EXPECT_FALSE(report_of({"--threads=2"}, busy).verdict.bottleneck);
  const Report late = report_of({}, [](Measurement& measured) { measured.tally.lateness.add(40ms); });
  EXPECT_THAT(late.verdict.warnings, ElementsAre(HasSubstr("40 ms late")));
  EXPECT_THAT(progress_line(late.plan, late.trial, late.trial.timeline[1]),
              testing::StartsWith("hold 10/20s  2/16 bots  TESTER BEHIND  45.0 snap/s"));
}

TEST(Verdict, ASearchBlamesTheServerOnlyWhenNothingElseIsToBlame) {
  const auto limit = [](const std::function<void(Measurement&)>& alter, const char* require) {
    const Report report = report_of({"--require", require}, alter);
    return obstacle_in(report.trial, report.verdict).value().limit;
  };
  const char* unmet = "snapshots_per_client_s>=59";
  EXPECT_EQ(limit({}, unmet), Limit::server);
  EXPECT_EQ(limit(failing(Fate::dropped, "timed_out"), unmet), Limit::server);
  EXPECT_EQ(limit(failing(Fate::refused, "full"), unmet), Limit::setting);
  EXPECT_EQ(limit(failing(Fate::unstarted, "no_socket"), unmet), Limit::tester);
  EXPECT_EQ(limit([](Measurement& measured) { measured.tester_cpu = 10s; }, unmet), Limit::tester);
  EXPECT_EQ(limit(failing(Fate::refused, "wrong_password"), unmet), Limit::fault);
  EXPECT_EQ(limit({}, "server_cpu_percent<50"), Limit::fault);
}

TEST(Report, OutsideTextStaysTextAndThePasswordStaysOut) {
  const std::string markup = "<img src=x onerror=alert(1)>\"{}";
  const Report report = report_of({"--password=hunter2", "--name=<img>", "--seed=4242"}, [&](Measurement& measured) {
    measured.tally.attendance.venues[0] = {markup, {markup}, "deathmatch"};
    measured.tally.attendance.failures[{Fate::dropped, "kicked"}] = {1, markup};
  });
  const std::string html = to_html(report);
  EXPECT_THAT(html, HasSubstr("&#60;img src=x onerror=alert(1)&#62;&#34;{}"));
  for (const char* absent : {"<img", "<script", "href", "url(", " nan"}) EXPECT_THAT(html, Not(HasSubstr(absent)));
  EXPECT_THAT(to_json(report), HasSubstr(R"(alert(1)>\"{})"));
  for (const std::string& text : {html, to_json(report), to_text(report)}) {
    EXPECT_THAT(text, Not(HasSubstr("hunter2")));
    EXPECT_THAT(text, HasSubstr("4242"));
  }
}

TEST(Report, TheSummaryNamesTheWorstClient) {
  EXPECT_THAT(to_text(report_of({})), testing::ContainsRegex("Snapshots a second +45 +30 +bot-2\n"));
  EXPECT_EQ(format_value(1234567.8), "1,234,568");
  EXPECT_EQ(format_value(59.987), "59.99");
  EXPECT_EQ(format_value(std::nullopt), "-");
}

}  // namespace
}  // namespace gridfire::bots
