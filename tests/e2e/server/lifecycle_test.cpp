// The real server: starting, being reached, and stopping.
#include <filesystem>
#include <future>
#include <thread>

#include <gmock/gmock.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#endif

#include "tests/e2e/server/hosted.h"

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using protocol::Reason;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

void expect_one_line(const Finished& finished, int status, const std::string& part) {
  EXPECT_EQ(finished.status, status);
  EXPECT_THAT(finished.err, HasSubstr(part));
  EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
}

struct Lifecycle : testing::Test {
  ScratchFolder state;
};

TEST_F(Lifecycle, IsJoinedByIpv4AndIpv6) {
  const Hosted server(state);
  EXPECT_TRUE(Guest(server.game).playing());
  try {
    protocol::Socket::toward(at("::1", 1));
  } catch (const std::runtime_error&) {
    GTEST_SKIP() << "this machine has no IPv6";
  }
  EXPECT_TRUE(Guest(at("::1", server.game.port)).playing());
  EXPECT_NO_THROW(server.process.await(R"(join name=\S+ address=\[::1\])"));
}

TEST_F(Lifecycle, EitherSignalTellsTheClientsFlushesTheLogAndExitsWithZero) {
  for (const int signal : {SIGTERM, SIGINT}) {
    Hosted server(state);
    Guest guest(server.game);
    const Finished finished = server.process.stop(signal);
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, AllOf(HasSubstr("reason=shutdown"), testing::EndsWith(" stopped\n")));
    EXPECT_EQ(guest.farewell().reason, Reason::shutdown);
  }
}

TEST_F(Lifecycle, ABadFlagOrMapGetsOneLineAndStatusTwo) {
  expect_one_line(run(server_command(state, {"--pasword", "x"})), 2, "did you mean '--password'?");
  expect_one_line(run(server_command(state, {"--max-players", "many"})), 2, "--max-players must be a whole number");
  expect_one_line(run(server_command(state, {"--map", "fundry"})), 2, "did you mean 'foundry'?");
  expect_one_line(run(server_command(state, {"--map", "foundry", "--map", state.write("solid.txt", "##\n##\n")})), 2,
                  "solid.txt");
  expect_one_line(run(server_command(state, {"--key-file", state.path("absent")})), 2, "key-file");
}

TEST_F(Lifecycle, APortInUseIsNamedWithItsCauseAndItsSetting) {
  const Hosted first(state);
  const std::string game = std::to_string(first.game.port);
  const std::string ops = std::to_string(first.ops.port);
  expect_one_line(run(server_command(state, {"--port", game})), 1,
                  game + "/udp: Address already in use; see the settings port");
  expect_one_line(run(server_command(state, {"--ops-port", ops})), 1,
                  ops + "/tcp: Address already in use; see the settings ops-port");
}

TEST_F(Lifecycle, TheKeyAndTheBansSurviveAKill) {
  Hosted before(state);
  Guest guest(before.game);
  EXPECT_EQ(guest.client.link().fingerprint(), before.fingerprint);
  EXPECT_EQ(before.admin({"ban", "Ada", "1h", "no", "camping"}).status, 0);
  EXPECT_EQ(guest.farewell().reason, Reason::banned);
  before.process.stop(SIGKILL);

  const Hosted after(state);
  EXPECT_EQ(after.fingerprint, before.fingerprint);
  EXPECT_EQ(Guest(after.game).farewell().text, "You are banned from this server for 60 min: no camping");
  EXPECT_EQ(after.admin({"unban", "127.0.0.1"}).status, 0);
  EXPECT_TRUE(Guest(after.game).playing());
}

TEST_F(Lifecycle, ADamagedStateFileStopsTheStartAndIsLeftAsItIs) {
  EXPECT_EQ(Hosted(state).admin({"ban", "192.0.2.7"}).status, 0);
  for (const char* name : {"server.key", "admin.token", "bans.txt"}) {
    const std::string whole = read_file(state.path(name));
    for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() - 4)}) {
      state.write(name, damaged);
      expect_one_line(run(server_command(state)), 2, name);
      EXPECT_EQ(read_file(state.path(name)), damaged);
    }
    state.write(name, whole);
  }
}

TEST_F(Lifecycle, WritesNothingBesideItsConfiguration) {
  const std::string fingerprint = Hosted(state).fingerprint;
  const ScratchFolder config;
  const ScratchFolder other_state;
  config.write("yard.txt", "#####\n#...#\n#...#\n#####\n");
  const Hosted server(
      other_state, {"--config", config.write("gridfire.conf", "map = 'yard'"), "--map-dir", config.path(), "--key-file",
                    config.write("key", read_file(state.path("server.key")))});
  EXPECT_EQ(server.fingerprint, fingerprint);
  EXPECT_THAT(server.get("/status").body, HasSubstr(R"("map":"yard")"));
  EXPECT_EQ(server.admin({"ban", "192.0.2.7"}).status, 0);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(config.path()), {}), 3);
}

TEST_F(Lifecycle, SleepsWhileEmptyEvenWithBots) {
  const Hosted server(state, {"--bots", "8"});
  const auto ticks = [&] { return server.metric("gridfire_tick_seconds_count"); };
  const auto still = [&] {
    const double before = ticks();
    std::this_thread::sleep_for(150ms);
    return ticks() == before;
  };
  EXPECT_TRUE(still());
  EXPECT_EQ(ticks(), 0);
  EXPECT_TRUE(Guest(server.game).playing());
  EXPECT_GT(ticks(), 0);
  EXPECT_TRUE(eventually(still));
  EXPECT_EQ(server.get("/healthz").status, 200);
}

TEST_F(Lifecycle, WorksThroughARemappedPort) {
  const Hosted server(state);
  protocol::Socket front = protocol::Socket::toward(server.game);
  protocol::Socket back = protocol::Socket::toward(server.game);
  protocol::Address player;
  const auto relay = [&] {
    for (const protocol::Datagram& datagram : arrivals(front)) {
      player = datagram.path.remote;
      back.write(server.game, datagram.bytes());
    }
    for (const protocol::Datagram& datagram : arrivals(back)) front.write(player, datagram.bytes());
  };
  EXPECT_TRUE(Guest(front.local_address(), {"Ada"}, relay).playing());
}

TEST_F(Lifecycle, NoSecretReachesTheLogOrThePages) {
  const ScratchFolder secrets;
  Hosted server(state, {"--password-file", secrets.write("password", "first-secret\n")});
  EXPECT_EQ(Guest(server.game, {"Ada", "wrong-secret"}).farewell().reason, Reason::wrong_password);
  EXPECT_TRUE(Guest(server.game, {"Ada", "first-secret"}).playing());
  const Finished changed = server.admin({"password", "[next-secret,-x]"});
  EXPECT_TRUE(Guest(server.game, {"Ada", "[next-secret,-x]"}).playing());
  std::string all = changed.out + server.get("/status").body + server.get("/metrics").body;
  all += server.process.stop().err;
  EXPECT_THAT(all, AllOf(HasSubstr("password=(set)"), Not(HasSubstr("-secret")), Not(HasSubstr("gridfire-admin-1"))));
}

#ifdef __linux__

TEST_F(Lifecycle, RepliesFromTheAddressThatWasReached) {
  const Hosted server(state);
  const protocol::Address second = at("127.0.0.2", server.game.port);
  protocol::Socket socket = protocol::Socket::toward(second);
  socket.write(second, protocol::raw_bytes(protocol::Hello{}));
  std::vector<protocol::Datagram> replies;
  ASSERT_TRUE(eventually([&] { return !(replies = arrivals(socket)).empty(); }));
  EXPECT_EQ(replies[0].path.remote, second);
}

/// For this thread and the programs that it starts, as on a kernel booted with ipv6.disable=1.
bool turn_off_ipv6() {
  std::array<sock_filter, 6> code{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 3),
                                   BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                                   BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_INET6, 0, 1),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EAFNOSUPPORT),
                                   BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
  const sock_fprog filter{code.size(), code.data()};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

TEST_F(Lifecycle, StartsWithIpv6TurnedOff) {
  std::async(std::launch::async, [&] {
    if (!turn_off_ipv6()) GTEST_SKIP() << "this kernel has no seccomp";
    const Hosted server(state);
    EXPECT_THAT(server.process.err(), HasSubstr("address=0.0.0.0:"));
    EXPECT_TRUE(Guest(server.game).playing());
    expect_one_line(run(server_command(state, {"--bind", "::1"})), 1, "not supported");
  }).get();
}

#endif

}  // namespace
}  // namespace gridfire::test
