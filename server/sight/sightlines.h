// Each cell's field of view, worked out a tile at a time and kept in a bounded cache.
#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "server/sight/tiles.h"
#include "shared/math/tick.h"

namespace gridfire::server {

enum class Preparation : uint8_t {
  on_demand,   ///< By whoever asks, so that a simulated match is the same each time.
  background,  ///< On a thread of its own, so that no tick waits.
};

/// All calls come from one thread.
class Sightlines {
 public:
  static constexpr size_t kCacheBytes = 56 << 20;

  /// A full cache drops only tiles that no one has used for this long, so a crowd cannot make it thrash.
  static constexpr int kStaleTicks = 5 * kTicksPerSecond;

  /// It keeps the reference. In the background, it starts at once on the whole of a map of up to 512x512 cells.
  Sightlines(const Map& map, Preparation preparation, size_t cache_bytes = kCacheBytes);
  ~Sightlines();

  /// What can be seen from an open cell, valid until the next call. Nothing if that is not prepared: ask again later.
  std::optional<std::span<const Patch>> from(CellPos cell, Tick now);

  /// Says that cells near `position` will soon be asked for.
  void expect(Vec2 position, Tick now);

  /// It passes the limit by one tile's fields at most.
  size_t bytes() const { return bytes_; }

 private:
  struct Page {
    std::array<uint32_t, kTileSide * kTileSide + 1> starts{};  ///< Of each cell's run of `patches`.
    std::vector<Patch> patches;

    size_t bytes() const { return sizeof(Page) + patches.size() * sizeof(Patch); }
  };

  enum class State : uint8_t { absent, wanted, ready };

  /// While it is `ready` the page belongs to the caller's thread, and otherwise to the one that prepares.
  struct Slot {
    std::unique_ptr<Page> page;
    std::atomic<State> state = State::absent;
    std::optional<Tick> used;
  };

  bool demand(Tile tile, Tick now);
  void make_room(Tick now);
  void prepare(Tile tile);
  void work();

  const Map& map_;
  size_t cache_bytes_;
  std::vector<Slot> slots_;
  size_t next_to_drop_ = 0;
  std::atomic<size_t> bytes_ = 0;
  CellSet seen_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Tile> queue_;
  std::atomic<bool> stopping_ = false;
  std::thread worker_;
};

}  // namespace gridfire::server
