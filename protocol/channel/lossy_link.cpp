#include "protocol/channel/lossy_link.h"

#include <algorithm>

namespace gridfire::protocol {
namespace {

constexpr std::chrono::milliseconds kReorderDelay{45};

}  // namespace

void LossyLink::send(ByteView datagram, Time now) {
  if (loses_next()) return;
  for (int copies = random_.chance(conditions_.duplication) ? 2 : 1; copies > 0; --copies)
    in_flight_.emplace(arrival(now), Bytes(datagram.begin(), datagram.end()));
}

/// Gilbert's model: two states, with the chances of changing set to give the wanted loss and length of run.
bool LossyLink::loses_next() {
  const double loss = conditions_.loss;
  if (conditions_.burst <= 1 || loss >= 1) return random_.chance(loss);
  const double recover = std::min(1 / conditions_.burst, (1 - loss) / loss);
  losing_ = losing_ ? !random_.chance(recover) : random_.chance(recover * loss / (1 - loss));
  return losing_;
}

Time LossyLink::arrival(Time now) {
  const Duration spread = Duration(random_.below(2 * conditions_.jitter.count() + 1)) - conditions_.jitter;
  Time arrives = now + std::max(conditions_.delay + spread, Duration::zero());
  if (random_.chance(conditions_.reordering)) arrives += kReorderDelay;
  const Duration period_left = conditions_.stall_period - (arrives - start_) % conditions_.stall_period;
  return period_left <= conditions_.stall ? arrives + period_left : arrives;
}

}  // namespace gridfire::protocol
