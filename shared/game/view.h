// What one player knows at one tick. A screen draws it and a bot decides from it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shared/game/movement.h"
#include "shared/game/round.h"

namespace gridfire {

constexpr int kMaxPlayers = 2048;
constexpr uint8_t kMaxHealth = 100;
constexpr uint8_t kMaxArmour = 100;
constexpr int kRespawnTicks = 2 * kTicksPerSecond;

/// A seat in the match, below kMaxPlayers.
enum class PlayerId : uint16_t {};

constexpr size_t index(PlayerId id) { return static_cast<size_t>(id); }

enum class Condition : uint8_t {
  normal,
  hurt,      ///< Hit a moment ago.
  shielded,  ///< Newly spawned, and cannot be hurt.
  dead,
};

struct SeenPlayer {
  PlayerId id{};
  Angle facing;
  Vec2 position;
  Condition condition = Condition::normal;
  Team team = Team::none;
  bool has_flag = false;
  uint8_t spawns = 0;  ///< Changes when the player appears somewhere new.

  friend constexpr bool operator==(SeenPlayer, SeenPlayer) = default;
};

/// What the server tells a player about themselves that they cannot predict. The counters wrap; a screen reacts to
/// their changes, so a lost snapshot loses no hit marker.
struct Vitals {
  PlayerId id{};
  Team team = Team::none;
  uint8_t health = kMaxHealth;
  uint8_t armour = 0;
  bool shielded = false;
  bool has_flag = false;
  uint8_t hits = 0;   ///< Counts this player's shots that hurt someone.
  uint8_t hurts = 0;  ///< Counts the shots that hurt this player.
  Angle hurt_from;    ///< The bearing of the last of them, to a sixteenth of a turn.

  friend constexpr bool operator==(Vitals, Vitals) = default;
};

/// A shot by the viewer or by someone in view.
struct Shot {
  PlayerId shooter{};
  Weapon weapon{};
  Angle aim;

  friend constexpr bool operator==(Shot, Shot) = default;
};

/// A shot by someone out of view.
struct Noise {
  static constexpr int kLoudest = 3;

  Angle bearing;         ///< To an eighth of a turn.
  uint8_t loudness = 0;  ///< From 0 to kLoudest.
  Weapon weapon{};

  friend constexpr bool operator==(Noise, Noise) = default;
};

struct View {
  Tick tick;
  PlayerState self;  ///< For a spectator, this and `vitals` are the followed player's.
  Vitals vitals;
  std::vector<SeenPlayer> others;  ///< In order of id: all who could be in sight, and some who are just out of it.
  DoorSchedule doors;
  std::vector<uint32_t> taken;  ///< Those of the map's pickups that are known to be gone, in order.
  std::vector<Shot> shots;
  std::vector<Noise> noises;
  Round round;

  friend bool operator==(const View&, const View&) = default;
};

/// The player with this id in a list that is in order of id, or null.
[[nodiscard]] const SeenPlayer* find_player(std::span<const SeenPlayer> players, PlayerId id);

/// A player `steps` of `span` of the way from one sighting to the next. Screens draw this and the server judges
/// shots against it, which is why they agree.
[[nodiscard]] SeenPlayer between(SeenPlayer earlier, const SeenPlayer& later, int64_t steps, int64_t span);

}  // namespace gridfire
