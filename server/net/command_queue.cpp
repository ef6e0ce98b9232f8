#include "server/net/command_queue.h"

#include <algorithm>

namespace gridfire::server {
namespace {

/// Jitter alone does not take the queue this far past its usual size.
constexpr float kSurge = 4;

/// What is left beyond this, once credit is spent, is dropped: one correction is better than seconds of delay.
constexpr int kMaxStanding = 10;

}  // namespace

void CommandQueue::offer(std::span<const Command> commands, Time arrived) {
  if (commands.empty()) return;
  if (!started_) next_ = end_ = commands[0].sequence;
  started_ = true;
  for (const Command& command : commands) {
    if (command.sequence != end_ || size() == kCapacity) continue;
    at(end_) = {command, arrived};
    ++end_;
    newest_arrived_ = arrived;
  }
}

std::span<const CommandQueue::Waiting> CommandQueue::spend() {
  if (!started_) return {};
  credit_ = std::min(credit_, kMaxCredit) + 1;
  next_ = next_ + std::max(0, size() - kMaxStanding - credit_);

  const auto waiting = static_cast<float>(size());
  catching_up_ = credit_ > 1 && waiting > usual_size_ + (catching_up_ ? 1.0F : kSurge);
  starved_ = size() == 0;
  if (!starved_ && !catching_up_) usual_size_ += (waiting - usual_size_) / 64;

  const int count = std::min(size(), catching_up_ ? 2 : 1);
  for (int i = 0; i < count; ++i, ++next_) spent_[i] = at(next_);
  credit_ -= count;
  return std::span(spent_).first(count);
}

protocol::QueueReport CommandQueue::report(Time now) const {
  if (!started_) return {};
  return {next_ - 1, starved_ ? protocol::QueueReport::kStarved : size(), now - newest_arrived_};
}

}  // namespace gridfire::server
