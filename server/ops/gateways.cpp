#include "server/ops/gateways.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "protocol/secure/datagram.h"

namespace gridfire::server {
namespace {

/// The values in one column of a table, which are in hexadecimal, but for those that are zero.
std::vector<Bytes> column(const char* path, int position) {
  std::vector<Bytes> values;
  std::ifstream table(path);
  for (std::string line; std::getline(table, line);) {
    std::istringstream fields(line);
    std::string field;
    for (int i = 0; i <= position; ++i) fields >> field;
    if (const auto bytes = protocol::from_hex(field); bytes && field.find_first_not_of('0') != std::string::npos)
      values.push_back(*bytes);
  }
  return values;
}

}  // namespace

std::vector<protocol::Ip> gateways() {
  std::vector<protocol::Ip> found;
  for (const Bytes& v4 : column("/proc/net/route", 2))
    if (v4.size() == 4) found.push_back(protocol::Ip::from_v4({v4[3], v4[2], v4[1], v4[0]}));
  for (const Bytes& bytes : column("/proc/net/ipv6_route", 4))
    if (const auto v6 = protocol::leading<protocol::Ip>(bytes)) found.push_back(*v6);
  return found;
}

}  // namespace gridfire::server
