#include "server/replication/interest.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridfire::server {
namespace {

using Ranked = InterestBuffers::Ranked;

constexpr Fixed kEarshot = 20_fx;

/// A viewer who strays further than this from the last refresh has the next at once. Running does not.
constexpr Fixed kLeeway = kRunSpeed * (kRefreshTicks - 1) + 0.01_fx;
static_assert(kRunSpeed * kMaxLookAheadTicks + kLeeway <= Sight::kMaxReach);

/// Doors that the viewer's own body may be opening are sent through walls, so that prediction never loses them.
constexpr Fixed kOwnDoors = kDoorSenseRange + 1_fx;

/// Of doors, and of pickups.
constexpr size_t kMaxWatched = 256;

uint32_t rank_of(Vec2 offset) { return static_cast<uint32_t>(std::min<int64_t>(squared(offset) >> 24, UINT32_MAX)); }
uint32_t rank_of(Fixed distance) { return rank_of(Vec2{distance, 0_fx}); }

/// Keeps the nearest `limit`, in their order. A histogram finds the cut without the mispredicted branches of a sort.
void keep_nearest(std::vector<Ranked>& things, size_t limit, std::vector<uint32_t>& tied) {
  if (things.size() <= limit) return;
  constexpr int kBinBits = 6;
  const uint32_t furthest = std::ranges::max(things, {}, &Ranked::distance).distance;
  const int shift = std::max(static_cast<int>(std::bit_width(furthest)) - kBinBits, 0);
  std::array<uint32_t, 1 << kBinBits> bins{};
  for (const Ranked thing : things) ++bins[thing.distance >> shift];
  size_t room = limit;
  uint32_t last_bin = 0;
  while (bins[last_bin] <= room) room -= bins[last_bin++];

  tied.clear();
  for (const Ranked thing : things)
    if (thing.distance >> shift == last_bin) tied.push_back(thing.distance);
  std::ranges::nth_element(tied, tied.begin() + static_cast<ptrdiff_t>(room));
  const uint32_t cut = tied[room];
  room -= std::ranges::count_if(tied, [&](uint32_t distance) { return distance < cut; });

  size_t kept = 0;
  for (const Ranked thing : things) {
    things[kept] = thing;
    kept += thing.distance < cut ? 1 : 0;
    if (thing.distance == cut && room > 0) --room, ++kept;
  }
  things.resize(kept);
}

/// The same for numbered things, of which `position` says where each is.
void keep_nearest(std::vector<uint32_t>& numbers, size_t limit, Vec2 eye, auto position, InterestBuffers& buffers) {
  if (numbers.size() <= limit) return;
  buffers.ranked.clear();
  for (const uint32_t number : numbers) buffers.ranked.push_back({number, rank_of(position(number) - eye)});
  keep_nearest(buffers.ranked, limit, buffers.tied);
  numbers.resize(limit);
  std::ranges::transform(buffers.ranked, numbers.begin(), &Ranked::number);
}

auto door_position(const Arena& arena) {
  return [&](uint32_t door) { return centre_of(arena.doors[door]); };
}

auto pickup_position(const Arena& arena) {
  return [&](uint32_t pickup) { return arena.map.layout().pickups[pickup].position; };
}

/// To the nearest eighth of a turn.
Angle rough_bearing(Vec2 offset) {
  constexpr Fixed kTangent = 0.41421_fx;  // Of a sixteenth of a turn.
  const auto sign = [&](Fixed part, Fixed other) {
    return static_cast<int>(part > abs(other) * kTangent) - static_cast<int>(-part > abs(other) * kTangent);
  };
  constexpr std::array kEighths{5, 6, 7, 4, 0, 0, 3, 2, 1};
  return Angle::from_raw(kEighths[4 + 3 * sign(offset.y, offset.x) + sign(offset.x, offset.y)] * (Angle::kTurn / 8));
}

uint8_t loudness_at(uint32_t distance) {
  int loudness = 0;
  for (int ring = 1; ring <= Noise::kLoudest; ++ring)
    loudness += distance < rank_of(kEarshot * ring / (Noise::kLoudest + 1)) ? 1 : 0;
  return static_cast<uint8_t>(loudness);
}

}  // namespace

void Interest::update(const Survey& survey, PlayerId viewer, int look_ahead_ticks, const Budget& budget,
                      InterestBuffers& buffers) {
  const Arena& arena = survey.arena();
  const Tick tick = survey.world().tick;
  const Vec2 eye = survey.world().privates[index(viewer)].state.position;
  const bool in_step = std::exchange(updated_, tick) == tick - 1 && viewer == viewer_;
  const bool due = (tick.raw + index(viewer)) % kRefreshTicks == 0;
  if (!in_step || due || squared(eye - eye_) > squared(kLeeway) || players.size() > budget.players) {
    const Fixed reach = kRunSpeed * std::min(look_ahead_ticks, kMaxLookAheadTicks) + kLeeway;
    viewer_ = viewer;
    eye_ = eye;
    range_ = arena.map.layout().view_distance + reach + kFootprint;
    buffers.cells.fit(arena.map);
    if (sight_.look(arena.map, arena.sightlines, eye, reach, tick, buffers.cells)) watch_fixtures(arena, buffers);
    choose_players(survey, budget, buffers);
  } else {
    follow_jumps(survey, budget);
  }
  choose_fixtures(survey, budget, buffers);
  choose_shots(survey, eye, budget, buffers);
}

void Interest::watch_fixtures(const Arena& arena, InterestBuffers& buffers) {
  const auto gather = [&](const Places& places, std::vector<uint32_t>& watched, auto position) {
    for (const Patch patch : sight_.patches()) places.for_each_in(patch, [&](uint32_t it) { watched.push_back(it); });
    std::ranges::sort(watched);
    watched.erase(std::ranges::unique(watched).begin(), watched.end());
    keep_nearest(watched, kMaxWatched, eye_, position, buffers);
  };
  watched_pickups_.clear();
  gather(arena.pickup_places, watched_pickups_, pickup_position(arena));
  if (!arena.map.has_doors()) return;
  watched_doors_.clear();
  for_each_patch_near(arena.map, eye_, kOwnDoors, [&](Patch near) {
    arena.door_places.for_each_in(near, [&](uint32_t door) { watched_doors_.push_back(door); });
  });
  gather(arena.door_places, watched_doors_, door_position(arena));
}

void Interest::choose_players(const Survey& survey, const Budget& budget, InterestBuffers& buffers) {
  const std::span<const SeenPlayer> seats = survey.world().seats;
  Seats found;
  for (const Patch patch : sight_.patches()) survey.players().for_each_in(patch, [&](uint32_t id) { found.add(id); });
  if (found.has(index(viewer_))) found.flip(index(viewer_));

  // Those on the list count as nearer than they are, so that in a crowd no one flickers at its edge.
  std::vector<Ranked>& ranked = buffers.ranked;
  ranked.clear();
  const uint32_t range = rank_of(range_);
  for (uint32_t first = 0; first < seats.size(); first += 64) {
    for (uint64_t left = found.words[first / 64]; left != 0; left &= left - 1) {
      const uint32_t id = first + std::countr_zero(left);
      const uint32_t distance = rank_of(seats[id].position - eye_);
      if (distance <= range) ranked.push_back({id, distance - distance / 2 * static_cast<uint32_t>(listed_.has(id))});
    }
  }
  crowded_ = ranked.size() > budget.players;
  keep_nearest(ranked, budget.players, buffers.tied);

  listed_ = {};
  players.resize(ranked.size());
  for (size_t i = 0; i < ranked.size(); ++i) {
    players[i] = static_cast<PlayerId>(ranked[i].number);
    listed_.add(ranked[i].number);
  }
}

/// A footprint does not cover a spawn, so that cannot wait for the next refresh: it would show where the player went.
void Interest::follow_jumps(const Survey& survey, const Budget& budget) {
  for (const PlayerId id : survey.jumped()) {
    const Vec2 position = survey.world().seats[index(id)].position;
    const bool wanted = !crowded_ && squared(position - eye_) <= squared(range_) && id != viewer_ &&
                        survey.in_play(id) && sight_.touches(survey.arena().map, position, kFootprint);
    if (wanted == listed_.has(index(id)) || (wanted && players.size() == budget.players)) continue;
    listed_.flip(index(id));
    const auto place = std::ranges::lower_bound(players, id);
    if (wanted)
      players.insert(place, id);
    else
      players.erase(place);
  }
}

void Interest::choose_fixtures(const Survey& survey, const Budget& budget, InterestBuffers& buffers) {
  const auto choose = [&](std::span<const uint32_t> watched, std::vector<uint32_t>& chosen, auto is_news) {
    chosen.resize(watched.size());
    size_t count = 0;
    for (const uint32_t number : watched) {
      chosen[count] = number;
      count += is_news(number) ? 1 : 0;
    }
    chosen.resize(count);
  };
  choose(watched_pickups_, taken, [&](uint32_t pickup) { return survey.is_taken(pickup); });
  keep_nearest(taken, budget.taken, eye_, pickup_position(survey.arena()), buffers);

  choose(watched_doors_, buffers.moving, [&](uint32_t door) { return survey.motion(door) != nullptr; });
  keep_nearest(buffers.moving, budget.doors, eye_, door_position(survey.arena()), buffers);
  doors.clear();
  for (const uint32_t door : buffers.moving) doors.push_back(*survey.motion(door));
}

void Interest::choose_shots(const Survey& survey, Vec2 eye, const Budget& budget, InterestBuffers& buffers) {
  const std::span<const PlacedShot> near = survey.shots_near(eye.y, std::max(range_ + kLeeway, kEarshot));
  std::vector<Ranked>& seen = buffers.ranked;
  std::vector<Ranked>& heard = buffers.heard;
  seen.clear();
  heard.clear();
  for (uint32_t i = 0; i < near.size(); ++i) {
    const uint32_t distance = rank_of(near[i].origin - eye);
    if (near[i].shot.shooter == viewer_ || listed_.has(index(near[i].shot.shooter)))
      seen.push_back({i, distance});
    else if (distance < rank_of(kEarshot))
      heard.push_back({i, distance});
  }
  keep_nearest(seen, budget.shots, buffers.tied);
  shots.clear();
  for (const Ranked shot : seen) shots.push_back(near[shot.number].shot);

  keep_nearest(heard, Budget::kNoises, buffers.tied);
  noises.clear();
  for (const auto [number, distance] : heard)
    noises.push_back({rough_bearing(near[number].origin - eye), loudness_at(distance), near[number].shot.weapon});
  // By what is sent alone: any other order would tell more of where they were.
  std::ranges::sort(noises, {},
                    [](Noise noise) { return std::tuple(-noise.loudness, noise.bearing.raw, noise.weapon); });
}

void fill_view(const World& world, PlayerId viewer, const Interest& interest, View& view) {
  view.tick = world.tick;
  view.self = world.privates[index(viewer)].state;
  view.vitals = world.privates[index(viewer)].vitals;
  view.others.clear();
  for (const PlayerId id : interest.players) view.others.push_back(world.seats[index(id)]);
  view.doors.clear();
  for (const DoorMotion door : interest.doors) view.doors.set(door);
  view.taken = interest.taken;
  view.shots = interest.shots;
  view.noises = interest.noises;
  view.round = world.round;
}

}  // namespace gridfire::server
