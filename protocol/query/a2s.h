// Valve's server queries, A2S_INFO and A2S_PLAYER, which monitors, server lists and our own LAN list speak.
//
// Ask without a challenge. The server answers with a Challenge; ask again with it, and the answer follows.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/channel/basics.h"
#include "shared/game/round.h"

namespace gridfire::query {

enum class Topic : uint8_t { info = 'T', players = 'U' };

enum class Challenge : uint32_t { none = UINT32_MAX };

struct Question {
  Topic topic = Topic::info;
  Challenge challenge = Challenge::none;
  friend bool operator==(Question, Question) = default;
};

/// A2S's counts stop at 255, so the true ones travel in its keywords, with the mode and the protocol's version.
struct Info {
  std::string name;
  std::string map;
  Mode mode = Mode::deathmatch;
  int players = 0;  ///< Bots included.
  int max_players = 0;
  int bots = 0;
  bool password = false;
  std::string release;  ///< Such as "1.2.0".
  int version = protocol::kVersion;
  friend bool operator==(const Info&, const Info&) = default;
};

struct Entrant {
  std::string name;
  int score = 0;
  float seconds = 0;  ///< Since they connected.
  friend bool operator==(const Entrant&, const Entrant&) = default;
};

using Players = std::vector<Entrant>;
using Answer = std::variant<Challenge, Info, Players>;

/// No datagram of the game's own starts as a query does.
[[nodiscard]] bool is_query(ByteView datagram);

[[nodiscard]] Bytes encode_question(Question question);
[[nodiscard]] std::optional<Question> decode_question(ByteView datagram);

/// It fits the smallest datagram, but for Players, of whom it holds the first that fit `max_bytes`.
[[nodiscard]] Bytes encode_answer(const Answer& answer, size_t max_bytes = protocol::kMaxDatagram);

/// Nothing if it is malformed, or the Info of another game. All text comes out as plain text.
[[nodiscard]] std::optional<Answer> decode_answer(ByteView datagram);

}  // namespace gridfire::query
