// Capture the flag: bring the enemy's flag to your own, while your own is at home.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "server/match/arena.h"
#include "server/match/roster.h"

namespace gridfire::server {

/// The flags' places are kept in the Round, which is public; the carrier is marked in their own vitals.
class Flags {
 public:
  /// Lets a living player take, return or capture a flag in reach.
  void touch(const Arena& arena, Player& player, Round& round);

  /// Leaves the flag, if the player has it, where they are.
  void drop(Player& player, Round& round, Tick now);

  /// Sends home a flag that has lain for too long.
  void return_due(const Arena& arena, Round& round, Tick now);

  /// What has happened since this was last emptied, in words.
  std::vector<std::string> news;

 private:
  std::array<Tick, kTeamNames.size()> returns_;  ///< By team.
};

void send_flag_home(const Arena& arena, Round& round, Team team);

}  // namespace gridfire::server
