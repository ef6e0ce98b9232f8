#include "protocol/query/a2s.h"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "protocol/secure/datagram.h"
#include "shared/text/plain_text.h"

namespace gridfire::query {
namespace {

enum class Reply : uint8_t { challenge = 'A', info = 'I', players = 'D' };

constexpr uint32_t kWholeMessage = UINT32_MAX;
constexpr std::string_view kInfoGreeting = "Source Engine Query";
constexpr uint8_t kSourceProtocol = 17;
constexpr std::string_view kFolder = "gridfire";
constexpr uint8_t kHasKeywords = 0x20;
constexpr size_t kMaxTextBytes = 128;

#pragma pack(push, 1)
struct Facts {
  uint16_t app = 0;
  uint8_t players = 0;
  uint8_t max_players = 0;
  uint8_t bots = 0;
  char dedicated = 'd';
  char system = 'l';
  uint8_t password = 0;
  uint8_t anti_cheat = 0;
};
#pragma pack(pop)

template <class Value>
void put(Bytes& bytes, const Value& value) {
  if constexpr (std::is_convertible_v<Value, std::string_view>) {
    std::ranges::copy(plain_text(value, kMaxTextBytes), std::back_inserter(bytes));
    bytes.push_back(0);
  } else {
    std::ranges::copy(protocol::raw_bytes(value), std::back_inserter(bytes));
  }
}

Bytes joined(const auto&... values) {
  Bytes bytes;
  (put(bytes, values), ...);
  return bytes;
}

/// Past the end it gives zeros and empty texts, and is no longer `sound`.
struct Reader {
  ByteView rest;
  bool sound = true;

  template <class Value>
  Value take() {
    const std::optional<Value> value = protocol::leading<Value>(rest);
    sound = sound && value;
    if (value) rest = rest.subspan(sizeof(Value));
    return value.value_or(Value{});
  }

  std::string text() {
    std::string raw;
    while (const char letter = take<char>()) raw += letter;
    return plain_text(raw, kMaxTextBytes);
  }
};

uint8_t capped(int count) { return static_cast<uint8_t>(std::min(count, UINT8_MAX)); }

Bytes encode(const Info& info) {
  const Facts facts{.players = capped(info.players),
                    .max_players = capped(info.max_players),
                    .bots = capped(info.bots),
                    .password = static_cast<uint8_t>(info.password)};
  const std::string keywords =
      fmt::format("{},protocol={},players={},max={},bots={}", kModeNames[static_cast<size_t>(info.mode)], info.version,
                  info.players, info.max_players, info.bots);
  return joined(kWholeMessage, Reply::info, kSourceProtocol, info.name, info.map, kFolder, "Gridfire", facts,
                info.release, kHasKeywords, keywords);
}

Bytes encode(const Players& players, size_t max_bytes) {
  Bytes bytes = joined(kWholeMessage, Reply::players, uint8_t{0});
  const size_t count_at = bytes.size() - 1;
  for (const Entrant& player : players) {
    const Bytes entry = joined(bytes[count_at], player.name, int32_t{player.score}, player.seconds);
    if (bytes.size() + entry.size() > max_bytes || bytes[count_at] == UINT8_MAX) break;
    bytes.insert(bytes.end(), entry.begin(), entry.end());
    ++bytes[count_at];
  }
  return bytes;
}

Info take_info(Reader& reader) {
  reader.take<uint8_t>();
  Info info{reader.text(), reader.text()};
  const bool ours = reader.text() == kFolder;
  reader.text();
  info.password = reader.take<Facts>().password != 0;
  info.release = reader.text();
  const bool has_keywords = reader.take<uint8_t>() == kHasKeywords;
  const std::string keywords = reader.text();
  const auto* mode = std::ranges::find(kModeNames, keywords.substr(0, keywords.find(',')));
  info.mode = static_cast<Mode>(mode - kModeNames.begin());
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): five digits cannot overflow.
  const int counts = std::sscanf(keywords.c_str(), "%*[^,],protocol=%5d,players=%5d,max=%5d,bots=%5d", &info.version,
                                 &info.players, &info.max_players, &info.bots);
  reader.sound = reader.sound && ours && has_keywords && mode != kModeNames.end() && counts == 4 &&
                 std::min({info.players, info.max_players, info.bots}) >= 0;
  return info;
}

Players take_players(Reader& reader) {
  Players players(reader.take<uint8_t>());
  for (Entrant& player : players) {
    reader.take<uint8_t>();
    player = {reader.text(), reader.take<int32_t>(), reader.take<float>()};
  }
  return players;
}

}  // namespace

bool is_query(ByteView datagram) { return protocol::leading<uint32_t>(datagram) == kWholeMessage; }

Bytes encode_question(Question question) {
  Bytes bytes = joined(kWholeMessage, question.topic);
  if (question.topic == Topic::info) put(bytes, kInfoGreeting);
  if (question.topic == Topic::players || question.challenge != Challenge::none) put(bytes, question.challenge);
  return bytes;
}

std::optional<Question> decode_question(ByteView datagram) {
  if (!is_query(datagram)) return std::nullopt;
  Reader reader{datagram.subspan(sizeof kWholeMessage)};
  Question question{reader.take<Topic>()};
  if (question.topic == Topic::info ? reader.text() != kInfoGreeting : question.topic != Topic::players)
    return std::nullopt;
  if (question.topic == Topic::players || !reader.rest.empty()) question.challenge = reader.take<Challenge>();
  return reader.sound ? std::optional(question) : std::nullopt;
}

Bytes encode_answer(const Answer& answer, size_t max_bytes) {
  if (const auto* info = std::get_if<Info>(&answer)) return encode(*info);
  if (const auto* players = std::get_if<Players>(&answer)) return encode(*players, max_bytes);
  return joined(kWholeMessage, Reply::challenge, std::get<Challenge>(answer));
}

std::optional<Answer> decode_answer(ByteView datagram) {
  if (!is_query(datagram)) return std::nullopt;
  Reader reader{datagram.subspan(sizeof kWholeMessage)};
  const auto reply = reader.take<Reply>();
  std::optional<Answer> answer;
  if (reply == Reply::challenge) answer = reader.take<Challenge>();
  if (reply == Reply::info) answer = take_info(reader);
  if (reply == Reply::players) answer = take_players(reader);
  return reader.sound ? answer : std::nullopt;
}

}  // namespace gridfire::query
