// A value for each session. An id's low bits are its place, so finding one costs a single miss of the cache, where a
// hash table's cost three. That is done for every datagram in and out.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "protocol/channel/prefetch.h"
#include "protocol/secure/datagram.h"

namespace gridfire::protocol {

template <class Value>
class SessionTable {
 public:
  /// An id whose place is free, and whose other bits are those of `random`. Nothing if the table is full.
  std::optional<SessionId> unused_id(SessionId random) const {
    const auto place = static_cast<SessionId>(std::find(entries_.begin(), entries_.end(), nullptr) - entries_.begin());
    return place < kPlaces ? std::optional(random / kPlaces * kPlaces + place) : std::nullopt;
  }

  /// The id's place is free. The value stays where it is until it is erased.
  template <class... Arguments>
  Value& add(SessionId id, Arguments&&... arguments) {
    entries_.resize(std::max<size_t>(entries_.size(), id % kPlaces + 1));
    entries_[id % kPlaces].reset(new Entry{id, {std::forward<Arguments>(arguments)...}});
    return at(id);
  }

  /// Null if there is none. The id may be any.
  Value* find(SessionId id) const {
    Entry* entry = id % kPlaces < entries_.size() ? entries_[id % kPlaces].get() : nullptr;
    return entry != nullptr && entry->id == id ? &entry->value : nullptr;
  }

  /// The id may be any.
  void prefetch(SessionId id) const {
    if (id % kPlaces < entries_.size() && entries_[id % kPlaces]) gridfire::prefetch(*entries_[id % kPlaces]);
  }

  // These take an id that is in the table.
  Value& at(SessionId id) const { return entries_[id % kPlaces]->value; }
  void erase(SessionId id) { entries_[id % kPlaces].reset(); }

 private:
  static constexpr SessionId kPlaces = 1 << 14;

  struct Entry {
    SessionId id;
    Value value;
  };

  std::vector<std::unique_ptr<Entry>> entries_;
};

}  // namespace gridfire::protocol
