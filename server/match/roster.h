// Who is in the match, on which team, and with what score.
#pragma once

#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "protocol/messages/notice.h"

namespace gridfire::server {

struct Score {
  int points = 0;
  int kills = 0;
  int deaths = 0;
};

struct Player {
  std::string name;
  bool bot = false;
  int ping_ms = 0;
  Score score;
  int rank = 0;

  /// False from joining, or a change of map, until the first command: no one is shot while they load.
  bool in_play = false;
  PlayerState state;
  Vitals vitals;
  uint8_t spawns = 0;
  int respawn_in = 0;  ///< These three count ticks down to zero.
  int shield_left = 0;
  int flinch_left = 0;

  PlayerId id() const { return vitals.id; }
  Team team() const { return vitals.team; }
  protocol::Party party() const { return {id(), team(), name}; }
  protocol::ScoreRow score_row() const { return {party(), bot, score.points, score.kills, score.deaths, ping_ms}; }

  /// Takes the body out of the fight.
  void fall(int respawn_ticks);
};

class Roster {
 public:
  /// Takes the lowest free seat; there must be one. A name that is in use gets a number.
  Player& add(const std::string& name, bool bot, Team team);
  void remove(PlayerId id);

  Player& operator[](PlayerId id) { return seats_[index(id)]; }
  const Player& operator[](PlayerId id) const { return seats_[index(id)]; }

  /// The seats that are taken, in order.
  std::span<const PlayerId> ids() const { return ids_; }
  int size() const { return static_cast<int>(ids_.size()); }
  int humans() const { return humans_; }

  /// One more than the highest seat ever taken.
  size_t seat_count() const { return seats_.size(); }

  int count(Team team) const;

  /// The team that most needs a player: the smaller, or else the one with fewer humans.
  Team smaller_team() const;

  /// Whether one more human on `team` still lets the teams be evened out by moving bots.
  bool has_room(Team team) const;

  /// Sorts the players by score and gives each their rank.
  void rank();

  /// Best first, as of the last `rank()`.
  std::span<const PlayerId> ranking() const { return ranking_; }

 private:
  int count_humans(Team team) const;

  std::vector<Player> seats_;
  std::vector<PlayerId> ids_;
  std::vector<PlayerId> ranking_;
  std::unordered_set<std::string> names_;
  int humans_ = 0;
};

}  // namespace gridfire::server
