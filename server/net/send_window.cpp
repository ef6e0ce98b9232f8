#include "server/net/send_window.h"

#include <algorithm>

namespace gridfire::server {
namespace {

/// Of a client that talks but acknowledges nothing, only so many snapshots are remembered.
constexpr size_t kMaxUnacknowledged = 128;

constexpr std::chrono::seconds kBlockOnItsWayFor{2};

/// Twice what a client asks for at once.
constexpr size_t kMaxBlocksRemembered = 256;

}  // namespace

bool SendWindow::is_open(Time now) const {
  return unacknowledged_.empty() || now - unacknowledged_.front().at < empty_round_trip_ + kSlack ||
         now - unacknowledged_.back().at >= kKnockEvery;
}

void SendWindow::on_snapshot(Tick tick, Time now) {
  if (unacknowledged_.size() == kMaxUnacknowledged) unacknowledged_.pop_front();
  unacknowledged_.push_back({tick, now, unacknowledged_.empty()});
}

void SendWindow::on_acknowledged(Tick tick, Time answered) {
  for (; !unacknowledged_.empty() && unacknowledged_.front().tick <= tick; unacknowledged_.pop_front()) {
    const Sent& sent = unacknowledged_.front();
    // One that went alone met no queue of ours, so a longer time for it means that the path itself is longer now.
    if (sent.tick == tick && (sent.alone || answered - sent.at < empty_round_trip_))
      empty_round_trip_ = std::clamp<Duration>(answered - sent.at, {}, std::chrono::seconds(1));
  }
}

bool SendWindow::admits_block(uint32_t number, Time now) {
  while (!blocks_.empty() && (blocks_.size() > kMaxBlocksRemembered || now - blocks_.front().first > kBlockOnItsWayFor))
    blocks_.pop_front();
  if (std::ranges::any_of(blocks_, [&](const auto& sent) { return sent.second == number; })) return false;
  blocks_.emplace_back(now, number);
  return true;
}

}  // namespace gridfire::server
