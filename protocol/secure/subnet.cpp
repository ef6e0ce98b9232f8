#include "protocol/secure/subnet.h"

#include <algorithm>
#include <charconv>

namespace gridfire::protocol {
namespace {

constexpr int kAllBits = 128;
constexpr int kBitsBeforeV4 = 96;

}  // namespace

Subnet::Subnet(Ip ip, int bits) : first_(ip), bits_(bits) {
  for (uint8_t& byte : first_.bytes) {
    byte &= static_cast<uint8_t>(0xff00 >> std::clamp(bits, 0, 8));
    bits -= 8;
  }
}

Subnet household(const Ip& ip) { return Subnet(ip, ip.is_v4() || is_private(ip) ? kAllBits : 64); }

bool is_private(const Ip& ip) {
  static const std::array ranges{*parse_subnet("10.0.0.0/8"), *parse_subnet("172.16.0.0/12"),
                                 *parse_subnet("192.168.0.0/16"), *parse_subnet("fc00::/7"),
                                 *parse_subnet("fe80::/10")};
  return ip.is_loopback() || any_contains(ranges, ip);
}

bool any_contains(std::span<const Subnet> subnets, const Ip& ip) {
  return std::ranges::any_of(subnets, [&](const Subnet& subnet) { return subnet.contains(ip); });
}

std::optional<Subnet> parse_subnet(const std::string& text) {
  const size_t slash = text.find('/');
  const std::optional<Ip> ip = parse_ip(text.substr(0, slash));
  if (!ip) return std::nullopt;
  if (slash == std::string::npos) return Subnet(*ip);
  uint8_t length = 0;
  const auto [end, error] = std::from_chars(text.data() + slash + 1, text.data() + text.size(), length);
  const int bits = length + (text.find(':') == std::string::npos ? kBitsBeforeV4 : 0);
  if (error != std::errc() || end != text.data() + text.size() || bits > kAllBits) return std::nullopt;
  return Subnet(*ip, bits);
}

std::string to_string(const Subnet& subnet) {
  if (subnet.bits() == kAllBits) return to_string(subnet.first());
  return to_string(subnet.first()) + '/' + std::to_string(subnet.bits() - (subnet.first().is_v4() ? kBitsBeforeV4 : 0));
}

}  // namespace gridfire::protocol
