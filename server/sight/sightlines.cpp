#include "server/sight/sightlines.h"

#include "server/sight/field_of_view.h"

namespace gridfire::server {
namespace {

constexpr int kMaxCellsPreparedWhole = 512 * 512;

/// A second's run.
constexpr Fixed kExpectedWithin = 4.5_fx;

constexpr size_t kSlotsSearchedAtOnce = 256;

}  // namespace

Sightlines::Sightlines(const Map& map, Preparation preparation, size_t cache_bytes)
    : map_(map), cache_bytes_(cache_bytes), slots_(tile_count(map)) {
  seen_.fit(map);
  if (preparation == Preparation::on_demand) return;
  if (map.width() * map.height() <= kMaxCellsPreparedWhole)
    for_each_patch_near(map, {}, Fixed::from_int(kMaxMapSide), [&](Patch all) { queue_.push_back(all.tile); });
  worker_ = std::thread([this] { work(); });
}

Sightlines::~Sightlines() {
  if (!worker_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  worker_.join();
}

std::optional<std::span<const Patch>> Sightlines::from(CellPos cell, Tick now) {
  if (!demand(tile_of(cell), now)) return std::nullopt;
  const Page& page = *slots_[tile_of(cell)].page;
  const int place = place_in_tile(cell);
  return std::span(page.patches).subspan(page.starts[place], page.starts[place + 1] - page.starts[place]);
}

void Sightlines::expect(Vec2 position, Tick now) {
  if (worker_.joinable())
    for_each_patch_near(map_, position, kExpectedWithin, [&](Patch near) { demand(near.tile, now); });
}

/// Returns whether the tile is ready, and if not, sees to it.
bool Sightlines::demand(Tile tile, Tick now) {
  Slot& slot = slots_[tile];
  slot.used = now;
  State state = slot.state;
  if (state != State::absent) return state == State::ready;
  make_room(now);
  if (bytes_ >= cache_bytes_) return false;
  if (!worker_.joinable()) {
    prepare(tile);
  } else if (slot.state.compare_exchange_strong(state, State::wanted)) {
    const std::scoped_lock lock(mutex_);
    queue_.push_front(tile);
    changed_.notify_one();
  }
  return slot.state == State::ready;
}

void Sightlines::make_room(Tick now) {
  for (size_t searched = 0; searched < kSlotsSearchedAtOnce && bytes_ >= cache_bytes_; ++searched) {
    Slot& slot = slots_[next_to_drop_++ % slots_.size()];
    if (slot.state != State::ready || (slot.used && now - *slot.used < kStaleTicks)) continue;
    bytes_ -= std::exchange(slot.page, nullptr)->bytes();
    slot.state = State::absent;
  }
}

void Sightlines::prepare(Tile tile) {
  auto page = std::make_unique<Page>();
  for (int place = 0; place < kTileSide * kTileSide && !stopping_; ++place) {
    const CellPos cell = first_cell(tile) + CellPos{place % kTileSide, place / kTileSide};
    if (!map_.is_solid(cell)) add_field_of_view(map_, cell, seen_);
    seen_.move_to(page->patches);
    page->starts[place + 1] = static_cast<uint32_t>(page->patches.size());
  }
  page->patches.shrink_to_fit();
  bytes_ += page->bytes();
  slots_[tile].page = std::move(page);
  slots_[tile].state = State::ready;
}

void Sightlines::work() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopping_ || !queue_.empty(); });
    if (stopping_) return;
    const Tile tile = queue_.front();
    queue_.pop_front();
    lock.unlock();
    if (slots_[tile].state == State::ready) continue;
    if (bytes_ < cache_bytes_)
      prepare(tile);
    else
      slots_[tile].state = State::absent;
  }
}

}  // namespace gridfire::server
