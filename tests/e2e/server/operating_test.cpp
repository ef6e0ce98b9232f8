// The real server while it runs: its ops port, its commands, queries, the log and Agones.
#include <mutex>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "protocol/http/client.h"
#include "protocol/http/server.h"
#include "protocol/query/a2s.h"
#include "tests/e2e/server/hosted.h"

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using Json = nlohmann::json;
using testing::HasSubstr;

constexpr const char* kAwkwardName = R"(<b>"A\da" é)";

struct Operating : testing::Test {
  ScratchFolder state;
};

TEST_F(Operating, StatusAndMetricsShowWhoIsPlaying) {
  const Hosted server(state, {"--bots", "3", "--name", "Friday", "--map", "foundry"});
  const Guest guest(server.game, {kAwkwardName});
  const Json status = Json::parse(server.get("/status").body);
  EXPECT_EQ(status["name"], "Friday");
  EXPECT_EQ(status["map"], "foundry");
  EXPECT_EQ(status["mode"], "deathmatch");
  ASSERT_EQ(status["players"].size(), 3U);
  for (const Json& player : status["players"]) {
    EXPECT_EQ(player["bot"], player["name"] != kAwkwardName);
    EXPECT_TRUE(player["kills"].is_number() && player["deaths"].is_number() && player["ping_ms"].is_number());
  }
  EXPECT_EQ(server.metric(R"(gridfire_players{kind="human"})"), 1);
  EXPECT_EQ(server.metric(R"(gridfire_players{kind="bot"})"), 2);
  EXPECT_EQ(server.metric("gridfire_joins_total"), 1);
  EXPECT_GE(server.metric("gridfire_sent_bytes_total"), guest.client.link().bytes_received());
  EXPECT_GT(server.metric("process_cpu_seconds_total"), 0);
  EXPECT_EQ(server.admin({"kick", kAwkwardName}).status, 0);
  EXPECT_EQ(server.metric(R"(gridfire_leaves_total{reason="kicked"})"), 1);
  EXPECT_EQ(server.get("/elsewhere").status, 404);
}

TEST_F(Operating, EachLineOfTheJsonLogIsAnObject) {
  Hosted server(state, {"--log-format", "json"});
  EXPECT_TRUE(Guest(server.game, {kAwkwardName}).playing());
  std::istringstream log(server.process.stop().err);
  std::map<std::string, Json> events;
  for (std::string line; std::getline(log, line);) events[Json::parse(line)["event"]] = Json::parse(line);
  EXPECT_EQ(events["settings"]["max-players"], "64");
  EXPECT_EQ(events["join"]["name"], kAwkwardName);
  EXPECT_TRUE(events["leave"].contains("reason") && events["leave"].contains("time"));
}

TEST_F(Operating, AdminAlwaysNeedsTheToken) {
  const Hosted server(state);
  const std::string file = read_file(state.path("admin.token"));
  const std::string bearer = "Bearer " + file.substr(0, file.size() - 1);
  const auto post = [&](const std::string& authorization, const std::string& body) {
    return http::fetch(server.ops, {"POST", "/admin", {{"authorization", authorization}}, body}, 20s).status;
  };
  for (const std::string& wrong : Words{"", "Bearer", bearer + "0", bearer.substr(0, bearer.size() - 1)})
    EXPECT_EQ(post(wrong, R"({"command": ["drain"]})"), 401);
  EXPECT_EQ(post(bearer, R"({"command": 3})"), 400);
  EXPECT_EQ(post(bearer, R"({"command": ["players"]})"), 200);
  EXPECT_THAT(server.admin({"kik", "Ada"}).err, HasSubstr("did you mean 'kick'?"));
  EXPECT_EQ(server.admin({"kick", "nobody"}).status, 2);
}

TEST_F(Operating, CommandsFindTheirServerAndNeverGuessBetweenTwo) {
  const auto health = [&] { return run({"gridfire-server", "health", "--state-dir", state.path()}); };
  Hosted first(state);
  EXPECT_EQ(health().status, 0);
  Hosted second(state);
  EXPECT_THAT(health().err, HasSubstr("--ops-port"));
  EXPECT_EQ(first.admin({"ban", "203.0.113.1", "--ops-port", std::to_string(first.ops.port)}).status, 0);
  EXPECT_EQ(second.admin({"--ops-port", std::to_string(second.ops.port), "ban", "203.0.113.2"}).status, 0);
  first.process.stop(SIGKILL);
  EXPECT_EQ(second.admin({"bans"}).out, "203.0.113.1 forever\n203.0.113.2 forever\n");
  EXPECT_THAT(second.admin({"drain"}).out, HasSubstr("Draining"));
  EXPECT_EQ(second.process.finish().status, 0);
  EXPECT_EQ(health().status, 1);
  EXPECT_THAT(health().err, HasSubstr("no server is running"));
}

query::Answer ask(protocol::Socket& socket, const Hosted& server, query::Question question) {
  socket.write(server.game, query::encode_question(question));
  std::vector<protocol::Datagram> replies;
  eventually([&] { return !(replies = arrivals(socket)).empty(); });
  return query::decode_answer(replies.at(0).bytes()).value();
}

TEST_F(Operating, AnswersQueriesOnTheGamesPort) {
  const Hosted server(state,
                      {"--name", "Friday", "--password", "x", "--mode", "team-deathmatch", "--max-players", "300"});
  const Guest guest(server.game, {"Ada", "x"});
  protocol::Socket socket = protocol::Socket::toward(server.game);
  const auto challenge = std::get<query::Challenge>(ask(socket, server, {}));
  const auto info = std::get<query::Info>(ask(socket, server, {query::Topic::info, challenge}));
  EXPECT_EQ(info, (query::Info{"Friday", "foundry", Mode::team_deathmatch, 1, 300, 0, true, info.release}));
  EXPECT_EQ(std::get<query::Players>(ask(socket, server, {query::Topic::players, challenge})).at(0).name, "Ada");
}

TEST_F(Operating, SendsAnUnprovenAddressNoMoreThanItSent) {
  const Hosted server(state, {"--name", std::string(64, 'n')});
  protocol::Socket socket = protocol::Socket::toward(server.game);
  const auto whole = [](const protocol::Hello& hello) {
    const ByteView bytes = protocol::raw_bytes(hello);
    return Bytes(bytes.begin(), bytes.end());
  };
  const std::vector<Bytes> openings{whole({}), whole({.version = 0}), query::encode_question({}),
                                    query::encode_question({query::Topic::info, query::Challenge{7}}),
                                    query::encode_question({query::Topic::players})};
  double sent = 0;
  int answered = 0;
  for (const Bytes& opening : openings) {
    for (size_t size = opening.size(); size > 0; size -= size > 30 ? 25 : 1) {
      socket.write(server.game, ByteView(opening).first(size));
      ++sent;
      ASSERT_TRUE(eventually([&] { return server.metric("gridfire_received_packets_total") == sent; }));
      size_t back = 0;
      for (const protocol::Datagram& reply : arrivals(socket)) back += reply.size;
      EXPECT_LE(back, size);
      answered += back > 0 ? 1 : 0;
    }
  }
  EXPECT_GE(answered, std::ssize(openings));
  EXPECT_GT(server.metric(R"(gridfire_dropped_packets_total{reason="malformed"})"), 0);
  EXPECT_GT(server.metric(R"(gridfire_dropped_packets_total{reason="query"})"), 0);
}

TEST_F(Operating, AFloodOfRefusalsIsCountedNotLogged) {
  Hosted server(state);
  constexpr int kAttempts = 200;
  for (int i = 0; i < kAttempts; ++i) EXPECT_EQ(http::fetch(server.ops, {"POST", "/admin"}, 20s).status, 401);
  const std::string log = server.process.stop().err;
  EXPECT_LT(std::ranges::count(log, '\n'), kAttempts / 2);
  EXPECT_THAT(log, HasSubstr("suppressed kind=unauthorized count="));
}

TEST_F(Operating, AgonesHearsOfItFromReadyToShutdown) {
  std::mutex mutex;
  std::vector<std::string> calls;
  const http::Server sdk(at("127.0.0.1", 0).ip, 0, [&](const http::Request& request) {
    const std::scoped_lock lock(mutex);
    calls.push_back(request.method + ' ' + request.target);
    return http::Response{200, "{}"};
  });
  const auto heard = [&](const std::string& call) {
    const std::scoped_lock lock(mutex);
    return std::ranges::count(calls, call) > 0;
  };
  Hosted server(state, {}, {"AGONES_SDK_HTTP_PORT=" + std::to_string(sdk.local_address().port)});
  EXPECT_TRUE(eventually([&] { return heard("POST /ready") && heard("POST /health"); }));
  EXPECT_EQ(server.process.stop().status, 0);
  EXPECT_TRUE(eventually([&] { return heard("POST /shutdown"); }));
}

}  // namespace
}  // namespace gridfire::test
