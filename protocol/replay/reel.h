// A second of a recorded round, as plain values and as a FlatBuffer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/messages/notice.h"

namespace gridfire::protocol {

constexpr size_t kFramesInReel = kTicksPerSecond;

/// Velocity and cooldown are not kept.
struct RecordedSeat {
  bool in_play = false;
  Condition condition = Condition::dead;
  uint8_t spawns = 0;
  PlayerState state;
  Vitals vitals;

  friend bool operator==(const RecordedSeat&, const RecordedSeat&) = default;
};

struct RecordedFrame {
  Tick tick;
  std::vector<RecordedSeat> seats;  ///< By id.
  DoorSchedule doors;
  std::vector<uint32_t> taken;
  std::vector<Shot> shots;
  Round round;
  std::vector<Kill> kills;
  std::vector<std::string> announcements;
};

struct Reel {
  std::vector<ScoreRow> players;
  std::vector<RecordedFrame> frames;
};

[[nodiscard]] Bytes encode_reel(const Reel& reel);

/// Nothing if it is malformed, or does not fit the map.
[[nodiscard]] std::optional<Reel> decode_reel(const Map& map, ByteView bytes);

}  // namespace gridfire::protocol
