// What an operator decides about a match and who may join it.
#pragma once

#include <string>
#include <vector>

#include "protocol/channel/basics.h"
#include "protocol/secure/subnet.h"
#include "server/match/rules.h"
#include "shared/ai/mind.h"

namespace gridfire::server {

/// What one IPv4 address, or one IPv6 /64, may do. Loopback has no limits.
struct AddressLimits {
  int connections = 32;
  int handshakes_each_second = 20;
  int guesses_each_minute = 20;
  std::vector<protocol::Subnet> exempt;
  std::vector<protocol::Ip> gateways;  ///< This machine's. Whoever seems to come from one came through a proxy.
};

struct Options {
  std::string name = "Gridfire";
  std::string password;
  std::vector<std::string> maps{"foundry", "orrery", "bastions"};
  Rules rules;
  int max_players = 64;
  int max_spectators = 16;
  int bots = 0;  ///< Bots fill the match up to this many players.
  ai::Profile bot_profile = ai::Profile::fight;
  ai::Skill bot_skill = ai::Skill::normal;
  int max_datagram = protocol::kMaxDatagram;
  AddressLimits limits;
};

}  // namespace gridfire::server
