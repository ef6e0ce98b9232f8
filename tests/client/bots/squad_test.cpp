// Bots against the real server on a simulated clock, where the server's own books check their figures.
#include "client/bots/squad.h"

#include <map>

#include <gmock/gmock.h>

#include "client/bots/figures.h"
#include "tests/match/simulation.h"

namespace gridfire::bots {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// A transport straight into a simulation's server.
struct Wire final : Transport {
  struct End final : Link {
    End(Wire& owner, client::DialPlan plan, client::MapStore& maps, client::Observer observer, Time now)
        : wire(owner),
          path{{protocol::Ip::from_v4({127, 0, 0, 1}), ++wire.last_port}},
          link(
              std::move(plan), maps, [this](ByteView datagram) { wire.carry(path, datagram); }, std::move(observer),
              now) {
      wire.ends[path] = this;
    }
    ~End() override {
      wire.ends.erase(path);
      link.leave();
    }

    Time update(Time now, const client::Pilot& pilot) override {
      for (const auto& [datagram, arrived] : std::exchange(inbox, {})) link.receive(datagram, arrived);
      link.update(now, pilot);
      return std::min(link.next_update(), link.next_departure());
    }
    client::Client* client() override { return link.client(); }
    const std::optional<protocol::Farewell>& ending() const override { return link.ending(); }
    Traffic traffic() const override { return {link.bytes_received(), link.bytes_sent()}; }

    Wire& wire;
    protocol::Path path;
    client::SecureClient link;
    std::vector<std::pair<Bytes, Time>> inbox;
  };

  explicit Wire(server::Options options) : simulation(std::move(options), test::hall(16)) {}

  std::string label() const override { return "wire"; }
  int files_per_link() const override { return 0; }
  bool answers() const override { return !cut; }
  std::unique_ptr<Link> dial(client::DialPlan plan, client::MapStore& maps, client::Observer observer,
                             Time now) const override {
    return std::make_unique<End>(const_cast<Wire&>(*this), std::move(plan), maps, std::move(observer), now);
  }

  void carry(const protocol::Path& path, ByteView datagram) {
    if (cut) return;
    ++sent_in_millisecond[simulation.now().time_since_epoch() % kTickDuration / 1ms];
    gate.receive(path, datagram, simulation.now());
  }

  void deliver(const protocol::Path& path, ByteView datagram) {
    if (cut || !ends.contains(path)) return;
    bytes_down += datagram.size();
    ends[path]->inbox.emplace_back(Bytes(datagram.begin(), datagram.end()), simulation.now());
  }

  test::Simulation simulation;
  server::UdpGate gate{simulation.server(), protocol::KeyPair::from_secret({2}), std::bind_front(&Wire::deliver, this)};
  std::map<protocol::Path, End*> ends;
  uint16_t last_port = 0;
  bool cut = false;
  size_t bytes_down = 0;
  std::array<int, 17> sent_in_millisecond{};  ///< Of the tick.
};

struct Rig {
  explicit Rig(Plan load, server::Options options = {}, ai::Profile profile = ai::Profile::roam)
      : wire(std::make_shared<Wire>(std::move(options))), plan(std::move(load)) {
    plan.servers = {wire};
    plan.make_mind = [profile](size_t /*seat*/, const Map& map, const ai::Navigation& navigation, uint64_t seed) {
      return ai::make_mind(profile, map, navigation, seed);
    };
    squad.emplace(plan, 0, maps, now());
  }

  Time now() const { return wire->simulation.now(); }
  server::Server& server() const { return wire->simulation.server(); }

  Figures run(Duration duration) {
    for (const Time end = now() + duration; now() < end;) {
      squad->serve([this] { return now(); });
      wire->gate.update(now());
      wire->simulation.run(1ms);
    }
    tally = squad->take_tally();
    return figures_of({duration, tally}, plan.count);
  }

  std::shared_ptr<Wire> wire;
  Plan plan;
  client::MapStore maps;
  std::optional<Squad> squad;
  Tally tally;
};

TEST(Squad, MeasuresACleanLink) {
  Rig rig({.count = 6});
  EXPECT_EQ(rig.run(2s)["connected"], 6);
  EXPECT_THAT(rig.tally.attendance.venues[0].maps, ElementsAre("foundry"));
  EXPECT_EQ(rig.tally.attendance.venues[0].mode, "deathmatch");
  rig.wire->bytes_down = 0;
  const Figures figures = rig.run(4s);
  EXPECT_NEAR(*figures["snapshots_per_client_s_worst"], 60, 0.3);
  EXPECT_EQ(figures["snapshot_loss_percent"], 0);
  EXPECT_EQ(figures["steady_ticks_percent"], 100);
  EXPECT_EQ(figures["corrections"], 0);
  EXPECT_EQ(figures["shots_per_client_s"], 0);
  EXPECT_EQ(figures["visible_players_mean"], 5);
  EXPECT_LT(*figures["round_trip_ms_p99"], 2);
  EXPECT_NEAR(*figures["snapshot_gap_ms_p50"], 16.7, 0.7);
  EXPECT_NEAR(*figures["down_bytes_per_client_s"] * 6 * 4 / static_cast<double>(rig.wire->bytes_down), 1, 0.01);
}

TEST(Squad, MeasuresTheLatencyAndLossThatItAdds) {
  Rig rig({.count = 8, .conditions = {.delay = 75ms, .loss = 0.1, .duplication = 0.1, .reordering = 0.02}});
  rig.run(3s);
  const Figures figures = rig.run(8s);
  EXPECT_NEAR(*figures["round_trip_ms_p50"], 150, 3);
  EXPECT_NEAR(*figures["snapshot_loss_percent"], 10, 1.5);
  EXPECT_NEAR(*figures["snapshots_per_client_s"], 54, 1);
  EXPECT_GT(*figures["command_to_ack_ms_mean"], *figures["round_trip_ms_mean"] + 16);
  EXPECT_LT(*figures["snapshots_per_client_s_worst"], *figures["snapshots_per_client_s"]);
}

TEST(Squad, CountsSteadyTicksAsTheServerDoes) {
  Rig rig({.count = 6, .conditions = {.delay = 30ms, .loss = 0.05, .stall = 300ms, .stall_period = 3s}});
  rig.run(2s);
  const server::QueueCounts before = rig.server().queue_counts();
  const Figures figures = rig.run(9s);
  const server::QueueCounts after = rig.server().queue_counts();
  const double steady = 100.0 * static_cast<double>(after.steady_ticks - before.steady_ticks) /
                        static_cast<double>(after.ticks - before.ticks);
  EXPECT_LT(steady, 90);
  EXPECT_NEAR(*figures["steady_ticks_percent"], steady, 0.5);
  EXPECT_GT(*figures["snapshot_gap_ms_max"], 280);
  EXPECT_EQ(figures["dropped"], 0);
}

TEST(Squad, CountsEachKillOnce) {
  Rig rig({.count = 6}, {.rules = {.score_limit = 1000, .warm_up = 0s}}, ai::Profile::fight);
  const Figures figures = rig.run(15s);
  int kills = 0;
  for (const PlayerId id : rig.server().match().roster().ids()) kills += rig.server().match().roster()[id].score.kills;
  EXPECT_GT(kills, 5);
  EXPECT_NEAR(*figures["kills"], kills, 1);
  EXPECT_GT(*figures["shots_per_client_s"], 0.5);
}

TEST(Squad, PlaysOnThroughAChangeOfMap) {
  Rig rig({.count = 4}, {.maps = {"one", "two"}, .rules = {.time_limit = 2s, .warm_up = 0s, .results = 1s}});
  const Figures figures = rig.run(5s);
  EXPECT_THAT(rig.tally.attendance.venues[0].maps, ElementsAre("one", "two"));
  EXPECT_EQ(figures["connected"], 4);
  EXPECT_EQ(figures["snapshot_loss_percent"], 0);
  EXPECT_EQ(rig.squad->census(rig.now()).playing, 4);
}

TEST(Squad, JoinsEvenlyOverTheRamp) {
  Rig rig({.count = 10, .ramp = 4s});
  EXPECT_EQ(rig.run(1900ms)["connected"], 5);
  EXPECT_EQ(rig.squad->census(rig.now()).awaited, 5);
  EXPECT_EQ(rig.run(2100ms)["connected"], 5);
}

TEST(Squad, SpreadsItsBotsOverTheTick) {
  Rig rig({.count = 34}, {}, ai::Profile::idle);
  rig.run(12s);
  rig.wire->sent_in_millisecond = {};
  rig.run(1s);
  EXPECT_LT(std::ranges::max(rig.wire->sent_in_millisecond), 34 * 60 / 6)
      << testing::PrintToString(rig.wire->sent_in_millisecond);
}

TEST(Squad, ChurnFreesEachPlaceBeforeItIsTakenAgain) {
  Rig rig({.count = 8, .churn = 4}, {.max_players = 8});
  rig.run(1s);
  rig.squad->start_churn(rig.now());
  const Figures figures = rig.run(5s);
  EXPECT_NEAR(*figures["rejoined"], 18, 2);
  EXPECT_EQ(figures["connected"], 0);
  EXPECT_TRUE(rig.tally.attendance.failures.empty());
  EXPECT_TRUE(rig.squad->dismiss(5));
  EXPECT_FALSE(rig.squad->dismiss(5));
  EXPECT_EQ(rig.server().match().roster().size(), 0);
}

TEST(Squad, TellsTheRefusedFromTheDropped) {
  Rig rig({.count = 5}, {.max_players = 3});
  EXPECT_EQ(rig.run(1s)["refused"], 2);
  EXPECT_EQ(rig.tally.attendance.failures.begin()->first.reason, "full");
  rig.wire->cut = true;
  EXPECT_EQ(rig.run(3s)["dropped"], 0);
  EXPECT_EQ(rig.squad->census(rig.now()).silent, 3);
  EXPECT_EQ(rig.run(8s)["dropped"], 3);
  EXPECT_EQ(rig.squad->census(rig.now()).failed, 5);
}

TEST(Squad, CountsASilenceAtTheEndAsLoss) {
  Rig rig({.count = 2});
  rig.run(1s);
  rig.squad->count_silence(rig.now());
  EXPECT_EQ(rig.run(1s)["snapshot_loss_percent"], 0);
  rig.wire->cut = true;
  rig.run(1s);
  rig.squad->count_silence(rig.now());
  const Figures figures = rig.run(0s);
  EXPECT_EQ(figures["snapshot_loss_percent"], 100);
  EXPECT_NEAR(*figures["snapshot_gap_ms_max"], 1000, 40);
}

TEST(Squad, GivesUpOnASilentServerWithinFiveSeconds) {
  Rig rig({.count = 2});
  rig.wire->cut = true;
  const Figures figures = rig.run(4700ms);
  EXPECT_EQ(figures["unanswered"], 2);
  EXPECT_EQ(figures["corrections"], std::nullopt);
  EXPECT_THAT(rig.tally.attendance.failures.begin()->second.message, testing::HasSubstr("UDP"));
}

}  // namespace
}  // namespace gridfire::bots
