#include "protocol/messages/packet.h"

#include <algorithm>
#include <cstdlib>

#include "protocol/messages/flat.h"

namespace gridfire::protocol {
namespace {

constexpr int kBearingShift = 12;
constexpr uint8_t kTeamBits = 3;
constexpr uint8_t kShieldedBit = 4;
constexpr uint8_t kFlagBit = 8;

uint8_t to_wire(Duration held) {
  return static_cast<uint8_t>(std::clamp<int64_t>(std::chrono::round<std::chrono::milliseconds>(held).count(), 0, 255));
}

wire::Viewer to_wire(const PlayerState& self) {
  const Arms& arms = self.arms;
  return {self.position.x.raw,
          self.position.y.raw,
          static_cast<int16_t>(self.velocity.x.raw),
          static_cast<int16_t>(self.velocity.y.raw),
          self.facing.raw,
          self.life,
          static_cast<uint8_t>(arms.weapon),
          arms.cooldown,
          arms.ammo[0],
          arms.ammo[1],
          arms.ammo[2]};
}

std::optional<PlayerState> from_wire(const wire::Viewer& self) {
  const auto on_a_map = [](int32_t raw) { return raw >= 0 && raw <= kMapExtent.raw; };
  if (!on_a_map(self.x()) || !on_a_map(self.y()) || self.weapon() >= kWeapons.size()) return std::nullopt;
  return PlayerState{
      {{self.x()}, {self.y()}},
      {{self.vx()}, {self.vy()}},
      {self.facing()},
      {Weapon{self.weapon()}, self.cooldown(), {self.rifle_ammo(), self.shotgun_ammo(), self.rail_ammo()}},
      self.life()};
}

wire::Vitals to_wire(const Vitals& vitals) {
  const int flags =
      static_cast<int>(vitals.team) | (vitals.shielded ? kShieldedBit : 0) | (vitals.has_flag ? kFlagBit : 0);
  return {static_cast<uint16_t>(vitals.id),
          vitals.health,
          vitals.armour,
          vitals.hits,
          vitals.hurts,
          static_cast<uint8_t>(vitals.hurt_from.raw >> kBearingShift),
          static_cast<uint8_t>(flags)};
}

std::optional<Vitals> from_wire(const wire::Vitals& vitals) {
  const auto team = static_cast<Team>(vitals.flags() & kTeamBits);
  if (vitals.id() >= kMaxPlayers || team > Team::blue || vitals.health() > kMaxHealth || vitals.armour() > kMaxArmour)
    return std::nullopt;
  return Vitals{PlayerId{vitals.id()},
                team,
                vitals.health(),
                vitals.armour(),
                (vitals.flags() & kShieldedBit) != 0,
                (vitals.flags() & kFlagBit) != 0,
                vitals.hits(),
                vitals.hurts(),
                Angle::from_raw(vitals.hurt_from() << kBearingShift)};
}

uint16_t seen_ago(Command command) {
  return static_cast<uint16_t>(std::clamp<int64_t>(-command.seen.since(command.tick), 0, 0xffff));
}

wire::Command to_wire(Command command, Tick base) {
  return {command.facing.raw, command.buttons.bits, command.trail, static_cast<int16_t>(command.tick - base),
          seen_ago(command)};
}

Command from_wire(const wire::Command& command, Sequence sequence, Tick base) {
  const Tick tick = base + command.tick();
  return {{command.facing()}, {command.buttons()}, sequence, tick, Moment::after(tick, -command.seen()),
          command.trail()};
}

flatbuffers::Offset<wire::Slice> write_slice(Builder& out, const StreamSlice& slice) {
  if (slice.bytes.empty()) return {};
  return wire::CreateSlice(out, slice.offset, create_vector(out, slice.bytes));
}

StreamSlice read_slice(const auto& packet) {
  const wire::Slice* slice = packet.stream();
  return slice != nullptr ? StreamSlice{packet.stream_ack(), slice->offset(), items(slice->bytes())}
                          : StreamSlice{packet.stream_ack()};
}

std::optional<Snapshot> read_snapshot(const wire::ServerPacket& packet) {
  const wire::Header& header = *packet.header();
  const std::optional<PlayerState> self = packet.self() != nullptr ? from_wire(*packet.self()) : std::nullopt;
  const std::optional<Vitals> vitals = packet.vitals() != nullptr ? from_wire(*packet.vitals()) : std::nullopt;
  if (!self || (packet.vitals() != nullptr && !vitals)) return std::nullopt;
  const auto if_present = [](const auto* vector) {
    return vector != nullptr ? std::optional(items(vector)) : std::nullopt;
  };
  return Snapshot{{header.tick()},
                  header.epoch(),
                  header.baseline_age(),
                  {{header.applied()}, header.queued(), std::chrono::milliseconds(header.held_ms())},
                  *self,
                  items(packet.changed()),
                  items(packet.moves()),
                  items(packet.entries()),
                  items(packet.shots()),
                  items(packet.noises()),
                  vitals,
                  if_present(packet.taken()),
                  if_present(packet.doors())};
}

}  // namespace

Command at_wire_precision(Command command) {
  command.seen = Moment::after(command.tick, -seen_ago(command));
  return command;
}

ByteView PacketCodec::write(const ServerPacket& packet) {
  static const Snapshot no_snapshot;
  Builder& out = builder_;
  out.Clear();
  const Snapshot& snapshot = packet.snapshot ? *packet.snapshot : no_snapshot;
  const auto changed = create_unless_empty(out, snapshot.changed);
  const auto moves = create_unless_empty(out, snapshot.moves);
  const auto shots = create_unless_empty(out, snapshot.shots);
  const auto entries = create_unless_empty(out, snapshot.entries);
  const auto taken = snapshot.taken ? create_vector(out, *snapshot.taken) : 0;
  const auto doors = snapshot.doors ? create_vector(out, *snapshot.doors) : 0;
  const auto noises = create_unless_empty(out, snapshot.noises);
  const auto slice = write_slice(out, packet.stream);
  const auto block = packet.block ? wire::CreateMapBlock(out, packet.block->map, packet.block->number,
                                                         create_vector(out, packet.block->bytes))
                                  : 0;
  const auto farewell = packet.farewell
                            ? wire::CreateFarewellDirect(out, static_cast<wire::Reason>(packet.farewell->reason),
                                                         packet.farewell->text.c_str())
                            : 0;

  const wire::Header header(snapshot.tick.raw, snapshot.queue.applied.raw, snapshot.epoch,
                            static_cast<uint8_t>(snapshot.baseline_age), static_cast<int8_t>(snapshot.queue.queued),
                            to_wire(snapshot.queue.held));
  const wire::Viewer self = to_wire(snapshot.self);
  const wire::Vitals vitals = to_wire(snapshot.vitals.value_or(Vitals{}));
  out.Finish(wire::CreateServerPacket(out, packet.snapshot ? &header : nullptr, packet.snapshot ? &self : nullptr,
                                      changed, moves, shots, entries, snapshot.vitals ? &vitals : nullptr, taken, doors,
                                      noises, slice, packet.stream.ack, block, farewell));
  return finished(out);
}

ByteView PacketCodec::write(const ClientPacket& packet) {
  Builder& out = builder_;
  out.Clear();
  std::array<wire::Command, kMaxCommandsInPacket> buffer;
  const std::span commands = std::span(buffer).first(std::min(packet.commands.size(), buffer.size()));
  for (size_t i = 0; i < commands.size(); ++i)
    commands[i] = to_wire(packet.commands[i], packet.acked_tick.value_or(Tick{}));
  const auto command_vector = create_unless_empty<wire::Command>(out, commands);
  const auto slice = write_slice(out, packet.stream);
  const auto blocks = create_unless_empty(out, packet.wanted_blocks);
  out.Finish(wire::CreateClientPacket(out, packet.epoch, to_wire(packet.held),
                                      packet.acked_tick ? std::optional(packet.acked_tick->raw) : std::nullopt,
                                      commands.empty() ? 0 : packet.commands[0].sequence.raw, command_vector,
                                      packet.stream.ack, slice, blocks, packet.leaving));
  return finished(out);
}

std::optional<ServerPacket> PacketCodec::read_server_packet(ByteView bytes) {
  const auto* in = verified<wire::ServerPacket>(bytes);
  if (in == nullptr) return std::nullopt;
  ServerPacket packet{.stream = read_slice(*in)};
  if (in->header() != nullptr) {
    packet.snapshot = read_snapshot(*in);
    if (!packet.snapshot) return std::nullopt;
  }
  if (const wire::MapBlock* block = in->block()) packet.block = {block->map(), block->number(), items(block->bytes())};
  if (const wire::Farewell* farewell = in->farewell()) {
    if (farewell->reason() > wire::Reason::MAX) return std::nullopt;
    packet.farewell = {static_cast<Reason>(farewell->reason()), text_of(farewell->text(), kMaxFarewellBytes)};
  }
  return packet;
}

std::optional<ClientPacket> PacketCodec::read_client_packet(ByteView bytes) {
  const auto* in = verified<wire::ClientPacket>(bytes);
  if (in == nullptr || items(in->commands()).size() > kMaxCommandsInPacket ||
      items(in->wanted_blocks()).size() > kMaxWantedBlocks)
    return std::nullopt;
  const std::optional<Tick> acked = in->acked_tick() ? std::optional(Tick{*in->acked_tick()}) : std::nullopt;
  commands_.clear();
  for (Sequence sequence{in->first_sequence()}; const wire::Command& command : items(in->commands())) {
    commands_.push_back(from_wire(command, sequence, acked.value_or(Tick{})));
    ++sequence;
  }
  return ClientPacket{in->epoch(),  acked,           std::chrono::milliseconds(in->held_ms()),
                      commands_,    read_slice(*in), items(in->wanted_blocks()),
                      in->leaving()};
}

}  // namespace gridfire::protocol
