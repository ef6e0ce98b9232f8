#include "server/web/visitor.h"

#include <algorithm>

#include "shared/text/words.h"

namespace gridfire::server {
namespace {

/// Takes the last of a header's values, which is the one that the nearest proxy added.
std::string take_last(std::string& values) {
  const size_t comma = values.rfind(',');
  std::string last = values.substr(comma + 1);
  values.resize(comma == std::string::npos ? 0 : comma);
  std::erase(last, ' ');
  return last;
}

/// Some proxies add the port: 192.0.2.7:5000, or [2001:db8::7]:5000.
std::optional<protocol::Ip> parse_hop(const std::string& hop) {
  if (hop.starts_with('[')) return protocol::parse_ip(hop.substr(1, hop.find(']') - 1));
  return protocol::parse_ip(std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop);
}

/// Without the port, which a proxy often drops, and in lower case.
std::string host_name(std::string authority) {
  if (const size_t colon = authority.rfind(':'); colon != std::string::npos && !authority.ends_with(']'))
    authority.resize(colon);
  return lower_case(authority);
}

bool names_this_machine(const std::string& host) {
  const std::optional<protocol::Ip> ip = parse_hop(host);
  return host == "localhost" || (ip && ip->is_loopback());
}

}  // namespace

Visitor identify(const http::Request& request, std::span<const protocol::Subnet> proxies) {
  const bool proxied = any_contains(proxies, request.from.ip);
  std::string hops = request.header("x-forwarded-for");
  std::string schemes = request.header("x-forwarded-proto");
  std::string hosts = request.header("x-forwarded-host");
  const std::string host = host_name(proxied && !hosts.empty() ? take_last(hosts) : request.header("host"));

  Visitor visitor{request.from};
  if (proxied && !schemes.empty()) {
    const std::string scheme = take_last(schemes);
    visitor.confidential = scheme == "https" || scheme == "wss";
  } else {
    visitor.confidential = hops.empty() && request.from.ip.is_loopback() && names_this_machine(host);
  }

  // Anyone can write the start of the list, so it is read from the end, and only as far as the proxies are trusted.
  while (any_contains(proxies, visitor.address.ip)) {
    const std::optional<protocol::Ip> earlier = parse_hop(take_last(hops));
    if (!earlier) break;
    visitor.address = {*earlier};
  }

  // A program sends no Origin. A browser always does, and a page cannot forge it.
  const std::string origin = request.header("origin");
  const size_t scheme_end = origin.find("://");
  visitor.cross_origin =
      !origin.empty() && (scheme_end == std::string::npos || host_name(origin.substr(scheme_end + 3)) != host);
  return visitor;
}

}  // namespace gridfire::server
