// The maps that this process has, in memory only, and the downloads of those that it lacks. Clients that share a
// store share one download and one copy.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "protocol/messages/notice.h"
#include "protocol/messages/packet.h"
#include "shared/ai/navigation.h"

namespace gridfire::client {

/// One map, coming in blocks that the client asks for. Safe to share between threads.
class StoredMap {
 public:
  explicit StoredMap(protocol::MapId id);

  /// Sets `blocks` to those to ask for now: any that are overdue, then new ones, up to a window.
  void want(Time now, Duration patience, std::vector<uint32_t>& blocks);

  /// Throws BadInput if this completes a map that is damaged or past a limit.
  void add(const protocol::MapBlock& block);

  /// Null until it is complete.
  const Map* map() const;

  /// For bots, built on first use. The map must be complete.
  const ai::Navigation& navigation();

  /// From 0 to 1.
  double progress() const;

 private:
  mutable std::mutex mutex_;
  protocol::MapId id_;
  Bytes packed_;
  std::vector<bool> have_;
  size_t received_ = 0;
  uint32_t next_new_ = 0;
  std::deque<std::pair<Time, uint32_t>> asked_;  ///< Oldest first.
  std::optional<Map> map_;
  std::optional<ai::Navigation> navigation_;
};

class MapStore {
 public:
  /// A map stays in memory for as long as someone holds it.
  std::shared_ptr<StoredMap> get(protocol::MapId id);

 private:
  std::mutex mutex_;
  std::map<protocol::MapId, std::weak_ptr<StoredMap>> maps_;
};

}  // namespace gridfire::client
