#include <gtest/gtest.h>

#include "protocol/channel/lossy_link.h"
#include "protocol/channel/reliable_stream.h"
#include "protocol/messages/packet.h"

namespace gridfire::protocol {
namespace {

using namespace std::chrono_literals;

TEST(ReliableStream, DeliversEachMessageOnceAndInOrderOverAnyLinkAndAcrossTheWrap) {
  for (uint64_t seed = 1; seed <= 30; ++seed) {
    Random random(seed);
    const LinkConditions conditions{
        1ms * random.below(100), 1ms * random.below(60), 0.05 * random.below(8), 1.0 + random.below(5), 0.2, 0.2};
    Time now;
    std::array links{LossyLink(conditions, seed, now), LossyLink(conditions, ~seed, now)};
    std::array streams{ReliableStream(UINT32_MAX - 999), ReliableStream(UINT32_MAX - 999)};
    std::array<std::vector<Bytes>, 2> sent;
    std::array<std::vector<Bytes>, 2> received;
    PacketCodec codec;
    for (int tick = 0; tick < 4000; ++tick, now += 16ms) {
      for (size_t end = 0; end < 2; ++end) {
        if (tick < 300 && random.chance(0.1)) {
          ASSERT_TRUE(streams[end].send(sent[end].emplace_back(random.below(700), static_cast<uint8_t>(tick))));
        }
        links[end].send(codec.write(ServerPacket{.stream = streams[end].next_slice(now, 250ms, random.below(400))}),
                        now);
        links[1 - end].deliver(now, [&](ByteView packet, Time /*arrived*/) {
          streams[end].receive(PacketCodec::read_server_packet(packet)->stream);
          while (const std::optional<Bytes> message = streams[end].take_message())
            received[1 - end].push_back(*message);
        });
      }
    }
    ASSERT_TRUE(received == sent) << seed;
    EXPECT_EQ(streams[0].backlog() + streams[1].backlog(), 0U);
  }
}

TEST(ReliableStream, IsBoundedAndIgnoresAnAckForWhatWasNeverSent) {
  ReliableStream stream;
  EXPECT_FALSE(stream.send(Bytes(ReliableStream::kMaxMessage + 1)));
  while (stream.send(Bytes(1000))) ASSERT_LE(stream.backlog(), ReliableStream::kMaxBacklog + 2);
  const size_t backlog = stream.backlog();
  stream.receive({.ack = 1'000'000});
  EXPECT_EQ(stream.backlog(), backlog);
}

TEST(LossyLink, LosesAndDelaysAsAsked) {
  for (const double burst : {1.0, 6.0}) {
    LossyLink link({.delay = 75ms, .jitter = 20ms, .loss = 0.05, .burst = burst}, 1, {});
    constexpr int kSent = 100'000;
    int lost = 0;
    int runs = 0;
    bool losing = false;
    for (int i = 0; i < kSent; ++i) {
      link.send(Bytes{1}, {});
      bool arrived = false;
      link.deliver(Time(1s), [&](ByteView /*datagram*/, Time at) { arrived = at >= Time(55ms) && at <= Time(95ms); });
      lost += arrived ? 0 : 1;
      runs += arrived || losing ? 0 : 1;
      losing = !arrived;
    }
    EXPECT_NEAR(lost, 0.05 * kSent, 600);
    EXPECT_NEAR(1.0 * lost / runs, burst, 0.1 * burst);
  }
}

}  // namespace
}  // namespace gridfire::protocol
