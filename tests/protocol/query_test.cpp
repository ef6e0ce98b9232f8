// A2S queries, and ranges of addresses.
#include <gtest/gtest.h>

#include "protocol/query/responder.h"
#include "protocol/secure/subnet.h"

namespace gridfire::query {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

protocol::Ip ip(const std::string& text) { return *protocol::parse_ip(text); }

const Info crowded{"Friday", "sprawl", Mode::capture_the_flag, 700, 1024, 300, true, "1.2.3"};

TEST(Query, QuestionsAreAsValveLaysThemOut) {
  EXPECT_TRUE(std::ranges::equal(encode_question({}), bytes_of("\xff\xff\xff\xffTSource Engine Query\0"sv)));
  EXPECT_EQ(decode_question(bytes_of("\xff\xff\xff\xffU\x01\x02\0\0"sv)), (Question{Topic::players, Challenge{0x201}}));
  EXPECT_FALSE(decode_question(bytes_of("\xff\xff\xff\xffV\xff\xff\xff\xff"sv)));
}

TEST(Query, AnAnswerComesBackAsItWasAndNotAtAllIfCutShort) {
  for (const Answer& answer : std::vector<Answer>{Challenge{5}, crowded, Players{{"Ada", -2, 1.5F}, {"Bö", 9, 0}}}) {
    const Bytes bytes = encode_answer(answer);
    EXPECT_EQ(decode_answer(bytes), answer);
    for (size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(decode_answer(ByteView(bytes).first(size)));
  }
}

TEST(Query, ACrowdIsCutToOneDatagram) {
  const Bytes bytes = encode_answer(Players(2000, {"Ada"}), protocol::kMinDatagram);
  EXPECT_LE(bytes.size(), protocol::kMinDatagram);
  EXPECT_EQ(std::get<Players>(*decode_answer(bytes)).size(), (protocol::kMinDatagram - 6) / 13);
}

TEST(Query, AChallengeIsGoodFromItsAddressForAWhileAndNotTooOften) {
  Responder responder([](Topic /*topic*/) { return crowded; }, protocol::kMaxDatagram);
  const Time start{1000h};
  const auto ask = [&](const std::string& from, Challenge challenge, Duration later) {
    const auto bytes = responder.answer(ip(from), encode_question({Topic::info, challenge}), start + later);
    return bytes ? decode_answer(*bytes) : std::nullopt;
  };
  const auto challenge = std::get<Challenge>(*ask("192.0.2.1", Challenge::none, 0s));
  EXPECT_TRUE(std::holds_alternative<Challenge>(*ask("192.0.2.2", challenge, 0s)));
  int answered = 0;
  for (int i = 0; i < 1000; ++i) answered += ask("192.0.2.1", challenge, 0s) ? 1 : 0;
  EXPECT_EQ(answered, 20);
  EXPECT_EQ(ask("192.0.2.1", challenge, 29s), Answer(crowded));
  EXPECT_TRUE(std::holds_alternative<Challenge>(*ask("192.0.2.1", challenge, 61s)));
}

TEST(Subnet, HoldsTheAddressesOfItsPrefixAndFamily) {
  using protocol::parse_subnet;
  EXPECT_EQ(to_string(*parse_subnet("192.0.2.77/27")), "192.0.2.64/27");
  EXPECT_TRUE(parse_subnet("192.0.2.64/27")->contains(ip("192.0.2.95")));
  EXPECT_FALSE(parse_subnet("192.0.2.64/27")->contains(ip("192.0.2.96")));
  EXPECT_FALSE(parse_subnet("::/0")->contains(ip("192.0.2.1")));
  EXPECT_FALSE(parse_subnet("0.0.0.0/0")->contains(ip("2001:db8::1")));
  EXPECT_EQ(to_string(household(ip("2001:db8:1:2:3::4"))), "2001:db8:1:2::/64");
  EXPECT_EQ(to_string(household(ip("fe80::4"))), "fe80::4");
  for (const char* bad : {"", "192.0.2", "192.0.2.1/", "192.0.2.1/33", "192.0.2.1/-1", "::1/129", "::1/8x"})
    EXPECT_FALSE(parse_subnet(bad)) << bad;
}

}  // namespace
}  // namespace gridfire::query
