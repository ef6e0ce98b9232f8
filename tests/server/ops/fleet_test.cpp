// What a supervisor sees: Agones, against a stand-in for its SDK server, and health.
#include <thread>

#include <gmock/gmock.h>

#include "server/ops/agones.h"
#include "server/ops/drain.h"
#include "server/ops/service.h"
#include "tests/server/ops/simulated_desk.h"
#include "tests/support/process.h"

namespace gridfire::test {
namespace {

using testing::Contains;
using testing::Not;

struct Fleet : testing::Test {
  http::Response sdk(const http::Request& request) {
    if (down) throw std::runtime_error("connection refused");
    calls.push_back(request.method + ' ' + request.target + ' ' + request.body);
    if (request.target == "/ready") state = "Ready";
    if (request.target == "/allocate") state = "Allocated";
    if (request.target != "/gameserver") return {200, "{}"};
    return {200, R"({"object_meta": {"annotations": {)" + annotations + R"(}, "labels": {)" + labels +
                     R"(}}, "status": {"state": ")" + state + "\"}}"};
  }

  /// Returns the calls that were made.
  std::vector<std::string> pass(int seconds) {
    for (int i = 0; i < seconds; ++i) {
      world.run(1s);
      agones.update(world.now());
    }
    return std::exchange(calls, {});
  }

  bool stops() { return drained(world.server(), world.now()); }

  bool down = false;
  std::string state = "Scheduled";
  std::string labels;
  std::string annotations;
  std::vector<std::string> calls;
  int errors = 0;
  Simulation world{{.max_players = 8, .bots = 2}, hall(8)};
  server::Agones agones{{[this](const http::Request& request) { return sdk(request); }, desk_of(world),
                         [this](const server::Event& event) { errors += event.fields[0].first == "error" ? 1 : 0; },
                         "f00d", 30s}};
};

TEST_F(Fleet, WaitsForTheSdkServerThenIsReadyOnceAndStaysHealthy) {
  down = true;
  pass(5);
  EXPECT_EQ(errors, 1);
  down = false;
  EXPECT_THAT(pass(1),
              testing::ElementsAre("POST /health {}", "GET /gameserver ",
                                   R"(PUT /metadata/annotation {"key":"fingerprint","value":"f00d"})", "POST /ready {}",
                                   R"(PATCH /v1beta1/counters/players {"capacity":"8","count":"0"})"));
  const std::vector<std::string> later = pass(60);
  EXPECT_THAT(later, Contains("POST /health {}").Times(60));
  EXPECT_THAT(later, Not(Contains("POST /ready {}")));
  EXPECT_FALSE(stops()) << "a server that is only ready waits for as long as it takes";
}

TEST_F(Fleet, ThePlayerWhoJoinsAllocatesItAndItStopsOnceLongEmpty) {
  pass(1);
  SimulatedPlayer& ada = world.join("Ada");
  const std::vector<std::string> joined = pass(40);
  EXPECT_THAT(joined, Contains("POST /allocate {}").Times(1));
  EXPECT_THAT(joined, Contains(R"(PATCH /v1beta1/counters/players {"capacity":"8","count":"1"})").Times(1));
  ada.link->leave();
  pass(29);
  EXPECT_FALSE(stops());
  pass(3);
  EXPECT_TRUE(stops());
}

TEST_F(Fleet, WaitsAfreshForAPlayerWhoHasJustBeenSentToIt) {
  state = "Allocated";
  pass(28);
  annotations = R"("agones.dev/last-allocated": "2030-01-31T18:00:00Z")";
  pass(28);
  EXPECT_FALSE(stops());
  pass(5);
  EXPECT_TRUE(stops());
}

TEST_F(Fleet, ARestartedContainerDoesNotGiveItsAllocationAway) {
  state = "Allocated";
  EXPECT_THAT(pass(20), Not(Contains("POST /ready {}")));
  EXPECT_FALSE(stops());
  state = "Shutdown";
  pass(1);
  EXPECT_TRUE(stops());
}

TEST_F(Fleet, TheDrainLabelLeavesNoRoomForNewPlayers) {
  SimulatedPlayer& ada = world.join("Ada");
  pass(3);
  labels = R"("gridfire-drain": "true")";
  EXPECT_THAT(pass(2), Contains(R"(PATCH /v1beta1/counters/players {"capacity":"1","count":"1"})"));
  EXPECT_TRUE(ada.playing());
  EXPECT_FALSE(stops());
  ada.link->leave();
  EXPECT_TRUE(stops());
}

TEST(Health, FailsOnlyWhileATickThatIsDueIsLate) {
  server::Service service({.bind = protocol::parse_ip("127.0.0.1"), .port = 0}, protocol::KeyPair::from_secret({1}),
                          [](const server::Event& /*event*/) {});
  EXPECT_TRUE(service.on_time());
  struct Silent final : server::Peer {
    void send(ByteView /*packet*/) override {}
    void close() override {}
    protocol::Address address() const override { return {}; }
  } peer;
  service.server().connect(peer, Clock::now());
  std::thread ticking([&] { service.run(); });
  EXPECT_TRUE(service.desk().ask(
      [&](server::Server& /*server*/, Time /*now*/) { return eventually([&] { return !service.on_time(); }, 3s); }));
  EXPECT_TRUE(eventually([&] { return service.on_time(); }));
  service.stop();
  ticking.join();
}

}  // namespace
}  // namespace gridfire::test
