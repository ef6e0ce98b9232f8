// Ranges of addresses, for bans and limits.
#pragma once

#include <span>

#include "protocol/secure/address.h"

namespace gridfire::protocol {

class Subnet {
 public:
  /// Those that share the first `bits` of the 128 in `ip`.
  explicit Subnet(Ip ip, int bits = 128);

  /// A range of IPv6 addresses holds none of IPv4, although Ip keeps those among them.
  bool contains(const Ip& ip) const { return ip.is_v4() == first_.is_v4() && Subnet(ip, bits_) == *this; }

  const Ip& first() const { return first_; }
  int bits() const { return bits_; }

  friend auto operator<=>(const Subnet&, const Subnet&) = default;

 private:
  Ip first_;
  int bits_;
};

/// What one subscriber has: an IPv4 address, or the /64 around an IPv6 one.
[[nodiscard]] Subnet household(const Ip& ip);

/// Whether it can only be of this machine or of a private network.
[[nodiscard]] bool is_private(const Ip& ip);

[[nodiscard]] bool any_contains(std::span<const Subnet> subnets, const Ip& ip);

/// 192.0.2.7, 192.0.2.0/24 or 2001:db8::/32.
[[nodiscard]] std::optional<Subnet> parse_subnet(const std::string& text);
[[nodiscard]] std::string to_string(const Subnet& subnet);

}  // namespace gridfire::protocol
