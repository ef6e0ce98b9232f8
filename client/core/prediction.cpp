#include "client/core/prediction.h"

#include <algorithm>

namespace gridfire::client {

Prediction::Outcome Prediction::outcome(Time given, const View& view) {
  // A door that senses the player is in the schedule, and one that is further off cannot touch them.
  return {given, view.self, std::ranges::any_of(view.doors.motions(), [&](const DoorMotion& door) {
            return squared(centre_of(door.cell) - view.self.position) <= squared(kDoorSenseRange);
          })};
}

std::optional<Discharge> Prediction::advance(const Map& map, Command command, Time now, View& view) {
  const std::optional<Discharge> shot = apply(map, view.doors, view.self, command);
  commands_.push_back(command);
  outcomes_.push_back(outcome(now, view));
  ++next_;
  return shot;
}

bool Prediction::reconcile(const Map& map, Sequence applied, View& view) {
  const ptrdiff_t done = std::clamp<ptrdiff_t>(place(applied) + 1, 0, std::ssize(commands_));
  const PlayerState* predicted = done > 0 ? &outcomes_[done - 1].state : nullptr;
  const bool exact = predicted != nullptr && *predicted == view.self;
  const bool corrected =
      predicted != nullptr && predicted->life == view.self.life && predicted->position != view.self.position;
  commands_.erase(commands_.begin(), commands_.begin() + done);
  outcomes_.erase(outcomes_.begin(), outcomes_.begin() + done);
  // From the same state, and with no door in it, a replay could only repeat what was predicted.
  if (exact && std::ranges::none_of(outcomes_, &Outcome::near_door)) {
    if (!outcomes_.empty()) view.self = outcomes_.back().state;
    return false;
  }
  for (size_t i = 0; i < commands_.size(); ++i) {
    apply(map, view.doors, view.self, commands_[i]);
    outcomes_[i] = outcome(outcomes_[i].given, view);
  }
  return corrected;
}

std::span<const Command> Prediction::after(std::optional<Sequence> received) const {
  return std::span(commands_).subspan(received ? std::clamp<ptrdiff_t>(place(*received) + 1, 0, std::ssize(commands_))
                                               : 0);
}

std::optional<Time> Prediction::given_at(Sequence sequence) const {
  const ptrdiff_t at = place(sequence);
  return at >= 0 && at < std::ssize(outcomes_) ? std::optional(outcomes_[at].given) : std::nullopt;
}

}  // namespace gridfire::client
