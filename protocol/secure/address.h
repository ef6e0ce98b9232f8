// Network addresses as plain values.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace gridfire::protocol {

/// IPv6, or IPv4 mapped into it as ::ffff:a.b.c.d.
struct Ip {
  std::array<uint8_t, 16> bytes{};

  static Ip from_v4(std::array<uint8_t, 4> v4);
  bool is_v4() const;
  bool is_loopback() const;

  friend auto operator<=>(const Ip&, const Ip&) = default;
};

struct Address {
  Ip ip;
  uint16_t port = 0;
  uint32_t scope = 0;  ///< The interface of a link-local IPv6 address.

  friend auto operator<=>(const Address&, const Address&) = default;
};

/// The two ends of a datagram's journey. A reply must leave from the local address that the request reached.
struct Path {
  Address remote;
  Ip local;  ///< Zero leaves the choice to the system.

  friend auto operator<=>(const Path&, const Path&) = default;
};

[[nodiscard]] std::optional<Ip> parse_ip(const std::string& text);

[[nodiscard]] std::string to_string(const Ip& ip);

/// 192.0.2.1:27700, or [2001:db8::1]:27700.
[[nodiscard]] std::string to_string(const Address& address);

}  // namespace gridfire::protocol
