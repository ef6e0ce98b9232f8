// The server's one public header: a match hosted inside another program, on a thread of its own.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "shared/ai/skill.h"
#include "shared/game/round.h"

namespace gridfire::server {

struct LocalOptions {
  std::string name = "Local match";
  std::string password;
  std::vector<std::string> maps;  ///< Empty for the usual rotation.
  Mode mode = Mode::deathmatch;
  int bots = 6;  ///< Bots fill the match up to this many players.
  ai::Skill skill = ai::Skill::normal;
  /// Listen on the usual port of every address, with the key that gridfire-server would use. Otherwise it is a free
  /// port on loopback only, with a key that is thrown away.
  bool open_to_others = false;
};

class LocalMatch {
 public:
  /// It is ready to be joined on return. Throws BadInput for a bad map, or std::runtime_error if it cannot listen.
  explicit LocalMatch(const LocalOptions& options);

  /// Tells the players, and stops.
  ~LocalMatch();

  uint16_t port() const;
  std::string fingerprint() const;

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace gridfire::server
