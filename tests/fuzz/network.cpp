// Fuzz targets for datagrams, for packets and messages in both directions, and for queries.
// An input is a script: steps with a separator between them. A step's first byte says what to do with the rest.
#include <algorithm>
#include <array>
#include <deque>

#include "client/core/client.h"
#include "protocol/messages/map_codec.h"
#include "protocol/query/responder.h"
#include "protocol/secure/dialer.h"
#include "server/net/udp_gate.h"
#include "tests/fuzz/target.h"

namespace gridfire::fuzz {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

constexpr std::array<uint8_t, 4> kSeparator{0xf1, 0x7e, 0x5a, 0xc3};
constexpr int kMaxSteps = 48;
constexpr Time kStart{100h};

struct Step {
  uint8_t action = 0;
  Bytes bytes;
};

std::vector<Step> steps_of(ByteView input) {
  std::vector<Step> steps;
  while (!input.empty() && steps.size() < kMaxSteps) {
    const auto separator = std::ranges::search(input.subspan(1), kSeparator);
    steps.push_back(
        {input[0],
         {input.begin() + 1, std::min(separator.begin(), input.first(std::min(input.size(), kMaxDatagram)).end())}});
    input = {separator.end(), input.end()};
  }
  return steps;
}

Bytes script(const std::vector<Step>& steps) {
  Bytes input;
  for (const Step& step : steps) {
    input.push_back(step.action);
    for (const ByteView part : {ByteView(step.bytes), ByteView(kSeparator)})
      input.insert(input.end(), part.begin(), part.end());
  }
  return input;
}

Bytes copy_of(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

const server::ArenaPtr& arena() {
  static const server::ArenaPtr shared = std::make_shared<server::Arena>("sample", Map(sample_layout()));
  return shared;
}

struct Host {
  void tick() { server.tick(now += kTickDuration); }

  Time now = kStart;
  server::Server server{
      {.rules = {.mode = Mode::capture_the_flag,
                 .time_limit = 200ms,
                 .warm_up = 50ms,
                 .results = 50ms,
                 .spectator_delay = 50ms},
       .max_players = 3,
       .bots = 3},
      arena(),
      [](const std::string& /*name*/) { return std::async(std::launch::deferred, [] { return arena(); }); },
      [](const server::Event& /*event*/) {},
      1};
};

/// Raw datagrams to both ends, before and after their handshake, and sealed ones with any contents.
void datagrams(ByteView input) {
  static const auto identity = KeyPair::from_secret({1});
  Host host;
  std::deque<Bytes> up;
  std::deque<Bytes> down;
  server::UdpGate gate(host.server, identity,
                       [&](const Path& /*path*/, ByteView datagram) { down.push_back(copy_of(datagram)); });
  Dialer dialer([&](ByteView datagram) { up.push_back(copy_of(datagram)); });
  for (const auto& [action, bytes] : steps_of(input)) {
    const Path path{{Ip::from_v4({192, 0, 2, 1}), static_cast<uint16_t>(action >> 6)}};
    if (action % 4 == 0) {
      down.clear();
      gate.receive({{Ip::from_v4({192, 0, 2, 2})}}, bytes, host.now);
      require(down.size() <= 1 && (down.empty() || down[0].size() <= bytes.size()),
              "a stranger gets no more than it sent");
    }
    if (action % 4 == 1) dialer.receive(bytes);
    if (action % 4 == 2 && dialer.server_key()) dialer.send(bytes);
    if (action % 4 != 3) continue;
    dialer.update(host.now);
    for (; !up.empty(); up.pop_front()) gate.receive(path, up.front(), host.now);
    gate.update(host.now);
    host.tick();
    for (; !down.empty(); down.pop_front()) dialer.receive(down.front());
  }
}

std::vector<Bytes> datagram_seeds() {
  ReliableStream stream;
  require(stream.send(encode_request(Join{"name"})), "a Join fits");
  const Bytes join = copy_of(PacketCodec().write(ClientPacket{.stream = stream.next_slice(kStart, 1s, 100)}));
  return {
      script({{0, copy_of(raw_bytes(Hello{}))}, {1, copy_of(raw_bytes(Retry{}))}, {1, copy_of(raw_bytes(Accept{}))}}),
      script({{3},
              {3},
              {2, join},
              {3},
              {2, join},
              {67},
              {67},
              {0, copy_of(raw_bytes(ClientHeader{Kind::client_packet}))}})};
}

/// Sends a step's bytes as a message on the reliable stream, in a packet of its own.
template <class Packet>
Bytes in_stream(ReliableStream& stream, ByteView message) {
  require(stream.send(message), "a step fits the stream");
  const StreamSlice slice = stream.next_slice(kStart, 1s, SIZE_MAX);
  Bytes packet = copy_of(PacketCodec().write(Packet{.stream = slice}));
  stream.receive({.ack = slice.offset + static_cast<uint32_t>(slice.bytes.size())});
  return packet;
}

struct HostileClient final : server::Peer {
  void send(ByteView packet) override {
    require(packet.size() + kMaxEnvelope <= kMaxDatagram, "a packet fits a datagram");
    require(PacketCodec::read_server_packet(packet).has_value(), "no client can make the server send a bad packet");
  }
  void close() override { connection = nullptr; }
  Address address() const override { return {}; }

  server::Connection* connection = nullptr;
  ReliableStream stream;
};

/// Four clients send a server any packets and requests.
void from_client(ByteView input) {
  std::array<HostileClient, 4> clients;
  Host host;
  for (const auto& [action, bytes] : steps_of(input)) {
    HostileClient& client = clients[action >> 6];
    if (client.connection == nullptr) client.connection = &host.server.connect(client, host.now);
    if (action % 4 == 0) host.server.receive(*client.connection, bytes, host.now);
    if (action % 4 == 1)
      host.server.receive(*client.connection, in_stream<ClientPacket>(client.stream, bytes), host.now);
    if (action % 4 == 2) host.now += 700ms;
    for (int ticks = action >> 2 & 3; ticks > 0; --ticks) host.tick();
  }
}

std::vector<Bytes> from_client_seeds() {
  const std::vector<Command> commands(5, {.buttons = {0x51}, .tick = {3}, .seen = {{1}}});
  const std::vector<uint32_t> blocks{0, 1};
  const Bytes packet = copy_of(PacketCodec().write(ClientPacket{1, Tick{2}, 3ms, commands, {7}, blocks}));
  std::vector<Step> steps{{5, encode_request(Join{"one", "", false, 9})},
                          {69, encode_request(Join{"two", "", true})},
                          {12, packet},
                          {76, packet}};
  for (const Request& request : std::vector<Request>{Say{"hi", true}, Follow{true}, Vote{1}, ShowScores{1},
                                                     ChooseRole{false, Team::blue}, ChooseRole{true}})
    for (const uint8_t action : Bytes{13, 77}) steps.push_back({action, encode_request(request)});
  return {script(steps)};
}

/// A server sends a client, which has its map, any packets and notices.
void from_server(ByteView input) {
  static client::MapStore maps;
  static const std::shared_ptr<client::StoredMap> map = maps.get(arena()->id);
  map->add({arena()->id.hash, 0, arena()->packed});
  require(map->map() != nullptr, "the sample map is one block");

  Time now = kStart;
  client::Client client(
      {}, maps,
      [](ByteView packet) { require(packet.size() + kMaxEnvelope <= kMinDatagram, "a client's packet is small"); }, {},
      now);
  const auto mind = ai::make_mind(ai::Profile::fight, *map->map(), map->navigation(), 1);
  ReliableStream stream;
  for (const auto& [action, bytes] : steps_of(input)) {
    client.receive(action % 2 == 0 ? bytes : in_stream<ServerPacket>(stream, bytes), now);
    client.update(now += 5ms * (action >> 1), client::pilot_of(*mind));
    if (client.view() != nullptr)
      require(client.picture(now).view.others.size() <= kMaxPlayers, "a picture is bounded");
  }
}

std::vector<Bytes> from_server_seeds() {
  const std::vector<wire::Entry> entries{{1, 64, 64, 0, 0}, {2, 90, 20, 1, 2}};
  const std::vector<wire::Move> moves{{1, 2, 3}};
  const std::vector<wire::Door> doors{{3, 1, -2, 50}};
  const std::vector<wire::Shot> shots{{1, 2}};
  const std::vector<uint8_t> one{1};
  const std::vector<uint8_t> taken{0};
  const PlayerState self{{1.5_fx, 1.5_fx}};
  std::vector<Step> steps{{9, encode_notice(Stage{1, "server", arena()->id})}};
  for (const ServerPacket& packet : std::vector<ServerPacket>{
           {Snapshot{{1}, 1, 0, {}, self, {}, {}, entries, shots, one, Vitals{.team = Team::blue}, taken, doors}},
           {Snapshot{{2}, 1, 1, {{1}, 1}, self, one, moves}},
           {Snapshot{{4}, 1, 2, {{2}, -1}, self}},
           {.block = MapBlock{1, 2, one}}})
    steps.push_back({8, copy_of(PacketCodec().write(packet))});
  for (const Notice& notice : std::vector<Notice>{
           Round{Mode::capture_the_flag, Phase::playing, Tick{9}}, Standing{1, 2, 3, 4}, Name{{}, "name"}, Kill{},
           Chat{"one", {}, true, true, "hi"}, Scoreboard{0, 1, {{}}}, Ballot{{{"map", 1}}}})
    steps.push_back({9, encode_notice(notice)});
  steps.push_back({8, copy_of(PacketCodec().write(ServerPacket{.farewell = Farewell{Reason::full, "full"}}))});
  return {script(steps)};
}

/// As a question to a server, and as an answer to the list of servers.
void queries(ByteView input) {
  static query::Responder responder([](query::Topic /*topic*/) { return query::Info{"a server with a long name"}; },
                                    kMaxDatagram);
  static Time now = kStart;
  if (const auto answer = responder.answer({}, input, now += 1s))
    require(answer->size() <= input.size(), "a stranger gets no more than it sent");
  if (const auto answer = query::decode_answer(input))
    require(query::encode_answer(*answer).size() <= kMaxDatagram, "an answer fits a datagram");
}

std::vector<Bytes> query_seeds() {
  return {query::encode_question({}), query::encode_question({query::Topic::players}),
          query::encode_answer(query::Challenge{1}), query::encode_answer(query::Info{"name", "map"}),
          query::encode_answer(query::Players{{"one", 2, 3}})};
}

}  // namespace

std::vector<Target> network_targets() {
  return {{"datagrams", datagrams, datagram_seeds},
          {"from_client", from_client, from_client_seeds},
          {"from_server", from_server, from_server_seeds},
          {"queries", queries, query_seeds}};
}

}  // namespace gridfire::fuzz
