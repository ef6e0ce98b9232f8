// Why a server refuses a client, or ends its connection.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace gridfire::protocol {

enum class Reason : uint8_t {
  shutdown,
  full,
  wrong_password,
  other_version,
  timed_out,
  replaced,  ///< The same player, or the same address and port, has joined again.
  kicked,
  banned,
  limited,   ///< Too many connections or attempts from one address.
  overflow,  ///< The client fell too far behind the reliable stream.
  bad_message,
  quit,  ///< The client asked to leave.
};

constexpr auto kReasonNames =
    std::to_array<std::string_view>({"shutdown", "full", "wrong_password", "other_version", "timed_out", "replaced",
                                     "kicked", "banned", "limited", "overflow", "bad_message", "quit"});

constexpr std::string_view name_of(Reason reason) { return kReasonNames[static_cast<size_t>(reason)]; }

constexpr size_t kMaxFarewellBytes = 300;

struct Farewell {
  Reason reason{};
  std::string text;
};

}  // namespace gridfire::protocol
