#include "server/replication/survey.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gridfire::server {
namespace {

/// More than a tick's two steps.
constexpr Fixed kJump = kRunSpeed * 3;

int tile_row(Fixed y) { return y.floor() / kTileSide; }

}  // namespace

void Survey::take(const Match& match, const World& world) {
  arena_ = match.arena().get();
  world_ = &world;
  place_players(match.history().find(world.tick - 1));
  place_shots();
  mark_fixtures();
}

void Survey::place_players(const World* previous) {
  constexpr uint8_t kBefore = 2;
  players_.reset(arena_->map);
  jumped_.clear();
  in_play_.assign(world_->seats.size(), 0);
  const std::span<const PlayerId> before = previous != nullptr ? previous->present : std::span<const PlayerId>();
  for (const PlayerId id : before) in_play_[index(id)] = kBefore;
  for (const PlayerId id : world_->present) {
    const Vec2 position = world_->seats[index(id)].position;
    players_.add(arena_->map, static_cast<uint32_t>(id), position, kFootprint);
    if (std::exchange(in_play_[index(id)], 1) != kBefore ||
        squared(position - previous->seats[index(id)].position) > squared(kJump))
      jumped_.push_back(id);
  }
  for (const PlayerId id : before) {
    if (in_play_[index(id)] != kBefore) continue;
    in_play_[index(id)] = 0;
    jumped_.push_back(id);
  }
}

/// A counting sort.
void Survey::place_shots() {
  const auto origin = [&](Shot shot) { return world_->seats[index(shot.shooter)].position; };
  first_shot_.assign(arena_->map.height() / kTileSide + 3, 0);
  for (const Shot shot : world_->shots) ++first_shot_[tile_row(origin(shot).y) + 2];
  std::partial_sum(first_shot_.begin(), first_shot_.end(), first_shot_.begin());
  shots_.resize(world_->shots.size());
  for (const Shot shot : world_->shots) shots_[first_shot_[tile_row(origin(shot).y) + 1]++] = {shot, origin(shot)};
}

std::span<const PlacedShot> Survey::shots_near(Fixed y, Fixed reach) const {
  const uint32_t first = first_shot_[std::max(tile_row(y - reach), 0)];
  const uint32_t end = first_shot_[std::min<size_t>(tile_row(y + reach) + 1, first_shot_.size() - 1)];
  return std::span(shots_).subspan(first, end - first);
}

void Survey::mark_fixtures() {
  taken_.assign(arena_->map.layout().pickups.size(), 0);
  for (const uint32_t pickup : world_->taken) taken_[pickup] = 1;

  for (const uint32_t door : moving_) motions_[door] = nullptr;
  moving_.clear();
  motions_.resize(arena_->doors.size());
  for (const DoorMotion& motion : world_->doors.motions()) {
    arena_->door_places.for_each_in(patch_of(motion.cell), [&](uint32_t door) {
      motions_[door] = &motion;
      moving_.push_back(door);
    });
  }
}

const Survey& Surveys::of(const Match& match, const World& world) {
  Kept& kept = kept_[&world == &match.history().newest() ? 0 : 1];
  if (std::exchange(kept.tick, world.tick) != world.tick) kept.survey.take(match, world);
  return kept.survey;
}

}  // namespace gridfire::server
