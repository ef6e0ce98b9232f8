// A client on a transport that queues instead of losing, on a simulated clock.
#include <deque>

#include <gtest/gtest.h>

#include "client/core/client.h"
#include "maps/formats/load.h"
#include "server/net/server.h"

namespace gridfire {
namespace {

using namespace std::chrono_literals;

/// One direction of a TCP connection, with endless buffers.
struct Pipe {
  Duration delay = 20ms;
  Duration per_byte{};
  std::deque<std::pair<Time, Bytes>> queue;
  Time free_at;
  size_t messages = 0;

  void send(ByteView packet, Time now) {
    free_at = std::max(free_at, now) + per_byte * packet.size();
    queue.emplace_back(free_at + delay, Bytes(packet.begin(), packet.end()));
    ++messages;
  }

  void deliver(Time now, auto&& receive) {
    for (; !queue.empty() && queue.front().first <= now; queue.pop_front()) receive(queue.front().second);
  }
};

class SlowLink : public server::Peer {
 public:
  void send(ByteView packet) override { down.send(packet, now); }
  void close() override { ADD_FAILURE() << "the server dropped the client"; }
  protocol::Address address() const override { return {}; }
  bool lossless() const override { return true; }

  /// A hidden page is updated only by a message, and only four times a second.
  void run(Duration length, bool stalled = false, bool hidden = false) {
    for (const Time end = now + length; now < end; now += 1ms) {
      bool heard = false;
      if (!stalled) {
        up.deliver(now, [&](ByteView packet) { server.receive(connection_, packet, now); });
        down.deliver(now, [&](ByteView packet) {
          client.receive(packet, now);
          heard = true;
        });
      }
      if (now >= next_tick_) server.tick(std::exchange(next_tick_, next_tick_ + kTickDuration));
      if (hidden && (!heard || now - updated_ < 250ms)) continue;
      client.update(updated_ = now, [](const View& /*view*/, Command& /*command*/) {});
    }
  }

  int ticks_behind() const { return server.match().tick() - client.view()->tick; }

  Time now{1000h};
  Pipe up;
  Pipe down;
  client::SnapshotNews news;
  client::MapStore maps;
  server::Server server{{.bots = 8},
                        std::make_shared<server::Arena>("foundry", maps::load_map("foundry")),
                        {},
                        [](const server::Event& /*event*/) {},
                        1};
  client::Client client{{"Ada"},
                        maps,
                        [this](ByteView packet) { up.send(packet, now); },
                        {.on_snapshot = [this](const client::SnapshotNews& latest) { news = latest; }},
                        now};

 private:
  server::Connection& connection_ = server.connect(*this, now);
  Time next_tick_ = now;
  Time updated_;
};

TEST(SendWindow, HoldsNothingBackOnALongLinkThatKeepsUp) {
  SlowLink link;
  link.up.delay = link.down.delay = 200ms;
  link.run(4s);
  const size_t before = link.down.messages;
  link.run(5s);
  EXPECT_NEAR(static_cast<double>(link.down.messages - before), 5 * kTicksPerSecond, 1);
}

TEST(SendWindow, ALinkThatIsTooNarrowStaysCurrent) {
  SlowLink link;
  link.down.per_byte = 500us;  // 2 kB/s, which is a fraction of what the snapshots need.
  link.run(15s);
  ASSERT_NE(link.client.view(), nullptr) << "the map must get through, however often its blocks are asked for";
  for (int second = 0; second < 30; ++second) {
    link.run(1s);
    ASSERT_LT(link.ticks_behind(), 2 * kTicksPerSecond);
    ASSERT_LT(link.down.queue.size(), 25);
  }
  link.down.per_byte = {};
  link.run(2s);
  EXPECT_LE(link.ticks_behind(), 3);
}

TEST(SendWindow, TheDelayRecoversWithinASecondOfEachStall) {
  SlowLink link;
  link.run(5s);
  const Duration usual = *link.news.command_to_ack;
  for (int stall = 0; stall < 6; ++stall) {
    link.run(300ms, /*stalled=*/true);
    link.run(1s);
    EXPECT_LE(*link.news.command_to_ack, usual + 2 * kTickDuration);
    EXPECT_LE(link.ticks_behind(), 3);
    link.run(3700ms);
  }
  EXPECT_FALSE(link.client.ending());
}

TEST(SendWindow, ALongStallQueuesLittle) {
  SlowLink link;
  link.run(2s);
  link.run(8s, /*stalled=*/true);
  EXPECT_LT(link.down.queue.size(), 35);
  link.run(100ms);
  EXPECT_LE(link.ticks_behind(), 3);
}

TEST(SendWindow, AHiddenPageKeepsItsPlaceOnAFewPackets) {
  SlowLink link;
  link.run(2s);
  const size_t before = link.up.messages;
  link.run(40s, /*stalled=*/false, /*hidden=*/true);
  EXPECT_LE(link.up.messages - before, 4 * 40);
  EXPECT_FALSE(link.client.ending());
  link.run(500ms);
  EXPECT_LE(link.ticks_behind(), 3);
}

}  // namespace
}  // namespace gridfire
