#include <list>
#include <thread>

#include <gmock/gmock.h>

#include "client/link/websocket_client.h"
#include "protocol/channel/websocket_target.h"
#include "protocol/http/client.h"
#include "protocol/http/server.h"
#include "server/web/page.h"
#include "server/web/visitor.h"
#include "tests/support/process.h"

namespace gridfire {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

protocol::Ip ip(const std::string& text) { return *protocol::parse_ip(text); }

server::Visitor visitor(const std::string& from, http::Headers headers) {
  const std::array proxies{*protocol::parse_subnet("10.0.0.0/24")};
  headers.emplace("host", "game.example:27700");
  return server::identify({.headers = std::move(headers), .from = {ip(from), 5}}, proxies);
}

TEST(Visitor, IsForwardedOnlyAsFarAsProxiesAreTrusted) {
  const auto seen = [](const std::string& from, const std::string& hops) {
    return to_string(visitor(from, {{"x-forwarded-for", hops}}).address.ip);
  };
  EXPECT_EQ(seen("192.0.2.1", "192.0.2.9"), "192.0.2.1");
  EXPECT_EQ(seen("127.0.0.1", "192.0.2.9"), "127.0.0.1");
  EXPECT_EQ(seen("10.0.0.1", "192.0.2.9"), "192.0.2.9");
  EXPECT_EQ(seen("10.0.0.1", "127.0.0.1, 192.0.2.9:4000,10.0.0.2"), "192.0.2.9");
  EXPECT_EQ(seen("10.0.0.1", "[2001:db8::7]:4000"), "2001:db8::7");
  EXPECT_EQ(seen("10.0.0.1", "2001:db8::7"), "2001:db8::7");
  EXPECT_EQ(seen("10.0.0.1", "192.0.2.9, unknown"), "10.0.0.1");
  EXPECT_EQ(seen("10.0.0.1", ""), "10.0.0.1");
}

TEST(Visitor, IsConfidentialByHttpsToATrustedProxyOrOnThisMachine) {
  EXPECT_TRUE(visitor("10.0.0.1", {{"x-forwarded-proto", "https"}}).confidential);
  EXPECT_FALSE(visitor("10.0.0.1", {{"x-forwarded-proto", "https, http"}}).confidential);
  EXPECT_FALSE(visitor("192.0.2.1", {{"x-forwarded-proto", "https"}}).confidential);
  EXPECT_FALSE(visitor("192.0.2.1", {{"host", "localhost"}}).confidential);
  for (const char* host : {"localhost:27700", "127.0.0.1", "[::1]:80", "[::1]"})
    EXPECT_TRUE(visitor("127.0.0.1", {{"host", host}}).confidential) << host;
  EXPECT_FALSE(visitor("127.0.0.1", {}).confidential) << "another name may be a proxy that adds no headers";
  EXPECT_FALSE(visitor("127.0.0.1", {{"host", "localhost"}, {"x-forwarded-for", "192.0.2.9"}}).confidential);
}

TEST(Visitor, IsCrossOriginFromAPageOfAnotherHost) {
  EXPECT_FALSE(visitor("192.0.2.1", {}).cross_origin);
  EXPECT_FALSE(visitor("192.0.2.1", {{"origin", "http://Game.example:27700"}}).cross_origin);
  for (const char* origin : {"null", "https://other.example", "https://game.example.other.example"})
    EXPECT_TRUE(visitor("192.0.2.1", {{"origin", origin}}).cross_origin) << origin;
  const http::Headers forwarded{{"origin", "https://front.example"}, {"x-forwarded-host", "front.example"}};
  EXPECT_FALSE(visitor("10.0.0.1", forwarded).cross_origin);
  EXPECT_TRUE(visitor("192.0.2.1", forwarded).cross_origin);
}

TEST(Page, ServesItsFilesAsTheyAreStoredAndOnlyOnce) {
  const server::Page page({{"index.html", "<p>"}, {"engine.wasm.gz", "packed"}});
  EXPECT_FALSE(page.answer({.target = "/"}).headers.contains("content-encoding"));
  EXPECT_EQ(page.answer({.target = "/?from=chat"}).lasting_body, "<p>");
  for (const char* target : {"/../index.html", "/index.htm", "//"})
    EXPECT_EQ(page.answer({.target = target}).status, 404);

  const http::Response packed = page.answer({.target = "/engine.wasm"});
  EXPECT_EQ(packed.headers.at("content-type"), "application/wasm");
  EXPECT_EQ(packed.headers.at("content-encoding"), "gzip");
  EXPECT_EQ(packed.lasting_body, "packed");

  const http::Headers cached{{"if-none-match", packed.headers.at("etag")}};
  EXPECT_EQ(page.answer({.target = "/engine.wasm", .headers = cached}).status, 304);
  EXPECT_EQ(page.answer({.target = "/", .headers = cached}).status, 200);
}

TEST(Page, SaysHowToAddTheClientIfThereIsNone) {
  EXPECT_THAT(server::Page({}).answer({.target = "/"}).body, HasSubstr("./run web"));
}

/// The real server on loopback, and clients that reach it as browsers do.
class WebPort : public testing::Test {
 protected:
  void start(const Words& options = {}) {
    Words command{"gridfire-server", "--bind", "127.0.0.1", "--port", "0", "--state-dir", state_.path()};
    command.insert(command.end(), options.begin(), options.end());
    server_.emplace(command);
    address_ = {ip("127.0.0.1"), static_cast<uint16_t>(std::stoi(server_->await(R"(127.0.0.1:(\d+)/udp)")))};
  }

  test::Finished admin(const Words& words) const {
    Words command{"gridfire-server", "admin", "--state-dir", state_.path()};
    command.insert(command.end(), words.begin(), words.end());
    return test::run(command);
  }

  /// "playing", or the server's last words. `host` is the name by which the server was reached.
  std::string join(const protocol::Join& join, const std::string& host = "localhost",
                   const std::string& target = protocol::websocket_target()) {
    client::WebSocketClient& link =
        clients_.emplace_back(exchange_, exchange_.dial(address_, host, '/' + target), client::DialPlan{join}, maps_,
                              client::Observer{}, Clock::now());
    test::eventually([&] {
      link.update(Clock::now(), [](const View& /*view*/, Command& /*command*/) {});
      return link.ending() || link.client().view() != nullptr;
    });
    return link.ending() ? link.ending()->text : link.client().view() != nullptr ? "playing" : "no answer";
  }

  std::string last_words() {
    client::WebSocketClient& link = clients_.front();
    test::eventually([&] {
      link.update(Clock::now(), {});
      return link.ending().has_value();
    });
    return link.ending().value_or(protocol::Farewell{}).text;
  }

  test::ScratchFolder state_;
  std::optional<test::Process> server_;
  protocol::Address address_;
  client::MapStore maps_;
  http::Exchange exchange_;
  std::list<client::WebSocketClient> clients_;
};

TEST_F(WebPort, WakesASleepingServerAndSaysGoodbye) {
  start({"--name", "<b>\"Den\""});
  ASSERT_EQ(join({"Ada"}), "playing");
  const std::string poster = http::fetch(address_, {.target = "/server.json"}, 5s).body;
  EXPECT_THAT(poster, HasSubstr(R"("name":"<b>\"Den\"")"));
  EXPECT_THAT(poster, HasSubstr(R"("people":1)"));
  EXPECT_EQ(server_->stop().status, 0);
  EXPECT_EQ(last_words(), "The server has shut down.");
}

TEST_F(WebPort, RefusesInPlainWords) {
  start({"--max-browsers", "1"});
  EXPECT_THAT(join({}, "localhost", "play?protocol=0"), HasSubstr("another version"));
  EXPECT_THAT(join({}, "localhost", "game/" + protocol::websocket_target()), HasSubstr("prefix"));
  EXPECT_EQ(join({}), "playing");
  EXPECT_THAT(join({}), HasSubstr("max-browsers is 1"));
}

TEST_F(WebPort, BansHold) {
  start();
  ASSERT_EQ(join({"Ada"}), "playing");
  ASSERT_EQ(admin({"ban", "--force", "127.0.0.1"}).status, 0);
  EXPECT_THAT(last_words(), HasSubstr("banned"));
  EXPECT_THAT(join({"Ada"}), HasSubstr("banned"));
}

TEST_F(WebPort, TakesAPasswordOnlyWhereNoOneCouldHaveReadIt) {
  start({"--password", "sesame"});
  EXPECT_EQ(join({"Ada", "barley"}), "The password is wrong.");
  EXPECT_EQ(join({"Ada", "sesame"}), "playing");
  EXPECT_THAT(join({"Ada", "sesame"}, "game.example"), HasSubstr("not safe without HTTPS"));
}

TEST_F(WebPort, AnInviteOutlivesARestartButNotItsRevocation) {
  start({"--password", "sesame", "--public-url", "http://game.example:27700"});
  const std::string reply = admin({"invite", "2h"}).out;
  const std::string link = "http://game.example:27700/#invite=";
  ASSERT_TRUE(reply.starts_with(link)) << reply;
  const protocol::Join invited{.invite = reply.substr(link.size(), 32)};
  EXPECT_EQ(join(invited, "game.example"), "playing");
  EXPECT_THAT(join({.invite = std::string(32, '0')}, "game.example"), HasSubstr("expired"));
  EXPECT_THAT(server_->stop().err + test::read_file(state_.path("invites-0.txt")), Not(HasSubstr(invited.invite)));

  start({"--password", "sesame"});
  EXPECT_EQ(join(invited, "game.example"), "playing");
  EXPECT_EQ(admin({"revoke", "nothing"}).status, 2);
  EXPECT_EQ(admin({"revoke", admin({"invites"}).out.substr(0, 8)}).status, 0);
  EXPECT_THAT(join(invited, "game.example"), HasSubstr("revoked"));
}

TEST_F(WebPort, AnInviteToAnotherPortsServerOpensNothing) {
  start({"--password", "sesame"});
  const std::string reply = admin({"invite"}).out;
  server_->stop();
  std::filesystem::rename(state_.path("invites-0.txt"), state_.path("invites-27700.txt"));
  start({"--password", "sesame"});
  EXPECT_THAT(join({.invite = reply.substr(reply.find('=') + 1, 32)}), HasSubstr("expired"));
}

TEST_F(WebPort, AnInviteExpires) {
  start({"--password", "sesame"});
  const std::string reply = admin({"invite", "1s"}).out;
  std::this_thread::sleep_for(1s);
  EXPECT_THAT(join({.invite = reply.substr(reply.find('=') + 1, 32)}), HasSubstr("expired"));
}

TEST_F(WebPort, DamagedInvitesStopTheStart) {
  state_.write("invites-0.txt", "gridfire-invites 2\n");
  const test::Finished failed =
      test::run({"gridfire-server", "--bind", "127.0.0.1", "--port", "0", "--state-dir", state_.path()});
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(failed.err, HasSubstr("invites-0.txt is damaged, or from a newer version"));
}

TEST_F(WebPort, ATakenPortNamesItsSetting) {
  const http::Server squatter(ip("127.0.0.1"), 0, {});
  const test::Finished failed = test::run({"gridfire-server", "--bind", "127.0.0.1", "--state-dir", state_.path(),
                                           "--port", std::to_string(squatter.local_address().port)});
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.err, HasSubstr("/tcp: Address already in use; see the settings port"));
}

TEST_F(WebPort, BotsTakeWebSocketAddresses) {
  start();
  const test::Finished bots = test::run({"gridfire-bots", "ws://" + to_string(address_), "--count", "4", "--ramp", "0",
                                         "--duration", "500ms", "--latency", "20ms", "--require", "connected>=4"});
  EXPECT_EQ(bots.status, 0) << bots.err;
  EXPECT_EQ(test::run({"gridfire-bots", "wss://" + to_string(address_)}).status, 2);
}

}  // namespace
}  // namespace gridfire
