// The settings from each source, their page in the docs, and the log.
#include "server/ops/settings.h"

#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "shared/text/bad_input.h"
#include "tests/support/files.h"

namespace gridfire::server {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using program::Texts;
using testing::ElementsAre;
using testing::HasSubstr;

struct ReadingSettings : testing::Test {
  static std::string complaint(const Texts& arguments, const Texts& environment = {}) {
    try {
      return read_settings(arguments, environment) ? "" : "help";
    } catch (const BadInput& error) {
      return error.what();
    }
  }

  test::ScratchFolder folder;
};

TEST_F(ReadingSettings, FlagsWinThenTheEnvironmentThenTheFile) {
  const std::string file =
      folder.write("a.toml", "\xef\xbb\xbfname = 'file'\r\nBOTS = 1\r\nmax_players = 2\r\nmap = ['a', 'b']\r\n");
  const Settings settings =
      *read_settings({"--name", "flag"}, {"GRIDFIRE_CONFIG=" + file, "GRIDFIRE_NAME=variable", "GRIDFIRE_BOTS=3\r",
                                          "GRIDFIRE_MAX_PLAYERS=", "GRIDFIRE_EXEMPT=192.0.2.1 , ::/0,"});
  EXPECT_EQ(settings.match.name, "flag");
  EXPECT_EQ(settings.match.bots, 3);
  EXPECT_EQ(settings.match.max_players, 2);
  EXPECT_THAT(settings.match.maps, ElementsAre("a", "b"));
  EXPECT_EQ(settings.match.limits.exempt.size(), 2U);
}

TEST_F(ReadingSettings, OneThatAFileGivesTwiceIsRefused) {
  EXPECT_THAT(complaint({"--config", folder.write("a.toml", "max_players = 8\nmax-players = 9")}),
              HasSubstr("max-players is also set on line"));
}

TEST_F(ReadingSettings, TheOpsPortFollowsTheGamesOnLoopback) {
  EXPECT_EQ(to_string(ops_address(*read_settings({}, {}))), "127.0.0.1:27701");
  EXPECT_EQ(ops_address(*read_settings({"--port", "28000"}, {})).port, 28001);
  EXPECT_EQ(ops_address(*read_settings({"--port", "0"}, {})).port, 0);
}

TEST_F(ReadingSettings, AnEmptyPasswordFromAnUnsetVariableDoesNotOpenTheServer) {
  EXPECT_THAT(complaint({"--password", ""}, {"GRIDFIRE_PASSWORD=x"}), testing::HasSubstr("is empty"));
}

TEST_F(ReadingSettings, AMisspeltPasswordStopsTheStartAndIsNotShown) {
  for (const std::string& message : {complaint({"--pasword=hunter2"}), complaint({}, {"GRIDFIRE_PASWORD=hunter2"}),
                                     complaint({}, {"GRIDFIREPASSWORD=hunter2"}),
                                     complaint({"--config", folder.write("a.toml", "passwrd = 'hunter2'")})}) {
    EXPECT_THAT(message, testing::ContainsRegex("did you mean '.*(password|PASSWORD)'"));
    EXPECT_THAT(message, testing::Not(HasSubstr("hunter2")));
  }
  EXPECT_THAT(complaint({"--config", folder.write("b.toml", "[server]\npassword = 'x'")}),
              HasSubstr("b.toml:1: the settings file has no sections"));
  EXPECT_THAT(complaint({"--config", folder.path("absent.toml")}), HasSubstr("no such file"));
  EXPECT_EQ(read_settings({}, {"gridfire-password=x"})->match.password, "x");
}

TEST_F(ReadingSettings, APasswordFileGivesAPasswordOrStopsTheStart) {
  for (const char* text : {"a b", "a b\n", "\xef\xbb\xbf a b \r\n\r\n"})
    EXPECT_EQ(read_settings({}, {"GRIDFIRE_PASSWORD_FILE=" + folder.write("good", text)})->match.password, "a b");
  for (const std::string& text : {""s, " \r\n"s, "\xef\xbb\xbf"s, "a\nb"s, "\xff\xfex\0"s, std::string(300, 'x')})
    EXPECT_THAT(complaint({"--password-file", folder.write("bad", text)}), HasSubstr(folder.path("bad")));
  for (const std::string& path : {folder.path("absent"), folder.path(), ""s})
    EXPECT_NE(complaint({"--password-file", path}), "");
  EXPECT_THAT(complaint({"--password=x", "--password-file", folder.path("good")}), HasSubstr("both"));
}

TEST_F(ReadingSettings, WhatKubernetesInjectsForAServiceIsPassedOver) {
  const Settings settings =
      *read_settings({}, {"GRIDFIRE_SERVICE_HOST=10.0.0.1", "GRIDFIRE_SERVICE_PORT=1", "GRIDFIRE_SERVICE_PORT_GAME=1",
                          "GRIDFIRE_PORT=udp://10.0.0.1:1", "GRIDFIRE_PORT_1_UDP=udp://10.0.0.1:1",
                          "GRIDFIRE_PORT_1_UDP_PROTO=udp", "GRIDFIRE_OPS_PORT=tcp://10.0.0.2:2",
                          "GRIDFIRE_OPS_PORT_2_TCP_ADDR=10.0.0.2", "GRIDFIRE_OPS_SERVICE_HOST=10.0.0.2"});
  EXPECT_EQ(settings.port, protocol::kDefaultPort);
  EXPECT_FALSE(settings.ops_port);
  EXPECT_THAT(complaint({}, {"GRIDFIRE_PORT=udp"}), HasSubstr("GRIDFIRE_PORT must be a whole number"));
}

TEST_F(ReadingSettings, AFoldersMapsJoinTheRotation) {
  for (const char* name : {"b.TXT", "a.toml", "c.csv", "README.md", ".hidden.txt"}) folder.write(name, "");
  EXPECT_THAT(read_settings({"--map-dir", folder.path(), "--map", "b", "--map", "foundry"}, {})->match.maps,
              ElementsAre(folder.path("b.TXT"), "foundry", folder.path("a.toml"), folder.path("c.csv")));
  EXPECT_THAT(complaint({"--map-dir", folder.path("absent")}), HasSubstr("map-dir: cannot read"));
}

std::string code(const std::string& text) { return text.empty() ? "" : '`' + text + '`'; }

std::string table_of_settings() {
  Settings settings{.state_dir = "~/.local/state/gridfire"};
  std::string table = "| Setting | Value | Default | Meaning |\n|---|---|---|---|\n";
  for (const program::Option& option : declare(settings)) {
    std::string form;
    for (const char letter : option.binding.form) form += letter == '|' ? "`, `"s : std::string(1, letter);
    table += fmt::format("| `{}` | {}{} | {} | {} |\n", option.name, code(form),
                         option.binding.repeats ? ", or several" : "", code(option.binding.show()), option.help);
  }
  return table;
}

TEST(Docs, TheTableOfSettingsIsCurrent) {
  const std::filesystem::path path = test::source_path("docs/settings.md");
  const std::string page = test::read_file(path);
  const std::string current = page.substr(0, page.find("| Setting |")) + table_of_settings();
  if (std::getenv("UPDATE_DOCS") != nullptr) std::ofstream(path) << current;
  EXPECT_EQ(test::read_file(path), current) << "Run this test with UPDATE_DOCS=1 to rewrite the table.";
}

TEST(Docs, WhateverNamesTheGamesPortSaysUdp) {
  EXPECT_THAT(test::read_file(test::source_path("docker/Dockerfile")), HasSubstr("EXPOSE 27700/udp"));
  EXPECT_THAT(test::read_file(test::source_path("docker/compose.yaml")), HasSubstr("27700}/udp"));
  EXPECT_THAT(test::read_file(test::source_path("docs/hosting.md")), HasSubstr("27700/udp"));
}

TEST(Log, NoTextCanForgeALineOrAField) {
  const Event event{"join", {{"name", "a\"\\ b=c\nleave\xff"}, {"role", "player"}}};
  EXPECT_EQ(log_line(event, LogFormat::text), R"(join name="a\"\\ b=c leave" role=player)");
  EXPECT_EQ(log_line(event, LogFormat::json), R"("event":"join","name":"a\"\\ b=c leave","role":"player")");
}

TEST(Log, AFloodOfOneKindIsCountedAndHidesNoOther) {
  std::map<std::string_view, int> lines;
  int suppressed = 0;
  const Journal write = [&](const Event& event) {
    ++lines[event.name];
    if (event.name == "suppressed") suppressed += std::stoi(event.fields[1].second);
  };
  LogLimiter limiter;
  for (int i = 0; i < 10'000; ++i) {
    limiter.pass({"refuse"}, Time(1ms * i), write);
    if (i < 1024) limiter.pass({"join"}, Time(1ms * i), write);
  }
  limiter.settle(write);
  EXPECT_EQ(lines["refuse"], 29);
  EXPECT_EQ(lines["refuse"] + suppressed, 10'000);
  EXPECT_EQ(lines["join"], 1024);
}

}  // namespace
}  // namespace gridfire::server
