#include "client/core/map_store.h"

#include <algorithm>

#include "protocol/messages/map_codec.h"
#include "shared/text/bad_input.h"

namespace gridfire::client {
namespace {

/// Blocks on their way at once. They fit a stock socket buffer even if they all arrive between two reads.
constexpr size_t kWindow = 128;

}  // namespace

StoredMap::StoredMap(protocol::MapId id) : id_(id), packed_(id.bytes), have_(protocol::block_count(id)) {}

void StoredMap::want(Time now, Duration patience, std::vector<uint32_t>& blocks) {
  const std::scoped_lock lock(mutex_);
  blocks.clear();
  std::erase_if(asked_, [&](const auto& asked) { return have_[asked.second]; });
  while (blocks.size() < protocol::kMaxWantedBlocks) {
    if (!asked_.empty() && now - asked_.front().first > patience) {
      blocks.push_back(asked_.front().second);
      asked_.pop_front();
    } else if (asked_.size() < kWindow && next_new_ < have_.size()) {
      blocks.push_back(next_new_++);
    } else {
      return;
    }
    asked_.emplace_back(now, blocks.back());
  }
}

void StoredMap::add(const protocol::MapBlock& block) {
  const std::scoped_lock lock(mutex_);
  if (block.map != id_.hash || block.number >= have_.size() || have_[block.number]) return;
  const size_t offset = block.number * protocol::kMapBlockBytes;
  if (block.bytes.size() != std::min(protocol::kMapBlockBytes, packed_.size() - offset)) return;
  std::ranges::copy(block.bytes, &packed_[offset]);
  have_[block.number] = true;
  if (++received_ < have_.size()) return;
  if (protocol::identify(packed_) != id_) throw BadInput("the map is not the one that the server named");
  map_.emplace(protocol::unpack_map(packed_));
  packed_ = Bytes();
}

const Map* StoredMap::map() const {
  const std::scoped_lock lock(mutex_);
  return map_ ? &*map_ : nullptr;
}

const ai::Navigation& StoredMap::navigation() {
  const std::scoped_lock lock(mutex_);
  return navigation_ ? *navigation_ : navigation_.emplace(*map_);
}

double StoredMap::progress() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<double>(received_) / static_cast<double>(have_.size());
}

std::shared_ptr<StoredMap> MapStore::get(protocol::MapId id) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(maps_, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<StoredMap> map = maps_[id].lock();
  if (!map) maps_[id] = map = std::make_shared<StoredMap>(id);
  return map;
}

}  // namespace gridfire::client
