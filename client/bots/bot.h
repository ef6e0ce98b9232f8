// One visit by one bot: a real client, a mind at its controls, and a count of what it sees.
#pragma once

#include <memory>
#include <optional>

#include "client/bots/plan.h"
#include "client/bots/tally.h"

namespace gridfire::bots {

class Bot {
 public:
  /// From dialling to the first snapshot. It allows for the largest map on a poor link.
  static constexpr std::chrono::seconds kJoinWithin{30};

  struct Ticket {
    size_t seat = 0;
    uint64_t seed = 0;
    bool replaces = false;  ///< The seat has had a bot before.
  };

  /// It keeps the references. Throws std::runtime_error if the system gives it no socket.
  Bot(const Plan& plan, Ticket ticket, client::MapStore& maps, Tally& tally, Time now);
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;

  /// Returns when to call it next, or nothing once the bot has failed, which is then in the tally.
  std::optional<Time> update(Time now);

  bool joined() const { return last_snapshot_.has_value(); }

  /// How long it has had no snapshot or, between two maps, no word at all. It must have joined.
  Duration silence(Time now) const;

  /// Counts a silence that no snapshot will end, as a gap and as lost ticks. Call it once, when the visit is over.
  void count_silence(Time now);

 private:
  client::Observer observer();
  void steer(const View& view, Command& command);
  void on_notice(const protocol::Notice& notice);
  void on_snapshot(const client::SnapshotNews& news);
  void fail(std::string_view reason, const std::string& message, Fate before_joining);
  Counts& counts() { return tally_.clients[ticket_.seat]; }
  Venue& venue();

  const Plan& plan_;
  Ticket ticket_;
  Tally& tally_;
  Time dialled_;
  Time counted_until_;
  std::optional<Time> last_snapshot_;
  bool commanding_ = false;  ///< The server has applied a command on this map.
  Link::Traffic counted_traffic_;
  std::shared_ptr<client::StoredMap> map_;  ///< The mind's.
  std::unique_ptr<ai::Mind> mind_;
  client::Pilot pilot_;
  std::unique_ptr<Link> link_;
};

}  // namespace gridfire::bots
