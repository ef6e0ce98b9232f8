#include "protocol/channel/reliable_stream.h"

#include <algorithm>
#include <utility>

namespace gridfire::protocol {

bool ReliableStream::send(ByteView message) {
  if (message.size() > kMaxMessage || backlog() + message.size() > kMaxBacklog) return false;
  outbox_.push_back(static_cast<uint8_t>(message.size()));
  outbox_.push_back(static_cast<uint8_t>(message.size() >> 8));
  outbox_.insert(outbox_.end(), message.begin(), message.end());
  return true;
}

StreamSlice ReliableStream::next_slice(Time now, Duration patience, size_t max_bytes) {
  StreamSlice slice;
  if (std::exchange(ack_due_, false)) slice.ack = received_;
  if (outbox_.empty()) return slice;

  if (waiting_since_ && now - *waiting_since_ > patience) sent_ = 0;
  if (!waiting_since_ || sent_ == 0) waiting_since_ = now;
  slice.offset = acked_ + static_cast<uint32_t>(sent_);
  slice.bytes = ByteView(outbox_).subspan(sent_, std::min(max_bytes, outbox_.size() - sent_));
  sent_ += slice.bytes.size();
  return slice;
}

void ReliableStream::receive(const StreamSlice& slice) {
  if (const uint32_t news = slice.ack.value_or(acked_) - acked_; news > 0 && news <= outbox_.size()) {
    outbox_.erase(outbox_.begin(), outbox_.begin() + news);
    acked_ += news;
    sent_ -= std::min<size_t>(sent_, news);
    waiting_since_.reset();
  }
  if (slice.bytes.empty()) return;
  ack_due_ = true;
  // A slice from beyond a gap makes this wrap to a huge number, and is left for the sender to repeat.
  if (const uint32_t known = received_ - slice.offset; known < slice.bytes.size()) {
    inbox_.insert(inbox_.end(), slice.bytes.begin() + known, slice.bytes.end());
    received_ = slice.offset + static_cast<uint32_t>(slice.bytes.size());
  }
}

std::optional<Bytes> ReliableStream::take_message() {
  if (inbox_.size() < 2) return std::nullopt;
  const ptrdiff_t end = 2 + (inbox_[0] | inbox_[1] << 8);
  if (std::ssize(inbox_) < end) return std::nullopt;
  Bytes message(inbox_.begin() + 2, inbox_.begin() + end);
  inbox_.erase(inbox_.begin(), inbox_.begin() + end);
  return message;
}

}  // namespace gridfire::protocol
