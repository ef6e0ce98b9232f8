// The public state of a round: its mode, clock, team scores and flags.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "shared/math/tick.h"
#include "shared/math/vec2.h"
#include "shared/world/catalogue.h"

namespace gridfire {

enum class Mode : uint8_t { deathmatch, team_deathmatch, capture_the_flag };
constexpr auto kModeNames = std::to_array<std::string_view>({"deathmatch", "team-deathmatch", "capture-the-flag"});

enum class Phase : uint8_t {
  warm_up,  ///< Players can fight, but the scores will not count.
  playing,
  results,  ///< No one can be hurt.
};

enum class FlagPlace : uint8_t { home, carried, dropped };

constexpr std::array kTeams{Team::orange, Team::blue};

constexpr Team opponent(Team team) { return team == Team::orange ? Team::blue : Team::orange; }
constexpr bool are_enemies(Team a, Team b) { return a == Team::none || a != b; }

struct Side {
  int score = 0;
  FlagPlace flag = FlagPlace::home;
  Vec2 flag_position;  ///< While the flag is carried, its home: only those who see the carrier know more.

  friend constexpr bool operator==(Side, Side) = default;
};

struct Round {
  Mode mode = Mode::deathmatch;
  Phase phase = Phase::warm_up;
  std::optional<Tick> ends;  ///< The phase's end. None while it waits for players, or has no time limit.
  int score_limit = 0;
  std::array<Side, kTeams.size()> sides;

  constexpr bool has_teams() const { return mode != Mode::deathmatch; }
  constexpr Side& side(Team team) { return sides[team == Team::blue ? 1 : 0]; }
  constexpr const Side& side(Team team) const { return sides[team == Team::blue ? 1 : 0]; }

  friend constexpr bool operator==(const Round&, const Round&) = default;
};

}  // namespace gridfire
