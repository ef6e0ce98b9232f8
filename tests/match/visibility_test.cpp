// What is on each screen of a whole match, against rays cast from that screen's eye.
#include <gtest/gtest.h>

#include "maps/generator/generate.h"
#include "shared/world/cast.h"
#include "tests/match/simulation.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

/// The benchmark's map: rooms of 7x7 cells, with a pillar in each and a doorway two cells wide in every wall.
Layout grid_of_rooms(int side, Random& random) {
  Layout layout{.cells = {side, side}};
  layout.cells.for_each_position([&](CellPos at) {
    if (at.x % 8 == 0 || at.y % 8 == 0 || at.x == side - 1 || at.y == side - 1) layout.cells[at].kind = CellKind::solid;
  });
  for_each_cell({0, 0}, {side / 8 - 1, side / 8 - 1}, [&](CellPos room) {
    const CellPos corner{room.x * 8, room.y * 8};
    const CellPos doorway{random.between(1, 5), random.between(1, 5)};
    for (const int leaf : {0, 1}) {
      if (room.y > 0) layout.cells[corner + CellPos{doorway.x + leaf, 0}].kind = CellKind::open;
      if (room.x > 0) layout.cells[corner + CellPos{0, doorway.y + leaf}].kind = CellKind::open;
    }
    layout.cells[corner + CellPos{random.between(3, 4), random.between(3, 4)}].kind = CellKind::solid;
  });
  return layout;
}

/// Whether the middle or either edge of a figure shows, however the doors stand.
bool shows(const Map& map, Vec2 eye, Vec2 figure) {
  const Vec2 edge = to_the_right(unit(figure - eye)) * server::kFigureRadius;
  return std::ranges::any_of(std::array{figure, figure - edge, figure + edge},
                             [&](Vec2 part) { return in_sight(map, Doors::all_open(), eye, part); });
}

struct Sightings {
  int visible = 0;
  int missing = 0;
  int hidden = 0;  ///< Within the view distance.
  int withheld = 0;
  int wrong_pickups = 0;
};

/// A person at a screen: they roam, shoot now and then, and report the moment that they saw.
class Screen {
 public:
  Screen(Simulation& world, protocol::LinkConditions link, bool spectate)
      : world_(world),
        player_(world.dial({.join = {"one", "", spectate}, .conditions = link})),
        arena_(world.match().arena()),
        mind_(ai::make_mind(ai::Profile::roam, arena_->map, arena_->navigation, world.players.size())),
        grace_(2 * link.delay + 2 * link.jitter + 100ms) {
    player_.pilot = [this](const View& view, Command& command) {
      client::pilot_of (*mind_)(view, command);
      command.buttons = command.buttons.with(Button::fire);
      command.seen = player_.client().picture(world_.now()).seen;
    };
  }

  void check(Sightings& sightings) {
    if (!player_.playing()) return;
    const client::Picture& picture = player_.client().picture(world_.now());
    const View& view = picture.view;
    // Until a snapshot from after the spawn is on screen.
    if (const std::pair body(view.vitals.id, view.self.life); std::exchange(body_, body) != body)
      spawned_ = world_.now();
    if (world_.now() < spawned_ + grace_) return;

    const server::World* earlier = world_.match().history().find(picture.seen.tick);
    const server::World* later = world_.match().history().find(picture.seen.tick + 1);
    ASSERT_NE(earlier, nullptr);
    for (const PlayerId id : earlier->present) {
      const SeenPlayer other =
          between(earlier->seats[index(id)], (later != nullptr ? later : earlier)->seats[index(id)],
                  picture.seen.fraction, Moment::kSteps);
      if (id != view.vitals.id && !has_just_spawned(other, picture.seen.tick)) check(view, other, sightings);
    }
    check_pickups(view, sightings);
  }

 private:
  bool has_just_spawned(const SeenPlayer& other, Tick tick) const {
    const server::World* before = world_.match().history().find(tick - server::kRefreshTicks);
    return before == nullptr || index(other.id) >= before->seats.size() ||
           before->seats[index(other.id)].spawns != other.spawns;
  }

  bool in_range(const View& view, Vec2 place) const {
    return squared(place - view.self.position) <= squared(arena_->map.layout().view_distance);
  }

  void check(const View& view, const SeenPlayer& other, Sightings& sightings) const {
    if (!in_range(view, other.position)) return;
    const bool visible = shows(arena_->map, view.self.position, other.position);
    ++(visible ? sightings.visible : sightings.hidden);
    if (find_player(view.others, other.id) == nullptr) ++(visible ? sightings.missing : sightings.withheld);
  }

  void check_pickups(const View& view, Sightings& sightings) const {
    // A player is shown the newest pickups, and a spectator those of the moment on screen.
    const bool spectating = player_.client().stage()->spectating;
    const server::World& world = *world_.match().history().find(spectating ? view.tick : player_.view().tick);
    for (const uint32_t pickup : world.taken) {
      const Vec2 place = arena_->map.layout().pickups[pickup].position;
      if (in_range(view, place) && !std::ranges::binary_search(view.taken, pickup) &&
          shows(arena_->map, view.self.position, place))
        ++sightings.wrong_pickups;
    }
  }

  Simulation& world_;
  SimulatedPlayer& player_;
  server::ArenaPtr arena_;
  std::unique_ptr<ai::Mind> mind_;
  Duration grace_;
  std::optional<std::pair<PlayerId, uint8_t>> body_;
  Time spawned_;
};

/// Three people on `link` and a delayed spectator, among the server's bots.
Sightings watch(Layout layout, protocol::LinkConditions link, Duration duration, uint64_t seed) {
  Simulation world({.rules = {.warm_up = 1h, .spectator_delay = 1s}, .bots = 40, .bot_profile = ai::Profile::roam},
                   std::move(layout), seed);
  std::list<Screen> screens;
  for (int i = 0; i < 4; ++i) screens.emplace_back(world, link, i == 3);
  Sightings sightings;
  for (const Time end = world.now() + duration; world.now() < end; world.run(13ms))
    for (Screen& screen : screens) screen.check(sightings);
  return sightings;
}

void expect_no_one_missing(Duration duration, uint64_t seed) {
  using enum maps::Terrain;
  const auto links = std::to_array<protocol::LinkConditions>(
      {{}, {.delay = 100ms}, kBadLink, {.delay = 100ms, .jitter = 20ms, .loss = 0.02}});
  for (size_t turn = seed; const maps::Terrain terrain : {rooms, maze, caves, field}) {
    Layout layout = maps::generate({terrain, 32, 32, seed}).layout();
    layout.view_distance = 20_fx;
    const Sightings sightings = watch(std::move(layout), links[turn++ % links.size()], duration, seed);
    SCOPED_TRACE(testing::Message() << maps::kTerrainNames[static_cast<size_t>(terrain)] << ", seed " << seed);
    EXPECT_GT(sightings.visible, 500);
    EXPECT_GT(sightings.withheld, 200);
    EXPECT_EQ(sightings.missing, 0);
    EXPECT_EQ(sightings.wrong_pickups, 0);
  }
}

TEST(Visibility, NoOneWhoShowsIsMissingFromAScreen) { expect_no_one_missing(8s, 1); }

TEST(SlowVisibility, NoOneWhoShowsIsMissingFromAScreen) {
  for (uint64_t seed = 2; seed < 14; ++seed) expect_no_one_missing(60s, seed);
}

TEST(Visibility, InRoomsFourFifthsOfHiddenPlayersAreWithheld) {
  for (const int round_trip_ms : {0, 200}) {
    Random random(3);
    const Sightings sightings = watch(grid_of_rooms(128, random), {.delay = round_trip_ms * 500us}, 20s, 3);
    const double share = static_cast<double>(sightings.withheld) / sightings.hidden;
    RecordProperty("withheld_at_" + std::to_string(round_trip_ms) + "_ms", std::to_string(share));
    EXPECT_GE(share, 0.8) << "at " << round_trip_ms << " ms";
    EXPECT_EQ(sightings.missing, 0);
  }
}

}  // namespace
}  // namespace gridfire::test
