#include "server/ops/udp_pump.h"

#include <algorithm>
#include <utility>

#include "shared/math/tick.h"

namespace gridfire::server {
namespace {

using protocol::kBatchSize;

constexpr size_t kMaxReadAhead = 4096;
constexpr size_t kMaxDrained = 4096;

/// Linux's stock buffer of 212,992 bytes holds about 250 small datagrams.
constexpr size_t kDatagramsPerDrain = 96;

}  // namespace

UdpPump::UdpPump(protocol::Socket socket) : socket_(std::move(socket)), outgoing_(kBatchSize) {}

bool UdpPump::read_ahead() {
  if (incoming_count_ >= kMaxReadAhead) return true;
  incoming_.resize(std::max(incoming_.size(), incoming_count_ + kBatchSize));
  const size_t count = socket_.read(std::span(incoming_).subspan(incoming_count_, kBatchSize));
  incoming_count_ += count;
  return count == kBatchSize;
}

void UdpPump::drain(const std::function<void(std::span<const protocol::Datagram>)>& receive) {
  draining_ = true;
  size_t total = 0;
  for (bool more = true; more && total < kMaxDrained; total += std::exchange(incoming_count_, 0)) {
    more = read_ahead();
    receive(std::span(incoming_).first(incoming_count_));
  }
  draining_ = false;

  const Time now = Clock::now();
  const Duration elapsed = std::min<Duration>(now - std::exchange(last_drain_, now), kTickDuration);
  next_drain_ = now + std::max<Duration>(scaled(elapsed, kDatagramsPerDrain / (static_cast<double>(total) + 1)),
                                         kTickDuration / 64);
}

void UdpPump::send(const protocol::Path& path, ByteView datagram) {
  outgoing_[outgoing_count_++].assign(path, datagram);
  if (outgoing_count_ < kBatchSize) return;
  flush();
  for (bool more = !draining_; more;) more = read_ahead() && incoming_count_ < kMaxReadAhead;
}

void UdpPump::flush() { socket_.write(std::span(outgoing_).first(std::exchange(outgoing_count_, 0))); }

}  // namespace gridfire::server
