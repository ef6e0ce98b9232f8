// A long time passes.
#include <gtest/gtest.h>

#include "tests/match/simulation.h"
#include "tests/support/files.h"

namespace gridfire::test {
namespace {

/// Pages of memory that are resident, as Linux counts them.
long resident_pages() {
  const std::string figures = read_file("/proc/self/statm");
  return std::stol(figures.substr(figures.find(' ')));
}

/// One person stays throughout, past the wrap of each counter of theirs. The others come and go in every way.
void churn_for_an_hour(Simulation& world, Random& random) {
  for (int turn = 0; turn < 180; ++turn) {
    const protocol::Join join{"visitor " + std::to_string(random.below(1000)), "", random.chance(0.2), random.next()};
    world.dial({.join = join, .conditions = random.chance(0.3) ? kBadLink : protocol::LinkConditions{}}).profile =
        ai::Profile::fight;
    world.players.back().path.remote.port = static_cast<uint16_t>(random.between(1000, 60000));
    world.run(20s);
    if (world.players.back().playing()) world.players.back().client().request(protocol::Say{"hello"});
    if (world.players.size() > 2) {
      const auto oldest = std::next(world.players.begin());
      if (random.chance(0.5)) oldest->link->leave();
      world.players.erase(oldest);
    }
    world.players.front().notices.clear();
    world.players.front().snapshots.clear();
    world.journal.clear();
  }
}

// The simulation starts seconds before the tick and the commands' numbers wrap.
TEST(SlowSoak, ADayOfChurnAndMapChangesEndsWithFlatMemory) {
  if (!std::filesystem::exists("/proc/self/statm")) GTEST_SKIP() << "it reads Linux's count of memory";
  Simulation world({.maps = {"cloister", "random", "foundry"},
                    .rules = {.mode = Mode::capture_the_flag, .time_limit = 3min},
                    .bots = 4});
  Random random(1);
  SimulatedPlayer& resident = world.join("resident");
  resident.profile = ai::Profile::fight;
  std::vector<long> pages;
  for (int hour = 0; hour < 24; ++hour) {
    churn_for_an_hour(world, random);
    pages.push_back(resident_pages());
  }
  RecordProperty("resident_pages_by_hour", testing::PrintToString(pages));
  EXPECT_TRUE(world.run_until([&] { return resident.playing() && resident.view().self.alive(); }));
  EXPECT_GT(world.match().round_number(), 300);
  EXPECT_LE(world.server().members().size(), 3U);
  EXPECT_LE(pages.back(), pages[3] + 256) << testing::PrintToString(pages);
}

}  // namespace
}  // namespace gridfire::test
