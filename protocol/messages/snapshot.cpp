#include "protocol/messages/snapshot.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace gridfire::protocol {
namespace {

constexpr int kPositionShift = 10;  // to 64ths of a cell
constexpr int kFacingShift = 11;    // to 32nds of a turn
constexpr int kBearingShift = 13;   // to 8ths of a turn
constexpr int kWeaponShift = 14;
constexpr int8_t kRemoved = -128;
constexpr uint8_t kSpawnsMask = 63;
constexpr uint32_t kMoreBytes = 128;

int32_t rounded(int32_t value, int shift) { return (value + (1 << (shift - 1))) >> shift << shift; }
int units(Fixed distance) { return distance.raw >> kPositionShift; }
Vec2 from_units(int x, int y) { return {{x << kPositionShift}, {y << kPositionShift}}; }

uint8_t look(const SeenPlayer& player) {
  return static_cast<uint8_t>(player.facing.raw >> kFacingShift | static_cast<int>(player.condition) << 5 |
                              static_cast<int>(player.has_flag) << 7);
}

void set_look(SeenPlayer& player, uint8_t look) {
  player.facing = Angle::from_raw(look << kFacingShift);
  player.condition = static_cast<Condition>(look >> 5 & 3);
  player.has_flag = look >> 7 != 0;
}

wire::Entry to_entry(const SeenPlayer& player, Vec2 origin) {
  const Vec2 offset = player.position - origin;
  return {static_cast<uint16_t>(player.id), static_cast<int16_t>(units(offset.x)),
          static_cast<int16_t>(units(offset.y)), look(player),
          static_cast<uint8_t>(static_cast<int>(player.team) | player.spawns << 2)};
}

SeenPlayer from_entry(const wire::Entry& entry, Vec2 origin) {
  SeenPlayer player{.id = PlayerId{entry.id()},
                    .position = origin + from_units(entry.x(), entry.y()),
                    .team = static_cast<Team>(entry.tag() & 3),
                    .spawns = static_cast<uint8_t>(entry.tag() >> 2)};
  set_look(player, entry.look());
  return player;
}

bool on_map(const Map& map, Vec2 point) { return map.layout().cells.contains(cell_of(point)); }

/// A merge of two lists in order of id: the baseline, moved, and the entries.
bool apply_players(const Map& map, std::span<const SeenPlayer> baseline, const Snapshot& snapshot,
                   std::vector<SeenPlayer>& others) {
  const Vec2 origin = corner_of(cell_of(snapshot.self.position));
  auto move = snapshot.moves.begin();
  auto entry = snapshot.entries.begin();
  others.clear();
  for (size_t i = 0; i < baseline.size(); ++i) {
    SeenPlayer player = baseline[i];
    bool stays = true;
    if (i / 8 < snapshot.changed.size() && (snapshot.changed[i / 8] >> (i % 8) & 1) != 0) {
      if (move == snapshot.moves.end()) return false;
      stays = move->dx() != kRemoved;
      player.position += from_units(move->dx(), move->dy());
      set_look(player, (move++)->look());
    }
    for (; entry != snapshot.entries.end() && PlayerId{entry->id()} <= player.id; ++entry) {
      stays = stays && PlayerId{entry->id()} != player.id;
      others.push_back(from_entry(*entry, origin));
    }
    if (stays) others.push_back(player);
  }
  for (; entry != snapshot.entries.end(); ++entry) others.push_back(from_entry(*entry, origin));

  const auto valid = [&](const SeenPlayer& player) {
    return index(player.id) < kMaxPlayers && player.team <= Team::blue && on_map(map, player.position);
  };
  return std::ranges::all_of(others, valid) &&
         std::ranges::adjacent_find(others, std::greater_equal(), &SeenPlayer::id) == others.end();
}

bool apply_events(const Snapshot& snapshot, View& view) {
  view.shots.clear();
  for (const wire::Shot& shot : snapshot.shots)
    view.shots.push_back({static_cast<PlayerId>(shot.source() % kMaxPlayers),
                          static_cast<Weapon>(shot.source() >> kWeaponShift),
                          {shot.aim()}});
  view.noises.clear();
  for (const uint8_t noise : snapshot.noises)
    view.noises.push_back({Angle::from_raw(noise << kBearingShift), static_cast<uint8_t>(noise >> 3 & 3),
                           static_cast<Weapon>(noise >> 5)});
  const auto known = [](const auto& event) { return event.weapon <= Weapon::rail; };
  return std::ranges::all_of(view.shots, known) && std::ranges::all_of(view.noises, known);
}

bool read_taken(ByteView gaps, size_t pickups, std::vector<uint32_t>& taken) {
  taken.clear();
  uint32_t pickup = 0;
  int shift = 0;
  for (const uint8_t byte : gaps) {
    pickup += (byte & (kMoreBytes - 1)) << shift;
    shift = byte >= kMoreBytes ? shift + 7 : 0;
    if (pickup >= pickups || shift > 14) return false;
    if (shift == 0) taken.push_back(pickup);
  }
  return shift == 0;
}

bool apply_fixtures(const Map& map, const View& baseline, const Snapshot& snapshot, View& view) {
  if (snapshot.doors) {
    view.doors.clear();
    for (const wire::Door& door : *snapshot.doors) {
      if (!map.layout().cells.contains({door.x(), door.y()})) return false;
      view.doors.set({{door.x(), door.y()}, snapshot.tick + door.opens(), snapshot.tick + door.shut()});
    }
  } else {
    view.doors = baseline.doors;
  }
  if (snapshot.taken) return read_taken(*snapshot.taken, map.layout().pickups.size(), view.taken);
  view.taken = baseline.taken;
  return true;
}

}  // namespace

SeenPlayer at_wire_precision(SeenPlayer player) {
  player.position = {{rounded(player.position.x.raw, kPositionShift)},
                     {rounded(player.position.y.raw, kPositionShift)}};
  player.facing = Angle::from_raw(rounded(player.facing.raw, kFacingShift));
  player.spawns &= kSpawnsMask;
  return player;
}

void PlayerDelta::compute(Crowd baseline, Crowd current, Vec2 viewer) {
  const Vec2 origin = corner_of(cell_of(viewer));
  changed.assign((baseline.ids.size() + 7) / 8, 0);
  moves.resize(baseline.ids.size());
  entries.clear();
  size_t move_count = 0;
  // Who has moved cannot be foreseen, so each Move is written and only then counted or not.
  const auto note = [&, bits = changed.data(), first = moves.data()](size_t place, wire::Move move, bool is_change) {
    bits[place / 8] |= static_cast<uint8_t>(static_cast<int>(is_change) << (place % 8));
    first[move_count] = move;
    move_count += static_cast<size_t>(is_change);
  };
  auto next = current.ids.begin();
  const auto enter = [&](PlayerId id) { entries.push_back(to_entry(current.seats[index(id)], origin)); };
  for (size_t i = 0; i < baseline.ids.size(); ++i) {
    const PlayerId id = baseline.ids[i];
    while (next != current.ids.end() && *next < id) enter(*next++);
    if (next == current.ids.end() || *next != id) {
      note(i, {kRemoved, 0, 0}, true);
      continue;
    }
    ++next;
    const SeenPlayer& before = baseline.seats[index(id)];
    const SeenPlayer& after = current.seats[index(id)];
    const int dx = units(after.position.x - before.position.x);
    const int dy = units(after.position.y - before.position.y);
    if (std::max(std::abs(dx), std::abs(dy)) > INT8_MAX || after.spawns != before.spawns || after.team != before.team)
      enter(id);
    else
      note(i, {static_cast<int8_t>(dx), static_cast<int8_t>(dy), look(after)},
           (dx | dy | (look(after) ^ look(before))) != 0);
  }
  moves.resize(move_count);
  std::for_each(next, current.ids.end(), enter);
  while (!changed.empty() && changed.back() == 0) changed.pop_back();
}

wire::Shot to_wire(Shot shot) {
  return {static_cast<uint16_t>(static_cast<int>(shot.shooter) | static_cast<int>(shot.weapon) << kWeaponShift),
          shot.aim.raw};
}

uint8_t to_wire(Noise noise) {
  return static_cast<uint8_t>(noise.bearing.raw >> kBearingShift | noise.loudness << 3 |
                              static_cast<int>(noise.weapon) << 5);
}

wire::Door to_wire(DoorMotion door, Tick now) {
  return {static_cast<uint16_t>(door.cell.x), static_cast<uint16_t>(door.cell.y),
          static_cast<int16_t>(door.opens - now), static_cast<int16_t>(door.shut - now)};
}

void write_taken(std::span<const uint32_t> taken, Bytes& gaps) {
  gaps.clear();
  for (uint32_t previous = 0; const uint32_t pickup : taken) {
    uint32_t gap = pickup - std::exchange(previous, pickup);
    for (; gap >= kMoreBytes; gap /= kMoreBytes) gaps.push_back(static_cast<uint8_t>(gap | kMoreBytes));
    gaps.push_back(static_cast<uint8_t>(gap));
  }
}

bool apply_snapshot(const Map& map, const View& baseline, const Snapshot& snapshot, View& view) {
  view.tick = snapshot.tick;
  view.self = snapshot.self;
  view.vitals = snapshot.vitals.value_or(baseline.vitals);
  return on_map(map, view.self.position) && apply_players(map, baseline.others, snapshot, view.others) &&
         apply_events(snapshot, view) && apply_fixtures(map, baseline, snapshot, view);
}

}  // namespace gridfire::protocol
