// One World indexed by place, once, so that each viewer's work depends on what is near them and not on the match's
// size.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "server/match/match.h"

namespace gridfire::server {

/// A viewer's list of players is made anew this often.
constexpr int kRefreshTicks = 4;

/// How far from where a player is now any part of their figure may be drawn before the next refresh is on screen.
/// It allows for two steps a tick, as after a stall, or for four lost snapshots. Under one cell, it spans no solid
/// wall.
constexpr Fixed kFootprint = kFigureRadius + kRunSpeed * (2 * kRefreshTicks);
static_assert(kFootprint < 1_fx);

struct PlacedShot {
  Shot shot;
  Vec2 origin;
};

class Survey {
 public:
  /// It refers to both until the next call. `world` is in the match's history.
  void take(const Match& match, const World& world);

  const Arena& arena() const { return *arena_; }
  const World& world() const { return *world_; }

  /// The players in play, by their footprints.
  const Places& players() const { return players_; }
  bool in_play(PlayerId id) const { return in_play_[index(id)] != 0; }

  /// Those who came, went or reappeared elsewhere in this tick.
  std::span<const PlayerId> jumped() const { return jumped_; }

  /// This tick's shots from within `reach` above or below `y`, and some from a little further.
  std::span<const PlacedShot> shots_near(Fixed y, Fixed reach) const;

  bool is_taken(uint32_t pickup) const { return taken_[pickup] != 0; }

  /// Of one of the arena's doors. Null if it is at rest.
  const DoorMotion* motion(uint32_t door) const { return motions_[door]; }

 private:
  void place_players(const World* previous);
  void place_shots();
  void mark_fixtures();

  const Arena* arena_ = nullptr;
  const World* world_ = nullptr;
  Places players_;
  std::vector<uint8_t> in_play_;
  std::vector<PlayerId> jumped_;
  std::vector<PlacedShot> shots_;     ///< From the top of the map down.
  std::vector<uint32_t> first_shot_;  ///< In each row of tiles, or below it.
  std::vector<uint8_t> taken_;
  std::vector<const DoorMotion*> motions_;
  std::vector<uint32_t> moving_;  ///< The doors that have a motion.
};

/// The worlds that are shown in a tick: the newest, and the one that delayed spectators watch.
class Surveys {
 public:
  const Survey& of(const Match& match, const World& world);

 private:
  struct Kept {
    std::optional<Tick> tick;
    Survey survey;
  };

  std::array<Kept, 2> kept_;
};

}  // namespace gridfire::server
