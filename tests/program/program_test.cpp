// What people type: options, and servers' addresses.
#include <gmock/gmock.h>

#include "client/link/server_address.h"
#include "program/command_line.h"
#include "program/state_file.h"
#include "shared/text/bad_input.h"
#include "tests/support/files.h"

namespace gridfire::program {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class CommandLine : public testing::Test {
 protected:
  /// The error, if there is one.
  std::string parse(const Texts& arguments) try {
    const std::vector<Option> options{
        {"HOST", list(hosts, "HOST")},     {"count", integer(count, 1, 9)}, {"map", list(maps, "MAP")},
        {"for", duration(length, 1h)},     {"loss", share(loss)},           {"local", toggle(local)},
        {"password", secret(password, 4)}, {"size", size(window, 1, 99)}};
    set_options(options, *read_command_line({"test"}, options, arguments));
    return "";
  } catch (const BadInput& error) {
    return error.what();
  }

  Texts hosts, maps;
  int count = 1;
  std::chrono::nanoseconds length{};
  double loss = 0;
  bool local = false;
  std::string password;
  std::pair<int, int> window;
};

TEST_F(CommandLine, ReadsEachKindOfValue) {
  EXPECT_EQ(parse({"a", "--map", "x", "[::1]:5", "--map=y", "--count", "2", "--count", "3", "--for", "1.5s", "--loss",
                   "5%", "--local", "--size", "4X3", "--password", "[a]"}),
            "");
  EXPECT_THAT(hosts, ElementsAre("a", "[::1]:5"));
  EXPECT_THAT(maps, ElementsAre("x", "y"));
  EXPECT_EQ(std::tuple(count, length, loss, local, window, password),
            std::tuple(3, 1500ms, 0.05, true, std::pair(4, 3), "[a]"));
}

TEST_F(CommandLine, NamesWhatIsWrongAndNeverShowsASecret) {
  EXPECT_EQ(parse({"--count", "10"}), "--count must be a whole number from 1 to 9, not '10'");
  EXPECT_EQ(parse({"--for", "20"}), "--for must be a time with its unit, such as 150ms, 20s or 5m, up to 1h, not '20'");
  EXPECT_EQ(parse({"--loss", "1"}), "--loss must be a share from 0% to 100%, such as 5% or 0.05, not '1'");
  EXPECT_EQ(parse({"--pasword=hunter2"}), "unknown option '--pasword'; did you mean '--password'?");
  EXPECT_EQ(parse({"--password", "hunter2"}), "--password must be at most 4 bytes");
}

TEST(StateFile, IsPrivateAndLeavesNoDraftBehind) {
  const test::ScratchFolder folder;
  const std::string path = folder.path("new/file");
  EXPECT_EQ(read_state_file(path), std::nullopt);
  write_state_file(path, "one");
  write_state_file(path, std::string(100'000, 'x'));
  EXPECT_EQ(read_state_file(path), std::string(100'000, 'x'));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(path).permissions(), perms::owner_read | perms::owner_write);
  EXPECT_THROW(write_state_file(folder.path("new"), ""), std::runtime_error);
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}), 2);
}

TEST(ServerAddress, IsReadAsPeopleTypeIt) {
  using client::parse_server_address;
  using client::ServerAddress;
  EXPECT_EQ(parse_server_address(" example.org "), (ServerAddress{"example.org", 27700}));
  EXPECT_EQ(parse_server_address("192.0.2.1:5"), (ServerAddress{"192.0.2.1", 5}));
  EXPECT_EQ(parse_server_address("::1"), (ServerAddress{"::1", 27700}));
  EXPECT_EQ(parse_server_address("[::1]"), (ServerAddress{"::1", 27700}));
  EXPECT_EQ(parse_server_address("[::1]:5#" + std::string(32, 'A')), (ServerAddress{"::1", 5, std::string(32, 'a')}));
  for (const char* bad : {"", ":5", "host:", "host:0", "host:65536", "host:5x", "a b", "http://host", "host#abc"})
    EXPECT_THROW((void)parse_server_address(bad), BadInput) << bad;
}

}  // namespace
}  // namespace gridfire::program
