// What a client can ask of the server, reliably. message.fbs describes each.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "protocol/channel/basics.h"
#include "shared/world/catalogue.h"

namespace gridfire::protocol {

constexpr size_t kMaxNameBytes = 32;
constexpr size_t kMaxPasswordBytes = 256;
constexpr size_t kMaxChatBytes = 200;

struct Join {
  std::string name;
  std::string password;
  bool spectate = false;
  uint64_t identity = 0;
  std::string invite;
  friend bool operator==(const Join&, const Join&) = default;
};

struct Say {
  std::string text;
  bool team_only = false;
  friend bool operator==(const Say&, const Say&) = default;
};

struct ChooseRole {
  bool spectate = false;
  Team team = Team::none;
  friend bool operator==(ChooseRole, ChooseRole) = default;
};

struct Follow {
  bool backward = false;
  friend bool operator==(Follow, Follow) = default;
};

struct Vote {
  uint8_t choice = 0;
  friend bool operator==(Vote, Vote) = default;
};

struct ShowScores {
  std::optional<int> page;
  friend bool operator==(ShowScores, ShowScores) = default;
};

using Request = std::variant<Join, Say, ChooseRole, Follow, Vote, ShowScores>;

[[nodiscard]] Bytes encode_request(const Request& request);

/// Nothing if it is malformed or out of range. Names and chat come out as plain text within their limits.
[[nodiscard]] std::optional<Request> decode_request(ByteView message);

}  // namespace gridfire::protocol
