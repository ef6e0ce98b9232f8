#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "protocol/secure/dialer.h"
#include "protocol/secure/listener.h"
#include "tests/support/files.h"

namespace gridfire::protocol {
namespace {

using namespace std::chrono_literals;
using Outcome = Listener::Outcome;

TEST(Noise, ReproducesThePublishedVector) {
  const auto path = test::outside_data("noise_nx_vector.json");
  if (!path) GTEST_SKIP() << "OUTSIDE_DATA is not set";
  const auto vector = nlohmann::json::parse(test::read_file(*path));
  const auto bytes = [](const nlohmann::json& hex) { return *from_hex(hex.get<std::string>()); };
  const auto pair = [&](const char* name) { return KeyPair::from_secret(*leading<Key>(bytes(vector[name]))); };
  const auto payload = [&](size_t i) { return bytes(vector["messages"][i]["payload"]); };

  std::vector<Bytes> sent(vector["messages"].size());
  sent[0] = noise::initiate(pair("init_ephemeral"), payload(0));
  const auto server = noise::respond(bytes(vector["resp_prologue"]), pair("resp_static"), pair("resp_ephemeral"),
                                     sent[0], payload(1), sent[1]);
  const auto client = noise::conclude(bytes(vector["init_prologue"]), pair("init_ephemeral"), sent[0], sent[1]);
  ASSERT_TRUE(server && client);
  EXPECT_EQ(to_hex(client->handshake_hash), vector["handshake_hash"].get<std::string>());
  EXPECT_EQ(client->server_key, pair("resp_static").public_key);
  EXPECT_EQ(std::pair(server->payload, client->payload), std::pair(payload(0), payload(1)));
  EXPECT_EQ(std::pair(server->receive, server->send), std::pair(client->send, client->receive));
  for (size_t i = 2; i < sent.size(); ++i)
    noise::encrypt((i % 2 == 0 ? client : server)->send, i / 2 - 1, {}, payload(i), sent[i]);
  for (size_t i = 0; i < sent.size(); ++i) EXPECT_EQ(sent[i], bytes(vector["messages"][i]["ciphertext"])) << i;
}

/// A dialer and a listener, with the datagrams between them in the test's hands.
class SecureLink : public testing::Test {
 protected:
  Listener::Received to_server(const Bytes& datagram) { return listener.receive(path, datagram, now); }

  void shake_hands() {
    dialer.update(now);
    to_server(up.back());
    dialer.receive(down.back().second);
    to_server(up.back());
    listener.update(now);
    dialer.receive(down.back().second);
    ASSERT_EQ(dialer.server_key(), identity.public_key);
  }

  Bytes sealed(uint8_t mark) {
    dialer.send(Bytes(24, mark));
    return up.back();
  }

  Time now{100h};
  Path path{{Ip::from_v4({192, 0, 2, 1}), 5000}};
  const KeyPair identity = KeyPair::from_secret({7});
  std::vector<Bytes> up;
  std::vector<std::pair<Path, Bytes>> down;
  Dialer dialer{[this](ByteView datagram) { up.emplace_back(datagram.begin(), datagram.end()); }};
  Listener listener{identity, [this](const Path& to, ByteView datagram) {
                      down.emplace_back(to, Bytes(datagram.begin(), datagram.end()));
                    }};
};

TEST_F(SecureLink, AcceptsEachDatagramOnceInAnyOrderAndNoneThatIsAltered) {
  shake_hands();
  const Bytes first = sealed(1);
  const Bytes second = sealed(2);
  for (size_t i = 0; i < second.size(); ++i) {
    Bytes altered = second;
    altered[i] ^= 4;
    EXPECT_NE(to_server(altered).outcome, Outcome::packet) << i;
  }
  EXPECT_EQ(to_server(second).packet[0], 2);
  EXPECT_EQ(to_server(first).packet[0], 1);
  EXPECT_EQ(to_server(first).outcome, Outcome::rejected);
  EXPECT_EQ(to_server(second).outcome, Outcome::rejected);
}

TEST_F(SecureLink, OutlivesTheWrapOfItsCounterWithoutAcceptingAReplay) {
  shake_hands();
  const Bytes first = sealed(1);
  for (int i = 0; i < 65'535; ++i, up.clear()) ASSERT_EQ(to_server(sealed(2)).outcome, Outcome::packet);
  EXPECT_EQ(to_server(first).outcome, Outcome::rejected) << "its counter is the next one's";
  EXPECT_EQ(to_server(sealed(3)).outcome, Outcome::packet);
}

TEST_F(SecureLink, ACookieIsGoodOnlyFromItsAddressAndForAWhile) {
  dialer.update(now);
  to_server(up.back());
  dialer.receive(down.back().second);
  ++path.remote.port;
  to_server(up.back());
  --path.remote.port;
  now += 21s;
  to_server(up.back());
  EXPECT_TRUE(listener.idle());
  for (const auto& [to, datagram] : down) EXPECT_LT(datagram.size(), up.back().size());
}

TEST_F(SecureLink, ForgetsAHandshakeThatLeadsNowhere) {
  shake_hands();
  listener.update(now += 6s);
  EXPECT_TRUE(listener.idle());
  EXPECT_EQ(to_server(sealed(1)).outcome, Outcome::unknown_session);
}

TEST_F(SecureLink, OneSocketCannotCrowdOthersOutOfTheQueue) {
  const Path flooder{{path.remote.ip, 6000}};
  for (size_t i = 0; i < Listener::kMaxWaitingHandshakes; ++i) {
    Hello hello{.ephemeral = random_key()};
    listener.receive(flooder, raw_bytes(hello), now);
    hello.cookie = leading<Retry>(down.back().second)->cookie;
    ASSERT_EQ(listener.receive(flooder, raw_bytes(hello), now).outcome,
              std::cmp_less(i, Listener::kMaxAttemptsPerPath) ? Outcome::handled : Outcome::busy);
  }
  shake_hands();
  EXPECT_EQ(to_server(sealed(1)).outcome, Outcome::packet);
}

TEST_F(SecureLink, TellsAClientOfAnotherVersionWhichItRuns) {
  dialer.update(now);
  Hello hello = *leading<Hello>(up.back());
  hello.version = kVersion + 1;
  listener.receive(path, raw_bytes(hello), now);
  Retry retry = *leading<Retry>(down.back().second);
  EXPECT_EQ(uint16_t{retry.version}, kVersion);
  retry.version = kVersion + 1;
  dialer.receive(raw_bytes(retry));
  EXPECT_EQ(dialer.server_version(), kVersion + 1);
  EXPECT_EQ(up.size(), 1U);
}

TEST_F(SecureLink, MovesToANewAddressOnlyOnceThatHasAnswered) {
  shake_hands();
  const SessionId id = to_server(sealed(1)).session;
  const Path old_path = std::exchange(path, {{Ip::from_v4({192, 0, 2, 2}), 6000}});
  down.clear();
  const Bytes moved = sealed(2);
  to_server(moved);
  listener.send(id, Bytes(500));
  ASSERT_EQ(down.size(), 2U);
  EXPECT_EQ(std::pair(down[0].first, down[1].first), std::pair(path, old_path));
  EXPECT_LE(down[0].second.size(), moved.size());

  dialer.receive(down[0].second);
  to_server(up.back());
  EXPECT_EQ(listener.address(id), path.remote);
}

}  // namespace
}  // namespace gridfire::protocol
