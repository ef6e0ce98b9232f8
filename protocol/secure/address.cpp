#include "protocol/secure/address.h"

#include <algorithm>

#include <arpa/inet.h>

namespace gridfire::protocol {
namespace {

constexpr size_t kV4Offset = 12;

}  // namespace

Ip Ip::from_v4(std::array<uint8_t, 4> v4) {
  return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, v4[0], v4[1], v4[2], v4[3]}};
}

bool Ip::is_v4() const { return std::equal(bytes.begin(), bytes.begin() + kV4Offset, from_v4({}).bytes.begin()); }

bool Ip::is_loopback() const {
  return is_v4() ? bytes[kV4Offset] == 127 : *this == Ip{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
}

std::optional<Ip> parse_ip(const std::string& text) {
  if (std::array<uint8_t, 4> v4{}; inet_pton(AF_INET, text.c_str(), v4.data()) == 1) return Ip::from_v4(v4);
  if (Ip v6; inet_pton(AF_INET6, text.c_str(), v6.bytes.data()) == 1) return v6;
  return std::nullopt;
}

std::string to_string(const Ip& ip) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(ip.is_v4() ? AF_INET : AF_INET6, &ip.bytes[ip.is_v4() ? kV4Offset : 0], text.data(), text.size());
}

std::string to_string(const Address& address) {
  const std::string host = to_string(address.ip);
  return (address.ip.is_v4() ? host : '[' + host + ']') + ':' + std::to_string(address.port);
}

}  // namespace gridfire::protocol
