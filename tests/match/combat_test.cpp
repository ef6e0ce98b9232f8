// Weapons, damage and lag compensation.
#include <gtest/gtest.h>

#include "server/match/spawning.h"
#include "shared/game/hitscan.h"
#include "tests/match/simulation.h"
#include "tests/support/worlds.h"

namespace gridfire::test {
namespace {

constexpr Buttons kFire = Buttons{}.with(Button::fire);

/// Two players in a bare match, whose places and commands the test gives.
class Duel : public testing::Test {
 protected:
  void start(Layout layout, Vec2 shooter_at, Vec2 target_at, Mode mode = Mode::deathmatch) {
    if (layout.spawns.empty()) layout.spawns = {{shooter_at}};
    match.emplace(server::Rules{.mode = mode, .warm_up = 1h}, std::make_shared<server::Arena>("", Map(layout)), 1,
                  Tick{});
    for (const Vec2 position : {shooter_at, target_at}) add(position);
  }

  server::Player& add(Vec2 position, Team team = Team::none) {
    const PlayerId id = match->join("player", false, team).id();
    match->play(id, {});
    wait(server::kShieldTicks + 1);
    match->roster()[id].state.position = position;
    wait(server::kMaxRewindTicks);
    return match->roster()[id];
  }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) match->finish_tick();
  }

  void give(Buttons buttons, Angle facing = {}, int seen_ago = 1) {
    match->play(PlayerId{0}, {facing, buttons, {}, match->tick(), {match->tick() - seen_ago}});
    match->finish_tick();
  }

  /// The health that one shot takes from the second player.
  int damage(Weapon weapon, Angle aim = {}, int seen_ago = 1) {
    shooter().state.arms = {weapon, 0, {9, 9, 9}};
    const int before = target().vitals.health;
    give(kFire, aim, seen_ago);
    return before - target().vitals.health;
  }

  server::Player& shooter() { return match->roster()[PlayerId{0}]; }
  server::Player& target() { return match->roster()[PlayerId{1}]; }

  std::optional<server::Match> match;
};

TEST_F(Duel, EachWeaponHasItsJob) {
  start(hall(40), point(1, 20), point(21, 20));
  EXPECT_EQ(damage(Weapon::shotgun), 0) << "out of range";
  EXPECT_EQ(damage(Weapon::rifle), 12);
  EXPECT_EQ(damage(Weapon::rail), 85);
  start(hall(40), point(1, 20), point(9, 20));
  EXPECT_EQ(damage(Weapon::shotgun), 36) << "three pellets";
  start(hall(40), point(1, 20), point(3, 20));
  EXPECT_EQ(damage(Weapon::shotgun), 100);
  EXPECT_EQ(shooter().score.kills, 1);
  EXPECT_EQ(target().score.deaths, 1);
}

TEST_F(Duel, OnlyTheRailGoesThroughABody) {
  start(hall(20), point(1, 10), point(9, 10));
  add(point(5, 10));
  EXPECT_EQ(damage(Weapon::rifle), 0);
  EXPECT_EQ(damage(Weapon::rail), 85);
}

TEST_F(Duel, ArmourTakesTwoThirdsAndTheVictimLearnsTheBearing) {
  start(hall(20), point(1, 10), point(9, 10));
  target().vitals.armour = 10;
  EXPECT_EQ(damage(Weapon::rifle), 4);
  EXPECT_EQ(damage(Weapon::rifle), 10);
  EXPECT_EQ(target().vitals.hurt_from, 180_deg);
  EXPECT_EQ(shooter().vitals.hits, 2);
}

TEST_F(Duel, TeamMatesCannotBeHurt) {
  start(hall(20), point(1, 10), point(9, 10), Mode::team_deathmatch);
  const server::Player& mate = add(point(5, 10), shooter().team());
  ASSERT_EQ(mate.team(), shooter().team());
  EXPECT_EQ(damage(Weapon::rifle), 12);
  EXPECT_EQ(mate.vitals.health, kMaxHealth);
}

TEST_F(Duel, NoShotPassesAWall) {
  Layout thin = hall(20);
  thin.walls = {{{point(1, 10), point(19, 10)}}};
  start(thin, point(2, 9.74), point(12, 10.2501));
  for (int raw = -200; raw < 900; ++raw) ASSERT_EQ(damage(Weapon::rail, Angle::from_raw(raw)), 0) << raw;
  start(drawn({".#", "#."}), point(0.5, 0.5), point(1.5, 1.5));
  EXPECT_EQ(damage(Weapon::shotgun, 45_deg), 0);
}

TEST_F(Duel, ADoorStopsAShotAsItStoodOnTheShootersScreen) {
  start(drawn({".....|....."}), point(0.5, 0.5), point(10.5, 0.5));
  EXPECT_EQ(damage(Weapon::rifle), 0);
  const PlayerId porter = add(point(6.5, 0.26)).id();
  match->play(porter, {.tick = match->tick()});
  match->leave(porter);
  wait(kDoorHoldTicks + kDoorSlideTicks);
  EXPECT_EQ(damage(Weapon::rifle), 0) << "it has shut";
  shooter().state.arms.cooldown = 0;
  match->play(PlayerId{0}, {.buttons = kFire, .tick = match->tick() - kDoorSlideTicks, .seen = {match->tick() - 20}});
  match->finish_tick();
  EXPECT_EQ(target().vitals.health, 88) << "it was open then";
}

TEST_F(Duel, RewindStopsAtItsLimit) {
  start(hall(20), point(1, 10), point(9, 10));
  target().state.position = point(9, 15);
  wait(server::kMaxRewindTicks - 1);
  EXPECT_EQ(damage(Weapon::rifle, {}, 1000), 12);
  EXPECT_EQ(damage(Weapon::rifle, {}, server::kMaxRewindTicks + 1), 0);
}

TEST_F(Duel, HoldingTheTriggerFiresAtTheWeaponsRateAndAnEmptyRifleSlowly) {
  start(hall(20), point(1, 1), point(9, 10));
  const auto shots_in_a_while = [&] {
    size_t shots = 0;
    for (int i = 0; i < 210; ++i) {
      give(kFire);
      shots += match->history().newest().shots.size();
    }
    return shots;
  };
  shooter().state.arms.ammo = {30, 0, 0};
  EXPECT_EQ(shots_in_a_while(), 30U);
  EXPECT_EQ(shots_in_a_while(), 10U);
}

TEST_F(Duel, TheDeadComeBackShieldedUntilTheyFire) {
  Layout layout = hall(20);
  layout.spawns = {{point(3, 10)}};
  start(layout, point(1, 10), point(3, 10));
  ASSERT_EQ(damage(Weapon::shotgun), 100);
  wait(kRespawnTicks);
  ASSERT_TRUE(target().state.alive());
  EXPECT_EQ(damage(Weapon::rifle), 0);
  match->play(target().id(), {.buttons = kFire, .tick = match->tick()});
  wait(1);
  EXPECT_EQ(damage(Weapon::rifle), 12);
}

TEST_F(Duel, APickupIsTakenOnlyWhenOfUseAndComesBack) {
  Layout layout = hall(20);
  layout.pickups = {{point(5, 5), PickupKind::health}, {point(9, 10), PickupKind::rail}};
  start(layout, point(5, 5), point(9, 10));
  EXPECT_EQ(match->history().newest().taken, std::vector<uint32_t>{1});
  EXPECT_EQ(target().state.arms.weapon, Weapon::rail);
  shooter().vitals.health = 10;
  wait(11 * kTicksPerSecond);
  EXPECT_EQ(shooter().vitals.health, 45);
  wait(2 * kTicksPerSecond);
  EXPECT_EQ(shooter().vitals.health, 80);
}

TEST(Spawning, PrefersAPlaceAwayFromEnemies) {
  const Map map(Layout{.cells = {30, 3}, .spawns = {{point(1, 1)}, {point(28, 1)}}});
  const std::vector<SeenPlayer> bodies{{.id = PlayerId{1}, .position = point(3, 1)}};
  Random random(1);
  int safe = 0;
  for (int i = 0; i < 200; ++i)
    safe += server::choose_spawn(map, bodies, {}, false, random).position.x == 28_fx ? 1 : 0;
  EXPECT_GE(safe, 195);
}

/// The shots that reach the server, and those that land, when one client aims `aside` cells from where it sees another.
std::pair<int, int> shoot_at_a_strafing_target(Fixed aside) {
  Simulation world({.rules = {.warm_up = 1h}}, hall(24));
  SimulatedPlayer& shooter = world.join("shooter", kBadLink);
  SimulatedPlayer& target = world.join("target", kBadLink);
  world.run(4s);
  world.seat_of(shooter).state.position = point(6, 12);
  world.seat_of(target).state.position = point(14, 12);
  const auto strafe = [](int period) {
    return [period, count = 0]() mutable {
      return Buttons{}.with(++count / period % 2 == 0 ? Button::left : Button::right);
    };
  };
  target.pilot = [keys = strafe(23)](const View& /*view*/, Command& command) mutable { command.buttons = keys(); };
  world.run(1s);
  shooter.pilot = [&, keys = strafe(31)](const View& /*view*/, Command& command) mutable {
    const client::Picture& picture = shooter.client().picture(world.now());
    const Vec2 offset = picture.view.others.at(0).position - picture.view.self.position;
    command = {.facing = angle_of(offset + to_the_right(unit(offset)) * aside),
               .buttons = keys().with(Button::fire),
               .seen = picture.seen,
               .trail = picture.trail};
  };
  int shots = 0;
  int hits = 0;
  for (int tick = 0; tick < 60 * kTicksPerSecond; ++tick) {
    world.seat_of(shooter).state.arms.ammo[0] = 100;
    world.seat_of(target).vitals.health = kMaxHealth;
    world.run(kTickDuration);
    shots += static_cast<int>(world.match().history().newest().shots.size());
    hits += world.seat_of(target).vitals.health < kMaxHealth ? 1 : 0;
  }
  return {shots, hits};
}

TEST(LagCompensation, AClientThatClaimsToSeeLongAgoReachesNoFurtherBackThanTheLimit) {
  const auto hits_after = [](Duration gone_for) {
    Simulation world({.rules = {.warm_up = 1h}}, hall(24));
    SimulatedPlayer& liar = world.join("liar");
    SimulatedPlayer& target = world.join("target");
    world.run(4s);
    world.seat_of(liar).state.position = point(6, 12);
    world.seat_of(target).state.position = point(14, 12);
    world.run(3s);
    world.seat_of(target).state.position = point(14, 20);
    world.run(gone_for);
    liar.pilot = [](const View& view, Command& command) { command = {.buttons = kFire, .seen = {view.tick - 120}}; };
    world.run(1s);
    EXPECT_GT(liar.shots, 5);
    return world.seat_of(target).vitals.health < kMaxHealth;
  };
  EXPECT_TRUE(hits_after(250ms));
  EXPECT_FALSE(hits_after(server::kMaxRewindTicks * kTickDuration));
}

TEST(LagCompensation, AShotAtWhereTheTargetWasSeenLandsAndOneJustBesideItDoesNot) {
  for (const Fixed aside : {0_fx, kTargetRadius - 0.03_fx}) {
    const auto [shots, hits] = shoot_at_a_strafing_target(aside);
    EXPECT_GE(shots, 500);
    EXPECT_GE(hits, shots * 0.99) << "of " << shots << ", aimed " << aside << " aside";
    RecordProperty("landed_" + std::to_string(aside.raw), std::to_string(hits) + "/" + std::to_string(shots));
  }
  for (const Fixed aside : {kTargetRadius + 0.05_fx, -kTargetRadius - 0.05_fx})
    EXPECT_EQ(shoot_at_a_strafing_target(aside).second, 0);
}

}  // namespace
}  // namespace gridfire::test
