// The terms of every network state machine here: bytes and the time in, bytes out.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace gridfire {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

inline ByteView bytes_of(std::string_view text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }

/// Only the programs' outer loops read this clock. All else is told the time, so that tests can simulate it.
using Clock = std::chrono::steady_clock;
using Time = Clock::time_point;
using Duration = Clock::duration;

constexpr double to_milliseconds(Duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}
constexpr double to_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

constexpr Duration scaled(Duration duration, double factor) {
  return Duration(static_cast<Duration::rep>(static_cast<double>(duration.count()) * factor));
}

namespace protocol {

/// Peers of different versions do not play together. Raise it with any change to the schemas or the shared rules.
constexpr uint16_t kVersion = 1;

constexpr uint16_t kDefaultPort = 27700;

/// UDP payload sizes. Clients always keep within the smaller, and a server falls back to it on a narrow path.
constexpr size_t kMaxDatagram = 1200;
constexpr size_t kMinDatagram = 640;

/// What a transport may add to a packet.
constexpr size_t kMaxEnvelope = 24;

/// Either side gives up on a peer that is silent for this long.
constexpr std::chrono::seconds kSilenceLimit{10};

}  // namespace protocol
}  // namespace gridfire
