// The notices that keep a client's screen current. Each kind is capped, so that a client's share of them is the
// same in a match of any size.
#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/match/match.h"
#include "server/net/connection.h"

namespace gridfire::server {

using Members = std::span<Connection* const>;

class Bulletins {
 public:
  /// Everyone hears the announcements and of a few kills each second, and always of their own.
  void report(const Happenings& happenings, Members members, std::span<Connection* const> by_seat, Tick tick, Time now);

  /// Spectators who watch with a delay hear of things only now, when they are `shown` the tick.
  void release(Tick shown, Members members);

  /// Passes on a member's chat, under the name that the server knows them by. During play, spectators are heard
  /// only by each other.
  void relay(Connection& from, const protocol::Say& say, const Match& match, Members members, Time now);

 private:
  struct Held {
    Tick tick;
    Bytes notice;
  };

  std::deque<Held> held_;
  protocol::RateLimit kill_feed_{std::chrono::milliseconds(500), 4};
  protocol::RateLimit chat_{std::chrono::milliseconds(200), 10};
  /// For those who seldom speak, so that a few who never stop cannot silence them.
  protocol::RateLimit reserved_chat_{std::chrono::milliseconds(500), 4};
};

void broadcast(const protocol::Notice& notice, Members members);

/// A line in the chat from the server itself.
[[nodiscard]] protocol::Chat announcement(std::string text);

/// Posts what has changed of the round, the member's standing, the names in view and the open scoreboard page.
void brief(Connection& connection, const Match& match, const World& world);

}  // namespace gridfire::server
