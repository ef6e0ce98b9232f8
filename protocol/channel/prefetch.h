// With a thousand clients, each one's state has left the cache by its next turn. Asking for it while others are served
// overlaps those waits.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace gridfire {

inline void prefetch_bytes(const void* first, size_t bytes) {
  constexpr size_t kCacheLine = 64;
  if (bytes == 0) return;
  for (size_t offset = 0; offset < bytes; offset += kCacheLine)
    __builtin_prefetch(static_cast<const char*>(first) + offset);
  __builtin_prefetch(static_cast<const char*>(first) + bytes - 1);
  // g++ takes a function that only prefetches for one that does nothing, and drops the calls to it.
  asm volatile("");
}

void prefetch(const auto&... objects) { (prefetch_bytes(&objects, sizeof objects), ...); }

/// Of a long list only the start, since the processor follows a stream by itself. It reads the vectors themselves.
template <class... Items>
void prefetch_items(const std::vector<Items>&... lists) {
  constexpr size_t kMostBytes = 256;
  (prefetch_bytes(lists.data(), std::min(lists.size() * sizeof(Items), kMostBytes)), ...);
}

/// Calls `serve` with each item. `far` has it a few turns earlier, to prefetch it, and `near` between the two, to
/// prefetch what it points to.
void for_each_prefetched(const auto& items, auto&& far, auto&& near, auto&& serve) {
  constexpr size_t kLead = 2;
  for (size_t turn = 0; turn < items.size() + 2 * kLead; ++turn) {
    if (turn < items.size()) far(items[turn]);
    if (turn >= kLead && turn - kLead < items.size()) near(items[turn - kLead]);
    if (turn >= 2 * kLead) serve(items[turn - 2 * kLead]);
  }
}

}  // namespace gridfire
