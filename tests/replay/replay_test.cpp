// Recording a round, and playing it back.
#include "client/replay/replay.h"

#include <csignal>
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "client/replay/screening.h"
#include "maps/generator/furnish.h"
#include "server/net/house_bots.h"
#include "server/record/recorder.h"
#include "shared/text/bad_input.h"
#include "tests/client/ui/rig.h"
#include "tests/support/files.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

server::ArenaPtr small_arena() {
  Random random(1);
  Map map(cluttered(random, 12, true));
  maps::furnish(map);
  return std::make_shared<server::Arena>("small/one", std::move(map));
}

class Recording : public testing::Test {
 protected:
  /// Four bots fight for some rounds.
  void record(int rounds, int seconds, uint64_t limit = 0) {
    server::Recorder recorder({folder.path(), limit}, "server",
                              [&](const server::Event& event) { events.emplace_back(event.name); });
    for (int round = 0; round < rounds; ++round) {
      bots.forget_map();
      match.start_round(arena, Mode::team_deathmatch);
      worlds.clear();
      for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick) {
        bots.fill(match, 4, [](PlayerId /*seat*/) {});
        bots.play(match);
        kills += static_cast<int>(match.finish_tick().kills.size());
        worlds.push_back(match.history().newest());
        recorder.record(match);
      }
    }
  }

  std::vector<std::filesystem::path> files() const {
    std::vector<std::filesystem::path> found(std::filesystem::directory_iterator(folder.path()), {});
    std::ranges::sort(found);
    return found;
  }

  client::Replay open(const std::string& bytes) {
    return {protocol::ReplayFile(std::make_unique<std::istringstream>(bytes)),
            [&](const protocol::Notice& notice) { notices.push_back(notice); }};
  }

  ScratchFolder folder;
  server::ArenaPtr arena = small_arena();
  server::Match match{{.warm_up = 0s}, arena, 1, Tick{UINT32_MAX - 99}};
  server::HouseBots bots{ai::Profile::fight, ai::Skill::hard, 1};
  std::vector<server::World> worlds;
  int kills = 0;
  std::vector<std::string> events;
  std::vector<protocol::Notice> notices;
};

TEST_F(Recording, PlaysBackEveryPlayersViewAsItWas) {
  record(1, 15);
  client::Replay replay = open(read_file(files().at(0)));
  EXPECT_TRUE(replay.map().layout() == arena->map.layout());
  for (const server::World& world : worlds) {
    for (size_t turn = 0; turn < world.present.size(); ++turn) {
      const View& view = replay.picture().view;
      const server::Private& truth = world.privates[index(view.vitals.id)];
      ASSERT_EQ(std::tie(view.tick, view.vitals, view.self.position, view.self.arms.ammo),
                std::tie(world.tick, truth.vitals, truth.state.position, truth.state.arms.ammo));
      ASSERT_EQ(std::tie(view.doors, view.taken, view.round), std::tie(world.doors, world.taken, world.round));
      ASSERT_EQ(view.others.size(), 3U);
      ASSERT_TRUE(turn > 0 || view.shots == world.shots);
      replay.request(protocol::Follow{});
    }
    replay.advance(kTickDuration + 1ns);
  }
  EXPECT_TRUE(replay.paused());
  EXPECT_GT(kills, 0);
  EXPECT_EQ(
      std::ranges::count_if(notices, [](const auto& notice) { return std::holds_alternative<protocol::Kill>(notice); }),
      kills);
  EXPECT_THAT(notices, Contains(protocol::Notice(protocol::Name{PlayerId{1}, "Bolt"})));
}

TEST_F(Recording, SeeksPausesAndInterpolatesAtAnySpeed) {
  record(1, 5);
  client::Replay replay = open(read_file(files().at(0)));
  replay.seek(4s);
  replay.seek(kTickDuration * 59);
  replay.set_speed(0.25);
  replay.advance(2 * kTickDuration + 10ns);
  const Vec2 from = worlds[59].privates[0].state.position;
  const Vec2 to = worlds[60].privates[0].state.position;
  ASSERT_NE(from, to);
  EXPECT_EQ(replay.picture().view.self.position, lerp(from, to, 1, 2)) << "across two reels";
  replay.set_paused(true);
  replay.advance(1s);
  EXPECT_EQ(replay.picture().seen, (Moment{worlds[59].tick, 128}));
}

TEST_F(Recording, FollowsItsKeysOnTheScreen) {
  record(1, 20);
  Rig rig({});
  ui::Screening* screening = nullptr;
  rig.app.start([&](const client::Observer& observer) {
    auto source = std::make_unique<ui::Screening>(ui::open_replay(files().at(0)), observer);
    screening = source.get();
    return source;
  });
  ASSERT_TRUE(rig.run_until([&] { return rig.app.has_picture(); }));
  const auto after = [&](ui::Key key) {
    rig.tap(key);
    rig.run(1s);
    return std::round(to_seconds(screening->replay().position()));
  };
  EXPECT_EQ(after(ui::Key::none), 1);
  EXPECT_EQ(after(ui::Key::up), 3);
  EXPECT_EQ(after(ui::Key::space), 3);
  EXPECT_EQ(after(ui::Key::right), 8);
  EXPECT_EQ(after(ui::Key::one + 4), 10);
  EXPECT_EQ(after(ui::Key::left), 5);
  const PlayerId first = screening->picture({}).view.vitals.id;
  after(ui::Key::mouse_left);
  EXPECT_NE(screening->picture({}).view.vitals.id, first);
}

TEST_F(Recording, ThatCannotBeOpenedIsNamedWithTheCause) {
  for (const auto& [path, cause] : {std::pair(folder.path("none"), "No such file"), std::pair(folder.path(), "folder"),
                                    std::pair(folder.write("text", "hello"), "not a")})
    EXPECT_THAT([file = path] { return ui::open_replay(file); },
                ThrowsMessage<BadInput>(testing::AllOf(HasSubstr(path), HasSubstr(cause))));
}

TEST_F(Recording, CutAnywherePlaysUpToTheCut) {
  record(1, 4);
  const std::string whole = read_file(files().at(0));
  std::set<int64_t> seconds;
  for (size_t size = 0; size <= whole.size(); size += size + 37 < whole.size() ? 37 : 1) {
    // A crash leaves the file short, and a power cut can leave zeros in place of its end.
    for (const std::string& tail : {std::string(), std::string(whole.size() - size, '\0')}) {
      try {
        client::Replay replay = open(whole.substr(0, size) + tail);
        replay.advance(1h);
        seconds.insert(std::chrono::round<std::chrono::seconds>(replay.length()).count());
        ASSERT_EQ(replay.picture().view.tick, worlds[0].tick + static_cast<int>(replay.length() / kTickDuration));
      } catch (const BadInput&) {
        ASSERT_TRUE(seconds.empty()) << size;
      }
    }
  }
  EXPECT_THAT(seconds, ElementsAre(1, 2, 3, 4));
}

TEST_F(Recording, ADamagedSecondIsSkippedAndANewerVersionIsRefused) {
  record(1, 5);
  std::string bytes = read_file(files().at(0));
  const size_t opening = protocol::replay_opening({"server", arena->name}, arena->packed).size();
  for (const size_t place : {bytes.size() / 2, opening + 200}) {
    bytes[place] ^= 1;
    client::Replay replay = open(bytes);
    while (!replay.paused()) replay.advance(kTickDuration);
    EXPECT_EQ(replay.picture().view.tick, worlds.back().tick);
  }
  EXPECT_EQ(open(bytes).picture().view.tick, worlds[protocol::kFramesInReel].tick);
  bytes[16] = 2;
  EXPECT_THAT([&] { open(bytes); }, ThrowsMessage<BadInput>(HasSubstr("version 2")));
}

TEST_F(Recording, PlaysThoughASeatWasLeftEmptyOnALargerMap) {
  Map large(Layout{.cells = {40, 40}, .spawns = {{point(35.5, 35.5)}}});
  match.start_round(std::make_shared<server::Arena>("large", std::move(large)), Mode::deathmatch);
  bots.fill(match, 4, [](PlayerId /*seat*/) {});
  match.leave(match.join("visitor", false).id());
  record(1, 2);
  EXPECT_EQ(open(read_file(files().at(0))).length(), kTickDuration * (2 * kTicksPerSecond - 1));
}

TEST_F(Recording, OldOnesAreRemovedOnlyForALimitAndOnlyOurOwn) {
  const std::string old = folder.write("2001-01-01T00-00-00Z-old.gfreplay", std::string(100'000, 'x'));
  const std::string renamed = folder.write("0-best-ever.gfreplay", std::string(100'000, 'x'));
  record(2, 1);
  EXPECT_EQ(files().size(), 4U);
  record(1, 1, 100'000);
  EXPECT_EQ(files().size(), 4U);
  EXPECT_FALSE(std::filesystem::exists(old));
  EXPECT_TRUE(std::filesystem::exists(renamed));
}

TEST_F(Recording, AFullDiskStopsTheRecordingAndLeavesWhatFitted) {
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{8000, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  record(1, 10);
  setrlimit(RLIMIT_FSIZE, &before);
  EXPECT_THAT(events, ElementsAre("recording", "recording_stopped"));
  EXPECT_LT(open(read_file(files().at(0))).length(), 9s);
}

// The file was recorded by the first release, and stays as it is.
TEST_F(Recording, OfVersionOneStillPlays) {
  client::Replay replay = open(read_file(source_path("tests/replay/version-1.gfreplay")));
  replay.seek(3s);
  const View& view = replay.picture().view;
  EXPECT_EQ(replay.title().map_name, "small/one");
  EXPECT_EQ(std::tuple(replay.map().width(), view.round.mode, view.others.size()),
            std::tuple(12, Mode::team_deathmatch, 3U));
  EXPECT_EQ(view.self.position, (Vec2{{396183}, {37740}}));
}

}  // namespace
}  // namespace gridfire::test
