// What one viewer may be told of a World: what they could see before it leaves their screen. See docs/visibility.md.
#pragma once

#include <array>
#include <vector>

#include "protocol/channel/prefetch.h"
#include "server/replication/budget.h"
#include "server/replication/look_ahead.h"
#include "server/replication/survey.h"
#include "server/sight/sight.h"

namespace gridfire::server {

/// Memory that every viewer uses in turn.
struct InterestBuffers {
  /// Something and the square of its distance, in 256ths of a cell's area.
  struct Ranked {
    uint32_t number;
    uint32_t distance;
  };

  CellSet cells;
  std::vector<Ranked> ranked;
  std::vector<Ranked> heard;
  std::vector<uint32_t> moving;
  std::vector<uint32_t> tied;
};

class Interest {
 public:
  /// Call it with each tick's survey in turn, on one map. Where more is in view than the budget allows, the nearest
  /// are kept.
  void update(const Survey& survey, PlayerId viewer, int look_ahead_ticks, const Budget& budget,
              InterestBuffers& buffers);

  void prefetch_lists() const { prefetch_items(players, doors, taken, watched_doors_, watched_pickups_); }

  std::vector<PlayerId> players;  ///< In order, without the viewer.
  std::vector<DoorMotion> doors;  ///< In the grid's order.
  std::vector<uint32_t> taken;    ///< In order.
  std::vector<Shot> shots;
  std::vector<Noise> noises;  ///< The loudest first.

 private:
  /// A bit for each seat.
  struct Seats {
    std::array<uint64_t, kMaxPlayers / 64> words{};

    bool has(size_t seat) const { return (words[seat / 64] >> seat % 64 & 1) != 0; }
    void add(size_t seat) { words[seat / 64] |= uint64_t{1} << seat % 64; }
    void flip(size_t seat) { words[seat / 64] ^= uint64_t{1} << seat % 64; }
  };

  void watch_fixtures(const Arena& arena, InterestBuffers& buffers);
  void choose_players(const Survey& survey, const Budget& budget, InterestBuffers& buffers);
  void follow_jumps(const Survey& survey, const Budget& budget);
  void choose_fixtures(const Survey& survey, const Budget& budget, InterestBuffers& buffers);
  void choose_shots(const Survey& survey, Vec2 eye, const Budget& budget, InterestBuffers& buffers);

  // As of the last refresh.
  PlayerId viewer_{};
  Vec2 eye_;
  Fixed range_;  ///< No one further away is sent.
  bool crowded_ = false;

  std::optional<Tick> updated_;
  Sight sight_;
  std::vector<uint32_t> watched_doors_;  ///< In sight, in order, whether or not they move.
  std::vector<uint32_t> watched_pickups_;
  Seats listed_;  ///< The same as `players`.
};

/// The View that a client would decode, for a bot that runs in the server.
void fill_view(const World& world, PlayerId viewer, const Interest& interest, View& view);

}  // namespace gridfire::server
