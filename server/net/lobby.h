// The people on the server: who gets in, who plays and who watches, and the scores of those who dropped.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "server/net/bulletins.h"
#include "server/net/house_bots.h"
#include "server/net/options.h"

namespace gridfire::server {

class Lobby {
 public:
  static constexpr std::chrono::seconds kScoreKeptFor{60};

  /// It keeps the three references.
  Lobby(const Options& options, Match& match, HouseBots& bots);

  /// Why the client cannot join, if it cannot. A password that others could read on its way counts for nothing.
  std::optional<protocol::Farewell> objection(const protocol::Join& join, bool invited, bool confidential) const;

  /// The member whom this Join replaces: the same person, on a connection that has gone quiet.
  Connection* predecessor(const protocol::Join& join, Time now) const;

  void admit(Connection& connection, const protocol::Join& join, Time now);
  void remove(Connection& connection, Time now);

  /// Tells the member why not, if it cannot be done.
  void choose_role(Connection& connection, protocol::ChooseRole role, Time now);

  /// Moves a spectator to the next player, or the one before.
  void follow(Member& spectator, bool backward) const;

  /// The world that a member is shown in this tick. None for a spectator with no one to watch yet.
  const World* world_for(Connection& connection);

  /// Call it after the match has started a round.
  void on_new_round();
  void on_warm_up_ended();
  void on_seated(PlayerId seat);

  /// In ticks.
  int spectator_delay() const;

  Members members() const { return members_; }

  /// Null for a bot's seat or an empty one.
  std::span<Connection* const> by_seat() const { return by_seat_; }

 private:
  struct Absentee {
    uint64_t identity = 0;
    Time left;
    Score score;
    Team team = Team::none;
  };

  bool has_room(bool spectator) const;
  const World* delayed_world(const Member& spectator) const;
  void seat(Connection& connection, Team team, Time now);
  void unseat(Member& member, Time now);
  void stage(Connection& connection);

  const Options& options_;
  Match& match_;
  HouseBots& bots_;
  std::vector<Connection*> members_;
  std::vector<Connection*> by_seat_;
  std::deque<Absentee> absentees_;
};

}  // namespace gridfire::server
