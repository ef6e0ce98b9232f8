#include "client/link/server_address.h"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "protocol/secure/keys.h"
#include "shared/text/bad_input.h"
#include "shared/text/plain_text.h"

namespace gridfire::client {

ServerAddress parse_server_address(std::string_view text) {
  const std::string whole = plain_text(text, 400);
  const auto refuse = [&](std::string_view why) {
    return BadInput(fmt::format("'{}' is not a server address: {}", whole, why));
  };
  ServerAddress address;
  std::string_view rest = whole;
  if (const size_t mark = rest.find('#'); mark != std::string_view::npos) {
    const std::optional<Bytes> digest = protocol::from_hex(rest.substr(mark + 1));
    if (!digest || digest->size() != 16) throw refuse("the fingerprint after # must be 32 hexadecimal digits");
    address.fingerprint = protocol::to_hex(*digest);
    rest = rest.substr(0, mark);
  }
  // With more than one colon it is a bare IPv6 address, unless brackets set that apart.
  const size_t colon = rest.rfind(':');
  if (colon != std::string_view::npos && (rest.find(':') == colon || rest.substr(0, colon).ends_with(']'))) {
    const char* end = rest.data() + rest.size();
    if (const auto [stop, error] = std::from_chars(rest.data() + colon + 1, end, address.port);
        error != std::errc() || stop != end || address.port == 0)
      throw refuse("write HOST or HOST:PORT, with a port from 1 to 65535");
    rest = rest.substr(0, colon);
  }
  if (rest.starts_with('[') && rest.ends_with(']')) rest = rest.substr(1, rest.size() - 2);
  if (rest.empty() || rest.find_first_of(" /[]") != std::string_view::npos)
    throw refuse("write HOST, HOST:PORT or [IPV6]:PORT");
  address.host = rest;
  return address;
}

std::string to_string(const ServerAddress& address) {
  const bool v6 = address.host.find(':') != std::string::npos;
  return fmt::format("{}:{}", v6 ? '[' + address.host + ']' : address.host, address.port);
}

}  // namespace gridfire::client
