// The player's own future: the commands that the server has not yet applied, played ahead of it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "protocol/messages/packet.h"

namespace gridfire::client {

class Prediction {
 public:
  /// A second's worth. With no word from the server for that long, the player stands still.
  static constexpr size_t kMaxPending = 60;

  explicit Prediction(Sequence first) : next_(first) {}

  bool full() const { return commands_.size() >= kMaxPending; }
  Sequence next_sequence() const { return next_; }

  /// Applies the next command to `view`'s own player and doors, and remembers it.
  std::optional<Discharge> advance(const Map& map, Command command, Time now, View& view);

  /// Takes a view from the server, and replays onto it the commands that came after `applied`. Returns whether the
  /// server's position differed from the predicted one, deaths and spawns aside.
  bool reconcile(const Map& map, Sequence applied, View& view);

  /// The commands after `received`, oldest first.
  std::span<const Command> after(std::optional<Sequence> received) const;

  /// When a pending command was given.
  std::optional<Time> given_at(Sequence sequence) const;

 private:
  struct Outcome {
    Time given;
    PlayerState state;
    bool near_door = false;
  };

  static Outcome outcome(Time given, const View& view);

  /// The place of a sequence number among the pending commands, which may be outside them.
  ptrdiff_t place(Sequence sequence) const { return std::ssize(commands_) + (sequence - next_); }

  Sequence next_;
  std::vector<Command> commands_;
  std::vector<Outcome> outcomes_;  ///< Of each of `commands_`.
};

}  // namespace gridfire::client
