// The settings file and the file of known servers.
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include "client/desktop/known_servers.h"
#include "client/desktop/preference_file.h"

namespace gridfire::desktop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Files : testing::Test {
  test::ScratchFolder folder;
  std::vector<std::string> warnings;
  Warn warn = [this](const std::string& line) { warnings.push_back(line); };

  ui::Preferences read(std::string_view text) const {
    folder.write("settings.toml", text);
    return PreferenceFile(folder.path(), warn).kept();
  }
};

TEST_F(Files, KeepEveryPreference) {
  ui::Preferences changed{.name = "Zoë \"Ж\" \\", .recent_servers = {"[::1]:5", "example.org"}};
  for (const ui::Setting& setting : ui::all_settings())
    setting.set(changed, setting.choices.empty() ? setting.low : static_cast<double>(setting.get(changed) == 0));
  changed.bindings.bind(ui::Action::forward, ui::Key::tab);
  changed.bindings.bind(ui::Action::rail, ui::Key::none + 135);
  changed.bindings.clear(ui::Action::chat);
  PreferenceFile(folder.path("new"), warn).keep(changed);
  EXPECT_TRUE(PreferenceFile(folder.path("new"), warn).kept() == changed);
  EXPECT_THAT(warnings, ElementsAre());
}

TEST_F(Files, AreReadAsPeopleWriteThem) {
  const ui::Preferences preferences = read(
      "\xef\xbb\xbf# Mine\r\nversion = 1\r\n\r\nvsync = false\r\nvolume = \"40\"\r\ncrosshair = 'Dot'\r\n"
      "[keys]\r\nfire = \"left ctrl\"\r\nrail = [4]\r\n");
  EXPECT_THAT(warnings, ElementsAre());
  EXPECT_EQ(std::tie(preferences.vsync, preferences.volume, preferences.crosshair),
            std::tuple(false, 40, ui::Crosshair::dot));
  EXPECT_EQ(preferences.bindings.keys(ui::Action::fire), ui::Keys{ui::Key::left_ctrl});
  EXPECT_EQ(preferences.bindings.keys(ui::Action::rail), ui::Keys{ui::Key::one + 3});
}

TEST_F(Files, ADamagedOneIsReportedOnceAndNeverWrittenOver) {
  for (const auto& [text, problem] : std::initializer_list<std::pair<std::string, std::string>>{
           {"version = 1\nvolume = ", "line 2"},
           {"version = 1\nvolume = 400", "volume must be a number from 0 to 100"},
           {"version = 1\nvolume = nan", "volume must be a number"},
           {"version = 1\nvolume = []", "takes one value"},
           {"version = 1\nvolum = 4", "did you mean volume?"},
           {"version = 1\n[keys]\nfire = ['Trigger']", "'Trigger', which is not the name of a key"},
           {"version = 2", "newer Gridfire"},
           {"volume = 4", "needs version = 1"},
           {std::string(40, '\0'), "line 1"}}) {
    warnings.clear();
    const std::string path = folder.write("settings.toml", text);
    PreferenceFile(folder.path(), warn).keep({.name = "Changed"});
    EXPECT_THAT(warnings, ElementsAre(testing::AllOf(HasSubstr(path), HasSubstr(problem))));
    EXPECT_EQ(test::read_file(path), text);
  }
}

TEST_F(Files, WhatIsSoundInADamagedOneStillApplies) {
  EXPECT_EQ(read("version = 1\ncrosshair = 'star'\nvolume = 5").volume, 5);
}

TEST_F(Files, AnEditWhileTheGameRunsSurvivesAChangeToSomethingElse) {
  PreferenceFile file(folder.path(), warn);
  ui::Preferences preferences = file.kept();
  folder.write("settings.toml", "version = 1\nvolume = 5\n");
  preferences.minimap = false;
  file.keep(preferences);
  preferences.volume = 5;
  EXPECT_EQ(PreferenceFile(folder.path(), warn).kept(), preferences);
}

TEST_F(Files, OneDamagedWhileTheGameRunsIsKeptToo) {
  PreferenceFile file(folder.path(), warn);
  const std::string path = folder.write("settings.toml", "half an ed");
  file.keep({.name = "Changed"});
  EXPECT_EQ(test::read_file(path), "half an ed");
  EXPECT_EQ(warnings.size(), 1);
}

TEST_F(Files, KeepTheSecretAndTheKeysThatTwoWindowsLearn) {
  const std::string one(32, 'a');
  const std::string two(32, 'b');
  KnownServers first(folder.path(), warn);
  KnownServers second(folder.path(), warn);
  first.remember({"Example.org"}, one);
  second.remember({"::1", 5}, two);
  const KnownServers later(folder.path(), warn);
  EXPECT_EQ(later.fingerprint({"example.ORG"}), one);
  EXPECT_EQ(later.fingerprint({"::1", 5}), two);
  EXPECT_EQ(later.fingerprint({"::1", 6}), "");
  EXPECT_EQ(later.secret(), second.secret());
}

}  // namespace
}  // namespace gridfire::desktop
