// Clients that lie gain nothing, and harm no one.
#include <gtest/gtest.h>

#include "tests/match/simulation.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

/// A client that is only the packets that a test writes for it.
class Liar final : public server::Peer {
 public:
  explicit Liar(Simulation& world) : world_(world), connection_(&world.server().connect(*this, world.now())) {
    EXPECT_TRUE(stream_.send(protocol::encode_request(protocol::Join{"liar"})));
    tell({.stream = stream_.next_slice(world.now(), 1s, 100)});
  }

  void tell(protocol::ClientPacket packet) {
    packet.epoch = 1;
    packet.stream.ack = received_;
    if (connection_ != nullptr) world_.server().receive(*connection_, codec_.write(packet), world_.now());
  }

  /// Sends so many commands for each of so many ticks, starting each packet with the first that the server lacks.
  void give(int each_tick, int ticks, Buttons buttons) {
    for (int tick = 0; tick < ticks; ++tick) {
      std::vector<Command> commands;
      commands.reserve(each_tick);
      for (int i = 0; i < each_tick; ++i)
        commands.push_back({.buttons = buttons, .sequence = last_.queue.newest_received() + 1 + i, .tick = last_.tick});
      tell({.acked_tick = last_.tick, .commands = commands});
      world_.run(kTickDuration);
    }
  }

  const PlayerState& self() const { return last_.self; }
  bool connected() const { return connection_ != nullptr && !connection_->farewell; }

  size_t packets = 0;
  size_t players_told = 0;

 private:
  void send(ByteView bytes) override {
    ++packets;
    const protocol::ServerPacket packet = protocol::PacketCodec::read_server_packet(bytes).value();
    if (packet.stream.offset == received_) received_ += static_cast<uint32_t>(packet.stream.bytes.size());
    if (packet.snapshot) players_told += packet.snapshot->entries.size();
    if (packet.snapshot)
      last_ = {.tick = packet.snapshot->tick, .queue = packet.snapshot->queue, .self = packet.snapshot->self};
  }
  void close() override { connection_ = nullptr; }
  protocol::Address address() const override { return {}; }

  Simulation& world_;
  server::Connection* connection_;
  protocol::PacketCodec codec_;
  protocol::ReliableStream stream_;
  uint32_t received_ = 0;
  protocol::Snapshot last_;
};

constexpr Buttons kRunAndFire = Buttons{}.with(Button::forward).with(Button::fire);

Layout corridor() { return {.cells = {200, 3}, .spawns = {{point(1.5, 1.5)}}}; }

/// Where a client ends, and its ammunition, after six spells of 80 ticks, of which it is silent for `pause`.
std::pair<Fixed, int> race(int commands_each_tick, int pause) {
  Simulation world({}, corridor());
  Liar liar(world);
  liar.give(1, 10, {});
  for (int i = 0; i < 6; ++i) {
    liar.give(0, pause, {});
    liar.give(commands_each_tick, 80 - pause, kRunAndFire);
  }
  EXPECT_TRUE(liar.connected());
  return {liar.self().position.x, liar.self().arms.ammo[0]};
}

TEST(Liar, TenTimesTheCommandsMoveAndFireNoFaster) {
  const auto [distance, ammo] = race(1, 0);
  ASSERT_GT(distance, 35_fx);
  for (const int pause : {0, 15, 40}) {
    EXPECT_LE(race(10, pause).first, distance + kRunSpeed) << "it may make up the one tick that both miss at the start";
    EXPECT_GE(race(10, pause).second, ammo) << pause;
  }
}

TEST(Liar, WhoNeverTakesABodySeesNoOne) {
  Simulation world({.bots = 4}, hall(8));
  Liar idle(world);
  idle.give(0, 120, {});
  EXPECT_EQ(idle.players_told, 0U);
  idle.give(1, 10, {});
  EXPECT_GT(idle.players_told, 0U);
}

TEST(Liar, WhoAsksForTheMapOverAndOverSoonGetsATrickle) {
  Simulation world({}, corridor());
  Liar liar(world);
  const std::vector<uint32_t> blocks(protocol::kMaxWantedBlocks, 0);
  for (int tick = 0; tick < 120; ++tick) {
    if (tick == 60) liar.packets = 0;
    liar.tell({.wanted_blocks = blocks});
    world.run(kTickDuration);
  }
  EXPECT_LE(liar.packets, 2U * 60);
}

TEST(Liar, FalseAcksAndAFloodOfRequestsForTheMapHarmNoOneElse) {
  Simulation world({}, corridor());
  SimulatedPlayer& honest = world.join("honest");
  honest.profile = ai::Profile::roam;
  Liar liar(world);
  world.run(1s);
  const size_t snapshots = honest.snapshots.size();
  const std::vector<uint32_t> blocks(protocol::kMaxWantedBlocks, 0);
  Random random(1);
  for (int tick = 0; tick < 300; ++tick) {
    liar.packets = 0;
    for (int i = 0; i < 20; ++i)
      liar.tell({.acked_tick = world.match().tick() + random.between(-40, 40), .held = 255ms, .wanted_blocks = blocks});
    world.run(kTickDuration);
    ASSERT_LE(liar.packets, 2 * protocol::kMaxWantedBlocks + 1);
  }
  EXPECT_EQ(honest.snapshots.size() - snapshots, 300U);
  EXPECT_EQ(honest.corrections, 0);
}

}  // namespace
}  // namespace gridfire::test
