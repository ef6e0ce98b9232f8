// What the server tells a client, reliably. message.fbs describes each.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/channel/basics.h"
#include "shared/game/view.h"

namespace gridfire::protocol {

constexpr size_t kMaxServerNameBytes = 64;
constexpr int kScoreRowsPerPage = 16;
constexpr size_t kMaxChoices = 4;

/// Names a packed map. It only tells maps apart: the link is what makes them authentic.
struct MapId {
  uint64_t hash = 0;
  uint32_t bytes = 0;
  friend auto operator<=>(MapId, MapId) = default;
};

struct Stage {
  uint8_t epoch = 0;
  std::string server_name;
  MapId map;
  bool spectating = false;
  int delay_ticks = 0;
  friend bool operator==(const Stage&, const Stage&) = default;
};

struct Standing {
  int points = 0;
  int rank = 0;  ///< From 1.
  int players = 0;
  int best_rival_points = 0;
  friend bool operator==(Standing, Standing) = default;
};

struct Name {
  PlayerId id{};
  std::string name;
  friend bool operator==(const Name&, const Name&) = default;
};

struct Party {
  PlayerId id{};
  Team team = Team::none;
  std::string name;
  friend bool operator==(const Party&, const Party&) = default;
};

struct Kill {
  Party killer;
  Party victim;
  Weapon weapon{};
  friend bool operator==(const Kill&, const Kill&) = default;
};

struct Chat {
  std::string sender;  ///< Empty for the server's own announcements.
  Team team = Team::none;
  bool team_only = false;
  bool spectator = false;
  std::string text;
  friend bool operator==(const Chat&, const Chat&) = default;
};

struct ScoreRow {
  Party player;
  bool bot = false;
  int points = 0;
  int kills = 0;
  int deaths = 0;
  int ping_ms = 0;
  friend bool operator==(const ScoreRow&, const ScoreRow&) = default;
};

struct Scoreboard {
  int page = 0;
  int players = 0;
  std::vector<ScoreRow> rows;
  friend bool operator==(const Scoreboard&, const Scoreboard&) = default;
};

/// A page, or the last if there are fewer, of `players` rows, which `row_at` gives from the best at zero.
Scoreboard scoreboard_page(int page, int players, auto row_at) {
  Scoreboard board{std::min(page, std::max(players - 1, 0) / kScoreRowsPerPage), players};
  const int first = board.page * kScoreRowsPerPage;
  for (int rank = first; rank < std::min(first + kScoreRowsPerPage, players); ++rank)
    board.rows.push_back(row_at(rank));
  return board;
}

struct Choice {
  std::string map;
  int votes = 0;
  friend bool operator==(const Choice&, const Choice&) = default;
};

struct Ballot {
  std::vector<Choice> choices;
  friend bool operator==(const Ballot&, const Ballot&) = default;
};

using Notice = std::variant<Stage, Round, Standing, Name, Kill, Chat, Scoreboard, Ballot>;

[[nodiscard]] Bytes encode_notice(const Notice& notice);

/// Nothing if it is malformed or out of range. All text comes out as plain text within its limit.
[[nodiscard]] std::optional<Notice> decode_notice(ByteView message);

}  // namespace gridfire::protocol
