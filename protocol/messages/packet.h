// The packets of packet.fbs as plain values. Their spans borrow: from the sender's buffers, or from the bytes read.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <wire/packet_generated.h>

#include "protocol/channel/reliable_stream.h"
#include "protocol/messages/farewell.h"
#include "shared/game/view.h"

namespace gridfire::protocol {

constexpr size_t kMaxCommandsInPacket = 48;
constexpr size_t kMaxWantedBlocks = 64;

/// The greatest coordinate on any map.
constexpr Fixed kMapExtent = Fixed::from_int(kMaxMapSide);

/// The server's word on a client's commands, by which the client paces them.
struct QueueReport {
  static constexpr int kStarved = -1;
  static constexpr int kNotStarted = -2;

  Sequence applied;
  int queued = kNotStarted;
  Duration held{};  ///< Since the newest command arrived.

  Sequence newest_received() const { return applied + std::max(queued, 0); }
};

/// A View as its difference from an earlier one. snapshot.h makes and applies these.
struct Snapshot {
  Tick tick;
  uint8_t epoch = 0;
  int baseline_age = 0;
  QueueReport queue;
  PlayerState self;
  std::span<const uint8_t> changed;
  std::span<const wire::Move> moves;
  std::span<const wire::Entry> entries;
  std::span<const wire::Shot> shots;
  std::span<const uint8_t> noises;
  std::optional<Vitals> vitals;
  std::optional<ByteView> taken;
  std::optional<std::span<const wire::Door>> doors;
};

struct MapBlock {
  uint64_t map = 0;
  uint32_t number = 0;
  ByteView bytes;
};

struct ServerPacket {
  std::optional<Snapshot> snapshot;
  StreamSlice stream;
  std::optional<MapBlock> block;
  std::optional<Farewell> farewell;
};

struct ClientPacket {
  uint8_t epoch = 0;
  std::optional<Tick> acked_tick;
  Duration held{};
  std::span<const Command> commands;  ///< With consecutive sequence numbers.
  StreamSlice stream;
  std::span<const uint32_t> wanted_blocks;
  bool leaving = false;
};

/// `command` as the server will read it, so that the client can predict with the same values.
[[nodiscard]] Command at_wire_precision(Command command);

/// Reuses its memory, so each result is valid until the next call.
class PacketCodec {
 public:
  ByteView write(const ServerPacket& packet);
  ByteView write(const ClientPacket& packet);

  /// Nothing if the bytes are malformed or out of range.
  static std::optional<ServerPacket> read_server_packet(ByteView bytes);
  std::optional<ClientPacket> read_client_packet(ByteView bytes);

 private:
  flatbuffers::FlatBufferBuilder builder_{256};
  std::vector<Command> commands_;
};

}  // namespace gridfire::protocol
